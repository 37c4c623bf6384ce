//! Finding stored games, and deleting them.

use rusqlite::Row;
use serde::{Deserialize, Serialize};
use spillebord_core::{Player, SavedGame, Setup};
use spillebord_host::{Hosted, Kind};
use spillebord_text::{Language, Say, t};
use strum::IntoStaticStr;

use crate::{Scope, Store, StoreError, steps};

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

/// A stored game, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ListedGame {
    /// What [`Store::resume`] takes.
    pub id: GameId,
    /// Which game it is.
    #[serde(rename = "game")]
    pub kind: Kind,
    /// Whether it has ended, or been put aside for good.
    pub is_over: bool,
    /// The local time of the last move, as `2027-01-03 19:45`.
    pub updated: String,
    /// Who plays; nobody, if the game is damaged.
    pub players: Vec<Player>,
    /// What tells it from a deleted game that had its number.
    #[serde(skip)]
    pub identity: String,
}

/// What [`ListedGame::read`] reads.
pub(crate) const LISTED: &str =
    "games.id, kind, is_over, strftime('%F %R', updated, 'unixepoch', 'localtime'), identity, head";

impl ListedGame {
    pub(crate) fn read(row: &Row) -> Result<Self, StoreError> {
        let (id, kind, is_over, updated, identity): (_, String, _, _, _) = row.try_into()?;
        let kind = kind.parse().map_err(|_| StoreError::GameDamaged)?;
        let players =
            players_in(row.get_ref(5)?.as_bytes().unwrap_or_default()).unwrap_or_default();
        Ok(Self { id, kind, is_over, updated, players, identity })
    }
}

/// "Yatzy: Ann and Bo".
impl Say for ListedGame {
    fn say(&self, lang: Language) -> String {
        let names = lang.list(self.players.iter().map(|player| player.name.as_str()));
        let names = if self.players.is_empty() { t!(lang, "data-damaged") } else { names };
        format!("{}: {names}", self.kind.say(lang))
    }
}

impl Store {
    /// The latest unfinished games of a kind in which something has happened, newest first.
    pub fn open_games(
        &self,
        venue: Venue,
        kind: Kind,
        at_most: u32,
    ) -> Result<Vec<ListedGame>, StoreError> {
        let sql = format!(
            "SELECT {LISTED} FROM games WHERE venue = ? AND kind = ? AND is_over = 0 AND revision > 0
            ORDER BY updated DESC, id DESC LIMIT ?"
        );
        let mut games =
            self.query(&sql, (<&str>::from(venue), <&str>::from(kind), at_most), ListedGame::read)?;
        games.retain(|game| !game.players.is_empty());
        Ok(games)
    }

    /// Games that were begun before number `before`, the last first.
    pub fn games(
        &self,
        scope: &Scope,
        kind: Option<Kind>,
        before: GameId,
        at_most: u32,
    ) -> Result<Vec<ListedGame>, StoreError> {
        let (in_scope, of) = scope.has("id");
        let sql = format!(
            "SELECT {LISTED} FROM games WHERE {in_scope} AND kind = coalesce(?2, kind) AND id < ?3 ORDER BY id DESC LIMIT ?4"
        );
        self.query(&sql, (of, kind.map(<&str>::from), before, at_most), ListedGame::read)
    }

    /// The game with this number.
    pub fn game(&self, scope: &Scope, id: GameId) -> Result<ListedGame, StoreError> {
        let found = self.games(scope, None, id.saturating_add(1), 1)?.pop();
        found.filter(|game| game.id == id).ok_or(StoreError::NoSuchGame)
    }

    /// Stops offering an unfinished game. It stays in the database, and a program that is still
    /// playing it goes on with a copy.
    pub fn put_aside(&self, id: GameId) -> Result<(), StoreError> {
        let sql = "UPDATE games SET is_over = 1, revision = revision + 1 WHERE id = ?";
        self.write(|to| Ok(to.execute(sql, [id]).map(drop)?))
    }

    /// Deletes a game with its results and its link, and gives its space back.
    pub fn delete_game(&self, scope: &Scope, id: GameId) -> Result<(), StoreError> {
        self.game(scope, id)?;
        self.put_aside(id)?;
        self.write(|from| Ok(from.execute("DELETE FROM rooms WHERE game = ?", [id])?))?;
        let last_slice = "DELETE FROM steps
            WHERE game = ?1 AND number > (SELECT max(number) FROM steps WHERE game = ?1) - ?2";
        while self.write(|from| Ok(from.execute(last_slice, (id, steps::SLICE as i64))?))?
            == steps::SLICE
        {}
        self.write(|from| Ok(from.execute("DELETE FROM games WHERE id = ?", [id]).map(drop)?))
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
}

/// The players in a stored game's head, whatever the game.
pub(crate) fn players_in(head: &[u8]) -> Result<Vec<Player>, StoreError> {
    #[derive(Deserialize)]
    struct Head {
        players: Vec<Player>,
    }

    Ok(serde_json::from_slice::<Head>(head)?.players)
}
