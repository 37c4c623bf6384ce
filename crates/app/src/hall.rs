//! The way in: every route's answer, and the rooms that are in memory.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use spillebord_core::Match;
use spillebord_host::{Kind, opening, with_game};
use spillebord_store::{Filter, StoreError, Venue, decode};
use spillebord_text::t;

use crate::form::Form;
use crate::room::{AnyRoom, Room};
use crate::screen::Screen;
use crate::seating::{Seating, Sitter};
use crate::surroundings::lock;
use crate::{
    Answer, At, Outlet, Problem, Route, Surroundings, Token, Visitor, Watch, assets, data, limits,
    pages, setup,
};

/// All the tables. Every method may wait for a lock, the disk or a solver.
pub struct App {
    around: Arc<Surroundings>,
    rooms: Mutex<HashMap<Token, Tenant>>,
}

struct Tenant {
    room: Arc<dyn AnyRoom>,
    last_used: Duration,
    /// How many tables it counts for.
    size: usize,
}

impl App {
    /// An app with no room in memory yet.
    pub fn new(around: Surroundings) -> Self {
        Self { around: around.into(), rooms: Mutex::default() }
    }

    /// Answers a request. `sent` is the body of a post, and otherwise the query.
    pub fn answer(&self, who: Visitor, route: Route, sent: &[u8]) -> Result<Answer, Problem> {
        self.answer_while(who, route, sent, &|| true)
    }

    /// The same, but long work stops once the answer is no longer wanted.
    pub fn answer_while(
        &self,
        who: Visitor,
        route: Route,
        sent: &[u8],
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Answer, Problem> {
        let (around, form) = (&*self.around, || Form::parse(sent));
        Ok(match route {
            Route::Start => pages::start::page(around, who)?.into(),
            Route::Results => pages::results::page(around, who, &form())?.into(),
            Route::Setup(kind) => {
                with_game!(kind, P => pages::setup::page::<P>(around, who))?.into()
            }
            Route::Create(kind) => with_game!(kind, P => self.create::<P>(who, &form()))?,
            Route::Open => {
                let text = decode::<Infallible>(sent)?;
                with_game!(Kind::of_save::<Infallible>(&text)?, P => self.open::<P>(who, &text))?
            }
            Route::Data => pages::data::page(around, who, &form())?.into(),
            Route::Edit => data::edit(around, who, &form())?,
            Route::Export => {
                let sheet = around.store.csv(&who.sees(), &Filter::default(), who.lang)?;
                Answer::new("text/csv", sheet).download("spillebord.csv")
            }
            Route::Backup => data::backup(around, who)?,
            Route::Restore => data::restore(around, who, sent)?,
            Route::Asset(file) => assets::asset(&file)?,
            Route::Table(link, At::Forget) => {
                around.store.put_away(&who.device.to_string(), &link.to_string())?;
                Answer::go(Route::Start)
            }
            Route::Table(link, at) => self.room(link)?.answer(who, at, &form(), is_wanted)?,
            Route::Network => return Err(Problem::not_found()),
        })
    }

    /// Sends a page the whole table, and then every change, until the watch is dropped.
    pub fn watch(&self, who: Visitor, link: Token, outlet: Outlet) -> Result<Watch, Problem> {
        self.room(link)?.watch(who, outlet)
    }

    /// Drops the rooms that no page, bot or request has held for `idle`. They stay in the store.
    pub fn evict(&self, idle: Duration) {
        let now = self.around.scheduler.now();
        lock(&self.rooms).retain(|_, tenant| {
            let in_use = Arc::strong_count(&tenant.room) > 1;
            if in_use {
                tenant.last_used = now;
            }
            in_use || now.saturating_sub(tenant.last_used) < idle
        });
    }

    fn create<P: Screen>(&self, who: Visitor, form: &Form) -> Result<Answer, Problem> {
        let (game, sitters) = setup::read::<P>(form, who.lang, self.around.next_seed())?;
        let link = self.lay_table(who, game, &Seating::new(who.device, &sitters))?;
        let first = if sitters.contains(&Sitter::Away) { "#invite" } else { "" };
        Ok(Answer::go(format!("{}{first}", Route::Table(link, At::Page))))
    }

    /// Opens a saved game, with everyone at the screen that sent it.
    fn open<P: Screen>(&self, who: Visitor, text: &str) -> Result<Answer, Problem> {
        let game = opening::open::<P>(text)?.game;
        let seating = Seating::at_one_screen(who.device, game.players());
        Ok(Answer::go(Route::Table(self.lay_table(who, game, &seating)?, At::Page)))
    }

    fn lay_table<P: Screen>(
        &self,
        who: Visitor,
        game: Match<P>,
        seating: &Seating,
    ) -> Result<Token, StoreError> {
        let guest = (!who.is_local).then(|| who.device.into());
        self.around
            .link(self.around.store.create(Venue::Browser, guest, game)?.keeper().id, seating)
    }

    /// The room behind a link, from memory or from the store.
    fn room(&self, link: Token) -> Result<Arc<dyn AnyRoom>, Problem> {
        let last_used = self.around.scheduler.now();
        if let Some(tenant) = lock(&self.rooms).get_mut(&link) {
            tenant.last_used = last_used;
            return Ok(tenant.room.clone());
        }
        let stored = self.around.store.room(&link.to_string()).map_err(Problem::of_table)?;
        let room: Arc<dyn AnyRoom> =
            with_game!(stored.game.kind, P => Room::<P>::open(self.around.clone(), link, stored)?);
        let size = 1 + room.steps() / limits::STEPS_PER_TABLE;
        let fits = || {
            lock(&self.rooms).values().map(|one| one.size).sum::<usize>() + size
                <= limits::LIVE_TABLES
        };
        if !fits() {
            self.evict(Duration::ZERO);
            let full =
                || Problem::busy(|lang| t!(lang, "web-too-many-tables", max = limits::LIVE_TABLES));
            fits().then_some(()).ok_or_else(full)?;
        }
        // If another request opened the room meanwhile, that one stays the authority.
        Ok(lock(&self.rooms).entry(link).or_insert(Tenant { room, last_used, size }).room.clone())
    }
}
