//! Renaming, merging and forgetting people.

use rusqlite::Connection;
use spillebord_core::{Name, Player};
use spillebord_host::{Owner, seating, usual_spelling};
use spillebord_text::Language;

use crate::games::players_in;
use crate::{GameId, Scope, Store, StoreError};

/// How many games are changed in one go, so that other games' moves get in between.
const SLICE: usize = 200;

/// Someone who has results.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Person {
    /// The name as it is most often written.
    pub name: String,
    /// How many results.
    pub games: usize,
}

impl Store {
    /// Everyone with results, by name.
    pub fn people(&self, scope: &Scope) -> Result<Vec<Person>, StoreError> {
        let (in_scope, of) = scope.has("game");
        let sql = format!("SELECT player, name FROM results WHERE {in_scope}");
        let mut all: Vec<(Owner, String)> =
            self.query(&sql, [of], |row| Ok((Owner(row.get(0)?), row.get(1)?)))?;
        all.retain(|(owner, _)| owner.bot().is_none() && !owner.is_unnamed());
        all.sort_unstable();
        let person = |results: &[(Owner, String)]| Person {
            name: usual_spelling(results.iter().map(|(_, name)| name.as_str())).to_owned(),
            games: results.len(),
        };
        Ok(all.chunk_by(|a, b| a.0 == b.0).map(person).collect())
    }

    /// Gives a person another name in their results and games, which merges them with whoever has
    /// that name. Returns how many results were theirs.
    pub fn rename(&self, scope: &Scope, old: &Name, new: &Name) -> Result<usize, StoreError> {
        let sql = "UPDATE results SET name = ?, player = ? WHERE game = ? AND player = ?";
        let (from, to) = (Owner::person(old).0, Owner::person(new).0);
        let change = |store: &Connection, game| {
            store.prepare_cached(sql)?.execute((new.as_str(), &to, game, &from))
        };
        // Where both sat at one table, the seats keep the names that tell them apart.
        let is_taken = |players: &[Player]| {
            new.key() != old.key() && players.iter().any(|player| player.name.key() == new.key())
        };
        self.edit_person(scope, old, change, |_, players| (!is_taken(players)).then(|| new.clone()))
    }

    /// Deletes a person's results, and takes their name out of the games. Returns how many there were.
    pub fn forget(&self, scope: &Scope, lang: Language, name: &Name) -> Result<usize, StoreError> {
        let (sql, owner) =
            ("DELETE FROM results WHERE game = ? AND player = ?", Owner::person(name).0);
        let change = |store: &Connection, game| store.prepare_cached(sql)?.execute((game, &owner));
        self.edit_person(scope, name, change, |seat, players| {
            Some(seating::anonymous(lang, seat, players))
        })
    }

    fn edit_person(
        &self,
        scope: &Scope,
        name: &Name,
        change_results: impl Fn(&Connection, GameId) -> rusqlite::Result<usize>,
        new_name: impl Fn(usize, &[Player]) -> Option<Name>,
    ) -> Result<usize, StoreError> {
        let (owner, (in_scope, of)) = (Owner::person(name), scope.has("id"));
        let seat_in =
            |players: &[Player]| players.iter().position(|player| Owner::of(player) == owner);
        let sql = format!(
            "SELECT id, head, EXISTS (SELECT 1 FROM results WHERE game = games.id AND player = ?2) FROM games WHERE {in_scope}"
        );
        let games = self.query(&sql, (of, &owner.0), |row| {
            let players =
                players_in(row.get_ref(1)?.as_bytes().unwrap_or_default()).unwrap_or_default();
            Ok((row.get(2)? || seat_in(&players).is_some()).then_some(row.get::<_, GameId>(0)?))
        })?;
        let games: Vec<_> = games.into_iter().flatten().collect();
        let edit = |to: &Connection, &game: &GameId| {
            let head =
                crate::store::rows(to, "SELECT head FROM games WHERE id = ?", [game], |row| {
                    players_in(row.get::<_, String>(0)?.as_bytes())
                })?;
            let players = head.concat();
            if let Some((seat, name)) =
                seat_in(&players).and_then(|seat| Some((seat, new_name(seat, &players)?)))
            {
                let sql = "UPDATE games SET revision = revision + 1, head = json_set(head, ?, ?) WHERE id = ?";
                to.prepare_cached(sql)?.execute((
                    format!("$.players[{seat}].name"),
                    name.as_str(),
                    game,
                ))?;
            }
            Ok::<_, StoreError>(change_results(to, game)?)
        };
        let edit_slice = |slice: &[GameId]| {
            self.write(|to| slice.iter().map(|game| edit(to, game)).sum::<Result<usize, _>>())
        };
        if games.is_empty() {
            Err(StoreError::NoSuchPerson)
        } else {
            games.chunks(SLICE).map(edit_slice).sum()
        }
    }
}
