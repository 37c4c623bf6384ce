//! The SQLite database in the data folder.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use etcetera::BaseStrategy;
use rusqlite::{Connection, Params, Row, Transaction, TransactionBehavior};
use rusqlite_migration::{M, Migrations};
use serde::Deserialize;
use spillebord_core::{Player, SavedGame, Setup};
use strum::IntoStaticStr;

use crate::{Hosted, Kind, StoreError};

/// A released migration is never changed; a new one follows it.
const MIGRATIONS: &[M] = &[M::up(include_str!("../migrations/1.sql"))];

/// A stored game's number.
pub type GameId = i64;

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Venue {
    Terminal,
    Browser,
}

/// An unfinished game that can be resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenGame {
    /// What [`Table::resume`](crate::Table::resume) takes.
    pub id: GameId,
    /// Who plays.
    pub players: Vec<Player>,
    /// The local time of the last move, as `2027-01-03 19:45`.
    pub updated: String,
}

/// The platform's folder for Spillebord's data.
pub fn default_data_dir() -> Result<PathBuf, StoreError> {
    let folders = etcetera::base_strategy::choose_native_strategy();
    Ok(folders
        .map_err(|error| StoreError::Failed(error.to_string()))?
        .data_dir()
        .join("spillebord"))
}

/// Games and results. Several programs may use one data folder at once.
#[derive(Debug)]
pub struct Store {
    connection: Mutex<Connection>,
}

impl Store {
    /// Opens the database in `data_dir`, creating or upgrading it as needed.
    pub fn open(data_dir: &Path) -> Result<Self, StoreError> {
        fs::create_dir_all(data_dir)?;
        // Two programs that start together must not both create the tables.
        let opening = File::create(data_dir.join("spillebord.lock"))?;
        opening.lock()?;
        let mut connection = Connection::open(data_dir.join("spillebord.sqlite"))?;
        // A commit to the write-ahead log outlives the program without waiting for the disk.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;
            PRAGMA wal_autocheckpoint = 4000",
        )?;
        connection.set_transaction_behavior(TransactionBehavior::Immediate);
        connection.set_prepared_statement_cache_capacity(64);
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
        Ok(Self { connection: Mutex::new(connection) })
    }

    /// The latest unfinished games of a kind in which something has happened, newest first.
    pub fn open_games(
        &self,
        venue: Venue,
        kind: Kind,
        at_most: u32,
    ) -> Result<Vec<OpenGame>, StoreError> {
        let sql = "SELECT id, head, strftime('%F %R', updated, 'unixepoch', 'localtime')
            FROM games WHERE venue = ? AND kind = ? AND is_over = 0 AND revision > 0
            ORDER BY updated DESC, id DESC LIMIT ?";
        self.query(sql, (<&str>::from(venue), <&str>::from(kind), at_most), |row| {
            let players = players_in(&row.get::<_, String>(1)?)?;
            Ok(OpenGame { id: row.get(0)?, players, updated: row.get(2)? })
        })
    }

    /// Stops offering an unfinished game. It stays in the database, and a program that is still
    /// playing it goes on with a copy.
    pub fn close(&self, id: GameId) -> Result<(), StoreError> {
        let sql = "UPDATE games SET is_over = 1, revision = revision + 1 WHERE id = ?";
        self.write(|transaction| Ok(transaction.execute(sql, [id]).map(drop)?))
    }

    /// The players and rules of the game that was last begun at this venue.
    pub fn last_setup<P: Hosted>(
        &self,
        venue: Venue,
    ) -> Result<Option<Setup<P::Rules>>, StoreError> {
        let sql = "SELECT head FROM games
            WHERE id = (SELECT max(id) FROM games WHERE venue = ? AND kind = ?)";
        let mut found = self.query(sql, (<&str>::from(venue), P::GAME), |row| {
            Ok(serde_json::from_str::<SavedGame<P>>(&row.get::<_, String>(0)?)?)
        })?;
        Ok(found.pop().map(|saved| saved.rematch()))
    }

    /// Carries the write-ahead log over to the database, without holding up writers. A writer
    /// does this itself when the log grows long, and then waits for the disk.
    pub fn checkpoint(&self) -> Result<(), StoreError> {
        self.query("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())).map(drop)
    }

    /// Runs `work` as one transaction.
    pub(crate) fn write<T>(
        &self,
        work: impl FnOnce(&Transaction) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let mut connection = self.lock();
        let transaction = connection.transaction()?;
        let done = work(&transaction)?;
        transaction.commit()?;
        Ok(done)
    }

    /// Every row of a query, as `read` makes it.
    pub(crate) fn query<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl FnMut(&Row) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, StoreError> {
        self.lock().prepare_cached(sql)?.query_and_then(parameters, read)?.collect()
    }

    fn lock(&self) -> MutexGuard<'_, Connection> {
        // A panic rolls its transaction back, so the connection is sound afterwards.
        self.connection.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The players in a stored game's head, whatever the game.
pub(crate) fn players_in(head: &str) -> Result<Vec<Player>, StoreError> {
    #[derive(Deserialize)]
    struct Head {
        players: Vec<Player>,
    }

    Ok(serde_json::from_str::<Head>(head)?.players)
}
