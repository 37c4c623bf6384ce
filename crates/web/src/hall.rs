//! All the rooms that are in memory, and what they share.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use spillebord_core::Match;
use spillebord_table::{Solvers, Store, StoreError, StoredRoom, Table, Venue, with_game};
use spillebord_text::t;
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};

use crate::network::Network;
use crate::room::{AnyRoom, Room, Seating};
use crate::screen::{Problem, Screen};
use crate::token::Token;
use crate::{Options, limits};

/// How many moves are stored between checkpoints.
const CHECKPOINT_EVERY: u64 = 64;

/// All the rooms that are in memory, and what they share.
pub struct Hall {
    pub store: Arc<Store>,
    /// A second connection to the store, so that no move waits for a long read.
    pub archive: Store,
    pub solvers: Solvers,
    pub network: Network,
    pub panels: Arc<Semaphore>,
    pub bots: Semaphore,
    next_seed: Option<AtomicU64>,
    moves: AtomicU64,
    checkpoint_due: Notify,
    space: Arc<Semaphore>,
    rooms: Mutex<HashMap<Token, Tenant>>,
}

struct Tenant {
    room: Arc<dyn AnyRoom>,
    last_used: Instant,
    _space: OwnedSemaphorePermit,
}

impl Hall {
    pub fn new(options: &Options, network: Network) -> Result<Self, StoreError> {
        Ok(Self {
            store: Arc::new(Store::open(&options.data_dir)?),
            archive: Store::open(&options.data_dir)?,
            solvers: Solvers::new(&options.data_dir),
            network,
            panels: Arc::new(Semaphore::new(limits::PANELS)),
            bots: Semaphore::new(limits::BOTS),
            next_seed: options.seed.map(AtomicU64::new),
            moves: AtomicU64::new(0),
            checkpoint_due: Notify::new(),
            space: Arc::new(Semaphore::new(limits::LIVE_TABLES)),
            rooms: Mutex::default(),
        })
    }

    /// With `--seed`, the first table has that seed, the next one more, and so on.
    pub fn next_seed(&self) -> Option<u64> {
        self.next_seed.as_ref().map(|seed| seed.fetch_add(1, Relaxed))
    }

    /// Stores a match, and returns its new link. The room opens when someone comes.
    pub fn create<P: Screen>(&self, game: Match<P>, seating: &Seating) -> Result<Token, Problem> {
        let link = Token::fresh();
        let table = Table::create(self.store.clone(), Venue::Browser, game)?;
        self.store.save_room(&link.to_string(), table.id(), seating, &seating.devices())?;
        Ok(link)
    }

    /// The room behind a link, from memory or from the store.
    pub fn room(self: &Arc<Self>, link: &str) -> Result<Arc<dyn AnyRoom>, Problem> {
        let link = Token::parse(link).ok_or_else(no_such_table)?;
        if let Some(tenant) = lock(&self.rooms).get_mut(&link) {
            tenant.last_used = Instant::now();
            return Ok(tenant.room.clone());
        }
        let stored = self.store.room(&link.to_string()).map_err(|error| match error {
            StoreError::NoSuchGame => no_such_table(),
            error => error.into(),
        })?;
        let room: Arc<dyn AnyRoom> =
            with_game!(stored.kind, P => Room::<P>::open(self.clone(), link, stored)?);
        let _space = self.make_space(1 + room.steps() / limits::STEPS_PER_TABLE)?;
        // If another request opened the room meanwhile, that one stays the authority.
        let tenant = Tenant { room, last_used: Instant::now(), _space };
        Ok(lock(&self.rooms).entry(link).or_insert(tenant).room.clone())
    }

    /// The tables that a device has hosted or sat at, the latest played first.
    pub fn bookmarks(&self, device: Token) -> Result<Vec<StoredRoom<Seating>>, StoreError> {
        self.archive.bookmarks(&device.to_string(), limits::BOOKMARKS)
    }

    /// Notes that a move was stored.
    pub fn count_move(&self) {
        if self.moves.fetch_add(1, Relaxed) % CHECKPOINT_EVERY == CHECKPOINT_EVERY - 1 {
            self.checkpoint_due.notify_one();
        }
    }

    /// Waits for the disk in the background, so that moves seldom have to.
    pub async fn keep_checkpointing(self: Arc<Self>) {
        loop {
            self.checkpoint_due.notified().await;
            let hall = self.clone();
            // If this fails, the moves are still in the log.
            let _ = aside(move || Ok(hall.archive.checkpoint()?)).await;
        }
    }

    /// Drops the rooms that no socket, bot or request has held for `idle`. They stay in the store.
    pub fn evict(&self, idle: Duration) {
        lock(&self.rooms).retain(|_, tenant| {
            let in_use = Arc::strong_count(&tenant.room) > 1;
            if in_use {
                tenant.last_used = Instant::now();
            }
            in_use || tenant.last_used.elapsed() < idle
        });
    }

    fn make_space(&self, tables: usize) -> Result<OwnedSemaphorePermit, Problem> {
        if self.space.available_permits() < tables {
            self.evict(Duration::ZERO);
        }
        self.space.clone().try_acquire_many_owned(tables as u32).map_err(|_| {
            Problem::busy(|lang| t!(lang, "web-too-many-tables", max = limits::LIVE_TABLES))
        })
    }
}

fn no_such_table() -> Problem {
    Problem::new(|lang| t!(lang, "web-no-such-table")).with_status(StatusCode::NOT_FOUND)
}

/// A command is stored whole or not at all, so a panic leaves nothing half done.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs work that may wait for a lock, the disk or a solver, off the async threads.
pub async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| {
        let failed = Problem::new(|lang| t!(lang, "web-failed"));
        Err(failed.with_status(StatusCode::INTERNAL_SERVER_ERROR))
    })
}

#[cfg(test)]
mod tests {
    use spillebord_text::Language;
    use spillebord_yatzy::Position;

    use super::*;
    use crate::screen::Form;
    use crate::setup;
    use crate::visitor::Visitor;

    #[test]
    fn an_idle_room_leaves_memory_and_comes_back_as_it_was() {
        let (folder, lang) = (tempfile::TempDir::new().unwrap(), Language::English);
        let data_dir = folder.path().to_owned();
        let options = Options { port: 0, lan: false, url: None, data_dir, lang, seed: None };
        let hall = Arc::new(Hall::new(&options, Network::new(0, None, false)).unwrap());
        let anna = Visitor { device: Token::fresh(), lang, is_local: true };
        let form = Form::parse(b"sheet=nordic&order=free&seat_sitter=here");
        let (game, sitters) = setup::read::<Position>(&form, lang, None).unwrap();
        let link = hall.create(game, &Seating::new(anna.device, &sitters)).unwrap().to_string();

        let room = hall.room(&link).unwrap();
        room.act(anna, &Form::parse(b"revision=0&do=roll")).unwrap();
        let page = room.page(anna, None).unwrap().0;
        hall.evict(Duration::ZERO);
        assert_eq!(lock(&hall.rooms).len(), 1, "a room in use stays");
        drop(room);
        hall.evict(Duration::ZERO);
        assert_eq!(hall.space.available_permits(), limits::LIVE_TABLES);
        assert_eq!(hall.room(&link).unwrap().page(anna, None).unwrap().0, page);
    }
}
