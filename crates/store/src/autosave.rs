//! A match that is saved before anyone is told of a move.

use std::sync::Arc;

use rusqlite::Connection;
use spillebord_core::{Change, GameIdentity, Loaded, Match, Waiting};
use spillebord_host::{Hosted, Keeper, Solvers, Table};

use crate::{Caveat, GameId, Scope, Store, StoreError, TableError, Venue, quota, results, steps};

/// How often a guest's game in play is held against its quota, in changes.
const QUOTA_EVERY: i64 = 256;

/// A table that saves every move, with the results if it ends the game.
pub type StoredTable<P> = Table<P, Autosave>;

/// A match's place in the store.
#[derive(Clone)]
pub struct Autosave {
    /// The game's number in the store.
    pub id: GameId,
    /// How many changes have been saved.
    pub revision: i64,
    /// Why the finished game doesn't count as it seems to.
    pub caveat: Option<Caveat>,
    store: Arc<Store>,
    venue: Venue,
    guest: Option<String>,
    series: String,
}

impl Store {
    /// Stores a new match, or one opened from a file. A finished one adds no results.
    /// It counts against the quota of the `guest`, if another device than the machine's own sent it.
    pub fn create<P: Hosted>(
        self: &Arc<Self>,
        venue: Venue,
        guest: Option<String>,
        mut game: Match<P>,
    ) -> Result<StoredTable<P>, StoreError> {
        let (store, series) = (self.clone(), game.identify().to_string());
        Autosave { id: 0, revision: 0, caveat: None, store, venue, guest, series }.next(game)
    }

    /// Opens a stored match. Also says whether its history was [broken](Loaded::history_broken).
    pub fn resume<P: Hosted>(
        self: &Arc<Self>,
        venue: Venue,
        id: GameId,
    ) -> Result<(StoredTable<P>, bool), StoreError> {
        let (saved, keeper) = self.read(|from| {
            let saved = steps::saved::<P>(from, id, usize::MAX)?;
            let sql = "SELECT revision, guest, series, is_over FROM games WHERE id = ?";
            let (revision, guest, series, is_over) =
                from.query_one(sql, [id], |row| row.try_into())?;
            let caveat = if is_over { results::caveat(from, id)? } else { None };
            Ok((
                saved,
                Autosave { id, revision, caveat, store: self.clone(), venue, guest, series },
            ))
        })?;
        let Loaded { game, history_broken } =
            Match::restore(saved).map_err(|_| StoreError::GameDamaged)?;
        Ok((Table::new(game, keeper), history_broken))
    }
}

impl Autosave {
    /// Stores the next game of this one's series.
    pub fn next<P: Hosted>(&self, mut game: Match<P>) -> Result<StoredTable<P>, StoreError> {
        game.identify();
        let keeper = Self { id: self.insert(&game)?, revision: 0, caveat: None, ..self.clone() };
        Ok(Table::new(game, keeper))
    }

    /// This game, and the rematches before and after it.
    pub fn series(&self) -> Scope {
        Scope::Series(self.series.clone())
    }

    /// Adds what each person's mistakes cost to the results of the finished game. May wait for a
    /// solver.
    pub fn appraise<P: Hosted>(
        &self,
        game: &Match<P>,
        solvers: &Solvers,
    ) -> Result<(), StoreError> {
        // What a stand-in did is no measure of the person.
        for (seat, _) in
            game.players().iter().enumerate().filter(|(_, player)| player.bot.is_none())
        {
            if let Some(points) = P::points_lost(game, seat, solvers) {
                let sql = "UPDATE results SET points_lost = ? WHERE seat = ?
                    AND game = (SELECT id FROM games WHERE id = ? AND identity = ? AND revision = ?)";
                let given = (points, seat as i64, self.id, identity(game), self.revision);
                self.store.write(|to| Ok(to.execute(sql, given)?))?;
            }
        }
        Ok(())
    }

    /// A long history goes in by slices. Nothing leads to the game before it is whole.
    fn insert<P: Hosted>(&self, game: &Match<P>) -> Result<GameId, StoreError> {
        let (head, steps) = (serde_json::to_string(&game.head())?, steps::encode(game.history())?);
        let (first, rest) = steps.split_at(steps.len().min(steps::SLICE));
        let id = self.store.write(|to| {
            if let Some(guest) = &self.guest {
                quota::admit(to, guest, steps.iter().map(String::len).sum())?;
            }
            let sql = "INSERT INTO games (kind, venue, is_over, head, identity, series, guest) VALUES (?, ?, ?, ?, ?, ?, ?)";
            let row = (P::GAME, <&str>::from(self.venue), game.is_over(), head, identity(game), &self.series, &self.guest);
            let id = to.prepare_cached(sql)?.insert(row)?;
            steps::replace(to, id, 0, first).map(|()| id)
        })?;
        for (slice, number) in rest.chunks(steps::SLICE).zip(1..) {
            if let Err(error) =
                self.store.write(|to| steps::replace(to, id, number * steps::SLICE, slice))
            {
                return self.store.delete_game(&Scope::All, id).and(Err(error));
            }
        }
        Ok(id)
    }

    fn save<P: Hosted>(&mut self, before: &Match<P>, change: &Change<P>) -> Result<(), StoreError> {
        let is_over = change.position().waiting() == Waiting::Over;
        let (head, added) =
            (serde_json::to_string(&change.head())?, steps::encode(change.added())?);
        let has_moved = !added.is_empty() || change.kept() < before.history().len();
        self.caveat = self.store.write(|to| {
            self.update(to, &identity(before), is_over, &head)?;
            steps::replace(to, self.id, change.kept(), &added)?;
            match (before.is_over(), is_over) {
                (_, true) if has_moved => results::record(to, self.id, change),
                (true, false) => results::withdraw(to, self.id).map(|_| None),
                _ => Ok(self.caveat),
            }
        })?;
        self.revision += 1;
        Ok(())
    }

    fn update(
        &self,
        to: &Connection,
        identity: &str,
        is_over: bool,
        head: &str,
    ) -> Result<(), StoreError> {
        if let Some(guest) =
            self.guest.as_ref().filter(|_| self.revision % QUOTA_EVERY == QUOTA_EVERY - 1)
        {
            quota::check_play(to, guest)?;
        }
        // A deleted game's number may have gone to another.
        let sql = "UPDATE games
            SET revision = revision + 1, is_over = ?, head = ?, updated = unixepoch('subsec')
            WHERE id = ? AND identity = ? AND revision = ?";
        match to.prepare_cached(sql)?.execute((is_over, head, self.id, identity, self.revision))? {
            0 => Err(StoreError::Overtaken),
            _ => Ok(()),
        }
    }
}

fn identity<P: Hosted>(game: &Match<P>) -> String {
    game.id().as_ref().map(GameIdentity::to_string).unwrap_or_default()
}

impl<P: Hosted> Keeper<P> for Autosave {
    type Error = TableError<P::Error>;

    /// If another program has moved the same game on, a terminal game goes on as a copy, so that
    /// both are kept. A browser game is known by its link, so it fails with
    /// [`StoreError::Overtaken`] and must be resumed afresh.
    fn keep(&mut self, before: &Match<P>, change: &Change<P>) -> Result<(), Self::Error> {
        match self.save(before, change) {
            Err(StoreError::Overtaken) if self.venue == Venue::Terminal => {
                (self.id, self.revision) = (self.insert(before)?, 0);
                Ok(self.save(before, change)?)
            }
            outcome => Ok(outcome?),
        }
    }
}
