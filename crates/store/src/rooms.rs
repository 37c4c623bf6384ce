//! The links to games in the browser, and who sits at them. `S` is the app's seating.

use rusqlite::Row;
use serde::{Serialize, de::DeserializeOwned};
use spillebord_core::{SavedGame, Setup};
use spillebord_host::Hosted;

use crate::games::LISTED;
use crate::{GameId, ListedGame, Store, StoreError};

/// A game that has a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRoom<S> {
    /// The secret part of its address.
    pub link: String,
    /// The game.
    pub game: ListedGame,
    /// Who sits where.
    pub seating: S,
    head: String,
}

impl<S: DeserializeOwned> StoredRoom<S> {
    /// The same players and rules, for a new match.
    pub fn setup<P: Hosted>(&self) -> Result<Setup<P::Rules>, StoreError> {
        Ok(serde_json::from_str::<SavedGame<P>>(&self.head)?.rematch())
    }

    fn read(row: &Row) -> Result<Self, StoreError> {
        let seating = serde_json::from_str(&row.get::<_, String>(7)?)?;
        Ok(Self { link: row.get(6)?, game: ListedGame::read(row)?, seating, head: row.get(5)? })
    }
}

impl Store {
    /// Creates or changes a room, and notes that `devices` are at it.
    pub fn save_room(
        &self,
        link: &str,
        game: GameId,
        seating: &impl Serialize,
        devices: &[String],
    ) -> Result<(), StoreError> {
        let seating = serde_json::to_string(seating)?;
        self.write(|to| {
            let sql =
                "INSERT INTO rooms VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET seating = ?3";
            to.prepare_cached(sql)?.execute((link, game, seating))?;
            let mut bookmark =
                to.prepare_cached("INSERT OR IGNORE INTO bookmarks VALUES (?, ?, 0)")?;
            devices.iter().try_for_each(|device| bookmark.execute((device, link)).map(drop))?;
            Ok(())
        })
    }

    /// The room behind a link.
    pub fn room<S: DeserializeOwned>(&self, link: &str) -> Result<StoredRoom<S>, StoreError> {
        self.rooms("link = ?", [link])?.pop().ok_or(StoreError::NoSuchGame)
    }

    /// A game's room, if it has one.
    pub fn room_of<S: DeserializeOwned>(
        &self,
        game: GameId,
    ) -> Result<Option<StoredRoom<S>>, StoreError> {
        Ok(self.rooms("id = ?", [game])?.pop())
    }

    /// A room's seating, game and [revision](crate::Autosave::revision), as any program last left them.
    pub fn room_state<S: DeserializeOwned>(
        &self,
        link: &str,
    ) -> Result<(S, GameId, i64), StoreError> {
        let sql = "SELECT seating, id, revision FROM rooms JOIN games ON game = id WHERE link = ?";
        let mut found = self.query(sql, [link], |row| {
            Ok((serde_json::from_str(&row.get::<_, String>(0)?)?, row.get(1)?, row.get(2)?))
        })?;
        found.pop().ok_or(StoreError::NoSuchGame)
    }

    /// The rooms that a device has been at and not put away, the latest played first. Where there
    /// are too many, the oldest finished ones are left out.
    pub fn bookmarks<S: DeserializeOwned>(
        &self,
        device: &str,
        at_most: u32,
    ) -> Result<Vec<StoredRoom<S>>, StoreError> {
        let chosen =
            "id IN (SELECT id FROM bookmarks JOIN rooms USING (link) JOIN games ON game = id
            WHERE device = ? AND NOT is_put_away ORDER BY is_over, updated DESC LIMIT ?)";
        self.rooms(chosen, (device, at_most))
    }

    /// Takes a room off a device's start page. Its link still works, and its results still count.
    pub fn put_away(&self, device: &str, link: &str) -> Result<(), StoreError> {
        let sql = "UPDATE bookmarks SET is_put_away = 1 WHERE device = ? AND link = ?";
        self.write(|to| Ok(to.execute(sql, (device, link)).map(drop)?))
    }

    fn rooms<S: DeserializeOwned>(
        &self,
        chosen: &str,
        given: impl rusqlite::Params,
    ) -> Result<Vec<StoredRoom<S>>, StoreError> {
        let sql = format!(
            "SELECT {LISTED}, link, seating FROM rooms JOIN games ON game = id WHERE {chosen} ORDER BY updated DESC"
        );
        self.query(&sql, given, StoredRoom::read)
    }
}
