//! What a shell gives the app.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use spillebord_host::Solvers;
use spillebord_store::{GameId, Scope, Store, StoreError};
use spillebord_text::{Language, t};

use crate::seating::Seating;
use crate::{Problem, Token};

/// Work for later. It may wait for a lock, the disk or a solver.
pub type Job = Box<dyn FnOnce() + Send>;

/// The clock, and whatever runs work in the background.
pub trait Scheduler: Send + Sync {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;
    /// Runs a job after `delay`, and never before this call has returned or on the caller's stack.
    fn later(&self, delay: Duration, job: Job);
}

/// How other devices get in.
pub trait Network: Send + Sync {
    /// Whether none can. It is asked after every move.
    fn is_closed(&self) -> bool;
    /// Whether none ever can, so that the pages offer nothing for them.
    fn is_one_screen(&self) -> bool {
        false
    }
    /// Where to send them.
    fn reach(&self) -> Reach;
}

/// Whether other devices can get in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reach {
    /// At this public origin.
    Public(String),
    /// On the local network, by this port, at one of these origins. The likeliest comes first.
    Local(u16, Vec<String>),
    /// Not until the network is let in.
    Closed,
    /// No: the machine is on no network.
    Offline,
}

/// Who a request comes from.
#[derive(Clone, Copy, Debug)]
pub struct Visitor {
    /// What tells devices apart. It is the only key to a seat.
    pub device: Token,
    /// The language of the pages.
    pub lang: Language,
    /// Whether this is the person at the machine that keeps the data.
    pub is_local: bool,
}

/// What all rooms and pages share.
pub struct Surroundings {
    /// Games and results.
    pub store: Arc<Store>,
    /// The solvers' tables.
    pub solvers: Solvers,
    /// The clock and the background.
    pub scheduler: Box<dyn Scheduler>,
    /// How other devices get in.
    pub network: Arc<dyn Network>,
    /// The next table's seed, if seeds are to be counted and not fresh.
    pub seed: Option<AtomicU64>,
}

impl Surroundings {
    pub(crate) fn next_seed(&self) -> Option<u64> {
        self.seed.as_ref().map(|seed| seed.fetch_add(1, Relaxed))
    }

    /// Gives a stored game a link. The room opens when someone comes.
    pub(crate) fn link(&self, game: GameId, seating: &Seating) -> Result<Token, StoreError> {
        let link = Token::fresh();
        self.store.save_room(&link.to_string(), game, seating, &seating.devices())?;
        Ok(link)
    }
}

impl Visitor {
    /// The games whose results the visitor may see.
    pub(crate) fn sees(&self) -> Scope {
        if self.is_local { Scope::All } else { Scope::SatAt(self.device.into()) }
    }

    /// The games that the visitor may change and delete.
    pub(crate) fn owns(&self) -> Scope {
        if self.is_local { Scope::All } else { Scope::HostedBy(self.device.into()) }
    }

    /// Refuses what is only for the person at the machine that keeps the data.
    pub fn check_local(&self) -> Result<(), Problem> {
        self.is_local
            .then_some(())
            .ok_or_else(|| Problem::forbidden(|lang| t!(lang, "data-local-only")))
    }
}

/// A command is stored whole or not at all, so a panic leaves nothing half done.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
