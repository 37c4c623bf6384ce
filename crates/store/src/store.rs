//! The SQLite database in the data folder.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, Params, Row, Transaction, TransactionBehavior};
use serde::Deserialize;
use spillebord_core::{Player, SavedGame, Setup};
use spillebord_host::{Hosted, Kind};
use strum::IntoStaticStr;

use crate::StoreError;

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
    /// What [`Store::resume`] takes.
    pub id: GameId,
    /// Who plays.
    pub players: Vec<Player>,
    /// The local time of the last move, as `2027-01-03 19:45`.
    pub updated: String,
}

/// Games and results. Several programs may use one data folder at once.
#[derive(Debug)]
pub struct Store {
    connection: Mutex<Connection>,
}

impl Store {
    /// Creates or upgrades the database as needed.
    pub fn new(mut connection: Connection) -> Result<Self, StoreError> {
        connection.pragma_update(None, "foreign_keys", true)?;
        connection.set_transaction_behavior(TransactionBehavior::Immediate);
        connection.set_prepared_statement_cache_capacity(64);
        crate::migrations::all().to_latest(&mut connection)?;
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
        let commit = |transaction: Transaction| {
            let done = work(&transaction)?;
            Ok(transaction.commit().map(|()| done)?)
        };
        connection.transaction().map_err(Into::into).and_then(commit).inspect_err(log_failure)
    }

    /// Every row of a query, as `read` makes it.
    pub(crate) fn query<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl FnMut(&Row) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, StoreError> {
        let rows = || self.lock().prepare_cached(sql)?.query_and_then(parameters, read)?.collect();
        let rows: Result<_, _> = rows();
        rows.inspect_err(log_failure)
    }

    fn lock(&self) -> MutexGuard<'_, Connection> {
        // A panic rolls its transaction back, so the connection is sound afterwards.
        self.connection.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn log_failure(error: &StoreError) {
    if !matches!(error, StoreError::NoSuchGame | StoreError::Overtaken) {
        log::error!("{error}");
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
