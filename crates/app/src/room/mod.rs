//! One table's authority. Every change goes through its lock, is stored, and is then shown.

mod arranging;
mod bots;
mod joining;
mod playing;
mod watchers;

use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::Duration;

use spillebord_core::Match;
use spillebord_host::Sight;
use spillebord_store::{StoredRoom, StoredTable, Venue};

pub use watchers::{Outlet, Watch};

use crate::pages::{self, frame::Frame};
use crate::screen::{Form, Scene, Screen};
use crate::seating::{Claim, Seating};
use crate::surroundings::lock;
use crate::{Answer, At, Problem, Surroundings, Token, Visitor};
use watchers::{News, Watcher};

/// How many of the latest events screens and the log are given.
const RECENT_EVENTS: usize = 100;

/// A room, whatever its game.
pub trait AnyRoom: Send + Sync {
    /// The length of the game so far.
    fn steps(&self) -> usize;
    /// Answers a request for this table.
    fn answer(
        &self,
        visitor: Visitor,
        at: At,
        form: &Form,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Answer, Problem>;
    /// Lets a page in.
    fn watch(self: Arc<Self>, visitor: Visitor, outlet: Outlet) -> Result<Watch, Problem>;
    /// Lets a page go, and tells the others.
    fn leave(&self, page: Token);
}

/// A table of one game.
pub struct Room<P: Screen> {
    this: Weak<Self>,
    around: Arc<Surroundings>,
    state: Mutex<State<P>>,
}

struct State<P: Screen> {
    link: Token,
    table: StoredTable<P>,
    seating: Seating,
    events: Vec<P::Event>,
    /// The revision after the last move by a person. A form drawn before it is out of date, so
    /// no tap acts twice; a bot's move outdates nothing, or nobody could get a word in.
    settled: i64,
    /// When people have had time to follow the last move.
    followed: Duration,
    /// Whether a bot's move is scheduled.
    driven: bool,
    watchers: Vec<Watcher>,
    claims: Vec<Claim>,
}

impl<P: Screen> Room<P> {
    /// Opens a stored room.
    pub fn open(
        around: Arc<Surroundings>,
        link: Token,
        stored: StoredRoom<Seating>,
    ) -> Result<Arc<Self>, Problem> {
        let (table, _) = around.store.resume(Venue::Browser, stored.game.id)?;
        let state = Mutex::new(State {
            link,
            seating: stored.seating,
            events: recent_events(table.game()),
            settled: table.keeper().revision,
            followed: Duration::ZERO,
            driven: false,
            watchers: Vec::new(),
            claims: Vec::new(),
            table,
        });
        Ok(Arc::new_cyclic(|this| Self { this: this.clone(), around, state }))
    }

    /// Takes the lock, and catches up with any other program on the same database.
    fn enter(&self) -> Result<MutexGuard<'_, State<P>>, Problem> {
        let (mut state, store) = (lock(&self.state), &self.around.store);
        let (seating, id, revision) =
            store.room_state(&state.link.to_string()).map_err(Problem::of_table)?;
        if seating != state.seating || (id, revision) != (state.table.keeper().id, state.revision())
        {
            (state.table, _) = store.resume(Venue::Browser, id)?;
            state.seating = seating;
            state.events = recent_events(state.game());
            state.settled = state.revision();
            self.publish(&mut state, News::Anew);
        }
        Ok(state)
    }

    /// The table and its room, as a visitor sees them.
    fn frame<'a>(&'a self, state: &'a State<P>, visitor: Visitor) -> Frame<'a, P> {
        Frame {
            scene: state.scene(visitor),
            visitor,
            revision: state.revision(),
            seating: &state.seating,
            connected: state.watchers.iter().map(Watcher::device).collect(),
            claims: &state.claims,
            caveat: state.table.keeper().caveat,
            network: &*self.around.network,
        }
    }
}

impl<P: Screen> State<P> {
    fn game(&self) -> &Match<P> {
        self.table.game()
    }

    fn revision(&self) -> i64 {
        self.table.keeper().revision
    }

    fn scene(&self, visitor: Visitor) -> Scene<'_, P> {
        Scene {
            remark: self.table.remark(),
            proposal: self.table.proposal(),
            ..scene(self.link, self.game(), &self.seating, &self.events, visitor)
        }
    }
}

fn scene<'a, P: Screen>(
    link: Token,
    game: &'a Match<P>,
    seating: &Seating,
    events: &'a [P::Event],
    Visitor { device, lang, .. }: Visitor,
) -> Scene<'a, P> {
    let sight = Sight::new(game, seating.host == device, |seat| {
        seating.places[seat].holder == Some(device)
    });
    let coached =
        sight.seats.iter().copied().filter(|&seat| seating.places[seat].coached).collect();
    Scene { lang, link, sight, events, remark: None, proposal: None, coached }
}

fn recent_events<P: Screen>(game: &Match<P>) -> Vec<P::Event> {
    let mut events = game.events();
    events.split_off(events.len().saturating_sub(RECENT_EVENTS))
}

impl<P: Screen> AnyRoom for Room<P> {
    fn steps(&self) -> usize {
        lock(&self.state).game().history().len()
    }

    fn answer(
        &self,
        visitor: Visitor,
        at: At,
        form: &Form,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Answer, Problem> {
        let mut state = self.enter()?;
        Ok(match at {
            At::Page => {
                let pass = form.get("pass").and_then(Token::parse);
                pages::table::page(&self.frame(&state, visitor), pass).into()
            }
            At::Review => pages::table::review_page(&self.frame(&state, visitor)).into(),
            At::Sheet(sheet) => {
                pages::sheets::sheet(&self.frame(&state, visitor), sheet, form)?.into()
            }
            At::Panel(name) => self.study(state, visitor, &name, form, is_wanted)?.into(),
            At::Act => self.play(&mut state, visitor, form)?,
            At::Arrange => self.rearrange(&mut state, visitor, form)?,
            At::Download => {
                let game = state.table.game().clone();
                drop(state);
                Answer::new("application/json", game.share()?.to_json())
                    .download(format!("{}.json", P::GAME))
            }
            At::Log => {
                let (link, game, seating) =
                    (state.link, state.table.game().clone(), state.seating.clone());
                drop(state);
                let number = form.optional_number("page")?.unwrap_or(1);
                pages::log::page(&scene(link, &game, &seating, &game.events(), visitor), number)
                    .into()
            }
            At::Socket | At::Updates | At::Forget => return Err(Problem::not_found()),
        })
    }

    fn watch(self: Arc<Self>, visitor: Visitor, outlet: Outlet) -> Result<Watch, Problem> {
        let page = self.admit(&mut *self.enter()?, visitor, outlet)?;
        Ok(Watch { room: self, page })
    }

    fn leave(&self, page: Token) {
        let mut state = lock(&self.state);
        let State { watchers, claims, .. } = &mut *state;
        watchers.retain(|watcher| watcher.page != page);
        claims.retain(|claim| watchers.iter().any(|watcher| watcher.device() == claim.device));
        self.publish(&mut state, News::None);
    }
}
