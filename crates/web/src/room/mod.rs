//! One table's authority. Every change goes through its lock, is stored, and is then shown.
//!
//! All of a room's methods may block, so they are called [aside](crate::hall::aside).

mod arranging;
mod bots;
mod playing;
mod seating;
mod watchers;

use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::Instant;

use maud::Markup;
use spillebord_core::{Match, Seat};
use spillebord_table::{StoredRoom, Table, Venue};
use tokio::sync::Semaphore;

pub use seating::{Seating, Speed};
pub use watchers::Updates;

use crate::hall::{Hall, lock};
use crate::pages::{self, frame::Frame};
use crate::screen::{Form, Problem, Remark, Scene, Screen};
use crate::token::Token;
use crate::{limits, visitor::Visitor};
use watchers::Watcher;

/// How many of the latest events screens and the log are given.
const RECENT_EVENTS: usize = 100;

/// A room, whatever its game.
pub trait AnyRoom: Send + Sync {
    /// The length of the game so far.
    fn steps(&self) -> usize;
    /// The table's page. With a seat's pass, it offers that seat.
    fn page(&self, visitor: Visitor, pass: Option<Token>) -> Result<Markup, Problem>;
    /// The page around the review.
    fn review_page(&self, visitor: Visitor) -> Result<Markup, Problem>;
    /// The file name and text of the saved game.
    fn download(&self) -> Result<(String, String), Problem>;
    /// Sends the whole table, and then every change, until the receiver is dropped.
    fn watch(&self, visitor: Visitor) -> Result<Updates, Problem>;
    /// Tells everyone who is still connected.
    fn count_heads(&self);
    /// Makes the move in a form, and returns the revision that shows it.
    fn act(&self, visitor: Visitor, form: &Form) -> Result<i64, Problem>;
    /// Changes seats or speed. Returns the link of the table to go to, if another.
    fn arrange(&self, visitor: Visitor, form: &Form) -> Result<Option<Token>, Problem>;
    /// One of the frame's dialogs.
    fn sheet(&self, visitor: Visitor, name: &str, form: &Form) -> Result<Markup, Problem>;
    /// One of the game's panels. May wait for a solver.
    fn panel(&self, visitor: Visitor, name: &str, form: &Form) -> Result<Markup, Problem>;
    /// This table's share of the solvers.
    fn panel_turns(&self) -> Arc<Semaphore>;
}

/// A table of one game.
pub struct Room<P: Screen> {
    this: Weak<Self>,
    hall: Arc<Hall>,
    link: Token,
    panel_turns: Arc<Semaphore>,
    state: Mutex<State<P>>,
}

struct State<P: Screen> {
    table: Table<P>,
    seating: Seating,
    events: Vec<P::Event>,
    remark: Option<Remark>,
    /// The revision after the last move by a person. A form drawn before it is out of date, so
    /// no tap acts twice; a bot's move outdates nothing, or nobody could get a word in.
    settled: i64,
    /// When people have had time to follow the last move.
    followed: Instant,
    /// Whether a task is moving the bots.
    driven: bool,
    watchers: Vec<Watcher>,
}

impl<P: Screen> Room<P> {
    /// Opens a stored room.
    pub fn open(
        hall: Arc<Hall>,
        link: Token,
        stored: StoredRoom<Seating>,
    ) -> Result<Arc<Self>, Problem> {
        let (table, _) = Table::resume(hall.store.clone(), Venue::Browser, stored.game)?;
        let state = Mutex::new(State {
            seating: stored.seating,
            events: recent_events(table.game()),
            remark: None,
            settled: table.revision(),
            followed: Instant::now(),
            driven: false,
            watchers: Vec::new(),
            table,
        });
        let panel_turns = Arc::new(Semaphore::new(limits::PANELS_PER_TABLE));
        Ok(Arc::new_cyclic(|this| Self { this: this.clone(), hall, link, panel_turns, state }))
    }

    /// Takes the lock, and catches up with any other server on the same data folder.
    fn enter(&self) -> Result<MutexGuard<'_, State<P>>, Problem> {
        let mut state = lock(&self.state);
        let (seating, revision) = self.hall.store.room_state(&self.link.to_string())?;
        if seating != state.seating || revision != state.table.revision() {
            let store = self.hall.store.clone();
            (state.table, _) = Table::resume(store, Venue::Browser, state.table.id())?;
            state.seating = seating;
            state.events = recent_events(state.table.game());
            state.settled = state.table.revision();
            self.publish(&mut state, watchers::News::Anew);
        }
        Ok(state)
    }

    /// Calls `draw` with the table as a visitor sees it.
    fn draw<T>(&self, state: &State<P>, visitor: Visitor, draw: impl FnOnce(&Frame<P>) -> T) -> T {
        let seats = state.seats_of(visitor);
        draw(&Frame {
            scene: state.scene(visitor, &seats),
            visitor,
            link: self.link,
            seating: &state.seating,
            connected: state.watchers.iter().map(Watcher::device).collect(),
            network: &self.hall.network,
        })
    }
}

impl<P: Screen> State<P> {
    fn game(&self) -> &Match<P> {
        self.table.game()
    }

    fn seats_of(&self, visitor: Visitor) -> Vec<Seat> {
        self.seating.seats_of(visitor.device, self.game().players())
    }

    fn scene<'a>(&'a self, visitor: Visitor, seats: &'a [Seat]) -> Scene<'a, P> {
        let is_host = self.seating.host == visitor.device;
        let (events, remark) = (&self.events, self.remark.as_ref());
        Scene { lang: visitor.lang, seats, events, remark, is_host, game: self.game() }
    }
}

fn recent_events<P: Screen>(game: &Match<P>) -> Vec<P::Event> {
    let mut events = game.events();
    events.split_off(events.len().saturating_sub(RECENT_EVENTS))
}

impl<P: Screen> AnyRoom for Room<P> {
    fn steps(&self) -> usize {
        lock(&self.state).game().history().len()
    }

    fn page(&self, visitor: Visitor, pass: Option<Token>) -> Result<Markup, Problem> {
        let state = self.enter()?;
        let revision = state.table.revision();
        Ok(self.draw(&state, visitor, |frame| pages::table::page(frame, revision, pass)))
    }

    fn review_page(&self, visitor: Visitor) -> Result<Markup, Problem> {
        Ok(self.draw(&*self.enter()?, visitor, pages::table::review_page))
    }

    fn download(&self) -> Result<(String, String), Problem> {
        let game = self.enter()?.table.snapshot();
        Ok((format!("{}.json", P::GAME), game.share()?.to_json()))
    }

    fn watch(&self, visitor: Visitor) -> Result<Updates, Problem> {
        self.admit(&mut *self.enter()?, visitor)
    }

    fn count_heads(&self) {
        self.publish(&mut lock(&self.state), watchers::News::None);
    }

    fn act(&self, visitor: Visitor, form: &Form) -> Result<i64, Problem> {
        self.play(&mut *self.enter()?, visitor, form)
    }

    fn arrange(&self, visitor: Visitor, form: &Form) -> Result<Option<Token>, Problem> {
        self.rearrange(&mut *self.enter()?, visitor, form)
    }

    fn sheet(&self, visitor: Visitor, name: &str, form: &Form) -> Result<Markup, Problem> {
        self.draw(&*self.enter()?, visitor, |frame| pages::sheets::sheet(frame, name, form))
    }

    fn panel(&self, visitor: Visitor, name: &str, form: &Form) -> Result<Markup, Problem> {
        self.study(visitor, name, form)
    }

    fn panel_turns(&self) -> Arc<Semaphore> {
        self.panel_turns.clone()
    }
}
