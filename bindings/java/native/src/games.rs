//! The games that Java holds keys to. Java's garbage collector says when one can be forgotten.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use spillebord_host::Table;
use spillebord_yatzy::Position;

pub type Game = Table<Position>;

/// What Java knows a game by. No key is used twice.
pub type Key = i64;

struct Games {
    last_key: Key,
    games: BTreeMap<Key, Game>,
}

const KEPT: &str = "Java uses a key only until it has said to forget it";

fn lock() -> MutexGuard<'static, Games> {
    static GAMES: Mutex<Games> = Mutex::new(Games { last_key: 0, games: BTreeMap::new() });
    // A move is tried on a copy, so not even a panic leaves a game half changed.
    GAMES.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn keep(game: Game) -> Key {
    let mut all = lock();
    all.last_key += 1;
    let key = all.last_key;
    all.games.insert(key, game);
    key
}

pub fn forget(key: Key) {
    lock().games.remove(&key);
}

/// The game as it is now, to be read at leisure. It is copied only if either one moves.
pub fn get(key: Key) -> Game {
    lock().games.get(&key).expect(KEPT).clone()
}

/// Changes a game. Every other game waits meanwhile, so `change` must be quick.
pub fn change<T>(key: Key, change: impl FnOnce(&mut Game) -> T) -> T {
    change(lock().games.get_mut(&key).expect(KEPT))
}
