//! The links to games in the browser, and who sits at them. `S` is the server's seating.

use rusqlite::Row;
use serde::{Serialize, de::DeserializeOwned};
use spillebord_core::{Player, SavedGame, Setup};
use spillebord_host::{Hosted, Kind};

use crate::store::players_in;
use crate::{GameId, Store, StoreError};

/// A game that has a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRoom<S> {
    /// The secret part of its address.
    pub link: String,
    /// What [`Store::resume`] takes.
    pub game: GameId,
    /// Which game it is.
    pub kind: Kind,
    /// Who sits where.
    pub seating: S,
    /// Whether the game has ended.
    pub is_over: bool,
    /// The local time of the last move, as `2027-01-03 19:45`.
    pub updated: String,
    head: String,
}

const ROOMS: &str = "SELECT link, game, kind, seating, is_over,
    strftime('%F %R', updated, 'unixepoch', 'localtime'), head
    FROM rooms JOIN games ON game = id";

impl<S: DeserializeOwned> StoredRoom<S> {
    /// Who plays.
    pub fn players(&self) -> Result<Vec<Player>, StoreError> {
        players_in(&self.head)
    }

    /// The same players and rules, for a new match.
    pub fn setup<P: Hosted>(&self) -> Result<Setup<P::Rules>, StoreError> {
        Ok(serde_json::from_str::<SavedGame<P>>(&self.head)?.rematch())
    }

    fn read(row: &Row) -> Result<Self, StoreError> {
        let (link, game, kind, seating, is_over, updated, head): (_, _, String, String, _, _, _) =
            row.try_into()?;
        let kind = kind.parse().map_err(|_| StoreError::TooNew)?;
        let seating = serde_json::from_str(&seating)?;
        Ok(Self { link, game, kind, seating, is_over, updated, head })
    }
}

impl Store {
    /// Creates or changes a room, and bookmarks it for `devices`.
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
                to.prepare_cached("INSERT OR IGNORE INTO bookmarks VALUES (?, ?)")?;
            devices.iter().try_for_each(|device| bookmark.execute((device, link)).map(drop))?;
            Ok(())
        })
    }

    /// The room behind a link.
    pub fn room<S: DeserializeOwned>(&self, link: &str) -> Result<StoredRoom<S>, StoreError> {
        let mut found = self.query(&format!("{ROOMS} WHERE link = ?"), [link], StoredRoom::read)?;
        found.pop().ok_or(StoreError::NoSuchGame)
    }

    /// A room's seating and its game's [revision](crate::Autosave::revision), as any program last
    /// left them.
    pub fn room_state<S: DeserializeOwned>(&self, link: &str) -> Result<(S, i64), StoreError> {
        let sql = "SELECT seating, revision FROM rooms JOIN games ON game = id WHERE link = ?";
        let mut found = self.query(sql, [link], |row| {
            Ok((serde_json::from_str(&row.get::<_, String>(0)?)?, row.get(1)?))
        })?;
        found.pop().ok_or(StoreError::NoSuchGame)
    }

    /// The rooms that a device has bookmarked, the latest played first. Where there are too
    /// many, the oldest finished ones are left out.
    pub fn bookmarks<S: DeserializeOwned>(
        &self,
        device: &str,
        at_most: u32,
    ) -> Result<Vec<StoredRoom<S>>, StoreError> {
        let chosen = "SELECT id FROM bookmarks JOIN rooms USING (link) JOIN games ON game = id
            WHERE device = ? ORDER BY is_over, updated DESC LIMIT ?";
        let sql = format!("{ROOMS} WHERE id IN ({chosen}) ORDER BY updated DESC");
        self.query(&sql, (device, at_most), StoredRoom::read)
    }

    /// Takes a room off a device's start page. Its link still works.
    pub fn remove_bookmark(&self, device: &str, link: &str) -> Result<(), StoreError> {
        let sql = "DELETE FROM bookmarks WHERE device = ? AND link = ?";
        self.write(|from| Ok(from.execute(sql, (device, link)).map(drop)?))
    }
}
