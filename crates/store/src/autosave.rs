//! A match that is saved before anyone is told of a move.

use std::sync::Arc;

use rusqlite::{OptionalExtension, Transaction};
use spillebord_core::{Change, Entry, Loaded, Match, SavedGame, Waiting};
use spillebord_host::{Hosted, Keeper, Solvers, Table};

use crate::{GameId, Store, StoreError, TableError, Venue, results};

/// A table that saves every move, with the results if it ends the game.
pub type StoredTable<P> = Table<P, Autosave>;

/// A match's place in the store.
#[derive(Clone, Debug)]
pub struct Autosave {
    /// The game's number in the store.
    pub id: GameId,
    /// How many changes have been saved.
    pub revision: i64,
    store: Arc<Store>,
    venue: Venue,
}

impl Store {
    /// Stores a new match, or one opened from a file. A finished one adds no results.
    pub fn create<P: Hosted>(
        self: &Arc<Self>,
        venue: Venue,
        game: Match<P>,
    ) -> Result<StoredTable<P>, StoreError> {
        let id = self.write(|transaction| insert(transaction, venue, &game))?;
        Ok(Table::new(game, Autosave { id, revision: 0, store: self.clone(), venue }))
    }

    /// Opens a stored match. Also says whether its history was [broken](Loaded::history_broken).
    pub fn resume<P: Hosted>(
        self: &Arc<Self>,
        venue: Venue,
        id: GameId,
    ) -> Result<(StoredTable<P>, bool), StoreError> {
        let (revision, saved) = self.write(|transaction| read(transaction, id))?;
        let Loaded { game, history_broken } =
            Match::restore(saved).map_err(|_| StoreError::Damaged)?;
        Ok((
            Table::new(game, Autosave { id, revision, store: self.clone(), venue }),
            history_broken,
        ))
    }
}

impl Autosave {
    /// Adds what each person's mistakes cost to the results of the finished game. May wait for a
    /// solver.
    pub fn appraise<P: Hosted>(
        &self,
        game: &Match<P>,
        solvers: &Solvers,
    ) -> Result<(), StoreError> {
        for (seat, _) in
            game.players().iter().enumerate().filter(|(_, player)| player.bot.is_none())
        {
            if let Some(points) = P::points_lost(game, seat, solvers) {
                self.store.write(|to| results::set_points_lost(to, self.id, seat, points))?;
            }
        }
        Ok(())
    }

    fn save<P: Hosted>(&mut self, before: &Match<P>, change: &Change<P>) -> Result<(), StoreError> {
        self.store.write(|transaction| {
            update(transaction, self.id, self.revision, change)?;
            match (before.is_over(), is_over(change)) {
                (false, true) => results::record(transaction, self.id, change),
                (true, false) => results::withdraw(transaction, self.id),
                _ => Ok(()),
            }
        })?;
        self.revision += 1;
        Ok(())
    }
}

impl<P: Hosted> Keeper<P> for Autosave {
    type Error = TableError<P::Error>;

    /// If another program has moved the same game on, a terminal game goes on as a copy, so that
    /// both are kept. A browser game is known by its link, so it fails with
    /// [`StoreError::Overtaken`] and must be resumed afresh.
    fn keep(&mut self, before: &Match<P>, change: &Change<P>) -> Result<(), Self::Error> {
        match self.save(before, change) {
            Err(StoreError::Overtaken) if self.venue == Venue::Terminal => {
                self.id = self.store.write(|to| insert(to, self.venue, before))?;
                self.revision = 0;
                Ok(self.save(before, change)?)
            }
            outcome => Ok(outcome?),
        }
    }
}

fn is_over<P: Hosted>(change: &Change<P>) -> bool {
    change.position().waiting() == Waiting::Over
}

fn insert<P: Hosted>(
    to: &Transaction,
    venue: Venue,
    game: &Match<P>,
) -> Result<GameId, StoreError> {
    let head = serde_json::to_string(&game.head())?;
    let id = to
        .prepare_cached("INSERT INTO games (kind, venue, is_over, head) VALUES (?, ?, ?, ?)")?
        .insert((P::GAME, <&str>::from(venue), game.is_over(), head))?;
    append(to, id, 0, game.history())?;
    Ok(id)
}

fn update<P: Hosted>(
    to: &Transaction,
    id: GameId,
    revision: i64,
    change: &Change<P>,
) -> Result<(), StoreError> {
    let sql = "UPDATE games
        SET revision = revision + 1, is_over = ?, head = ?, updated = unixepoch('subsec')
        WHERE id = ? AND revision = ?";
    let head = serde_json::to_string(&change.head())?;
    if to.prepare_cached(sql)?.execute((is_over(change), head, id, revision))? == 0 {
        return Err(StoreError::Overtaken);
    }
    let kept = change.kept() as i64;
    to.prepare_cached("DELETE FROM steps WHERE game = ? AND number >= ?")?.execute((id, kept))?;
    append(to, id, kept, change.added())
}

fn append<P: Hosted>(
    to: &Transaction,
    id: GameId,
    first: i64,
    steps: &[Entry<P>],
) -> Result<(), StoreError> {
    let mut insert = to.prepare_cached("INSERT INTO steps VALUES (?, ?, ?)")?;
    for (number, step) in (first..).zip(steps) {
        insert.execute((id, number, serde_json::to_string(step)?))?;
    }
    Ok(())
}

fn read<P: Hosted>(from: &Transaction, id: GameId) -> Result<(i64, SavedGame<P>), StoreError> {
    let sql = "SELECT revision, head FROM games WHERE id = ? AND kind = ?";
    let found = from.query_one(sql, (id, P::GAME), |row| row.try_into()).optional()?;
    let (revision, head): (i64, String) = found.ok_or(StoreError::NoSuchGame)?;
    let history = from
        .prepare_cached("SELECT entry FROM steps WHERE game = ? ORDER BY number")?
        .query_and_then([id], |row| Ok(serde_json::from_str(&row.get::<_, String>(0)?)?))?
        .collect::<Result<_, StoreError>>()?;
    Ok((revision, SavedGame { history, ..serde_json::from_str(&head)? }))
}
