//! A match that is saved before anyone is told of a move.

use std::sync::Arc;

use rusqlite::{OptionalExtension, Transaction};
use spillebord_core::{Change, Command, Entry, Loaded, Match, SavedGame, Waiting};

use crate::{GameId, Hosted, Solvers, Store, StoreError, TableError, Venue, results};

/// A match and its place in the store.
#[derive(Debug)]
pub struct Table<P: Hosted> {
    store: Arc<Store>,
    venue: Venue,
    id: GameId,
    revision: i64,
    game: Arc<Match<P>>,
}

impl<P: Hosted> Table<P> {
    /// Stores a new match, or one opened from a file. A finished one adds no results.
    pub fn create(store: Arc<Store>, venue: Venue, game: Match<P>) -> Result<Self, StoreError> {
        let id = store.write(|transaction| insert(transaction, venue, &game))?;
        Ok(Self { store, venue, id, revision: 0, game: game.into() })
    }

    /// Opens a stored match. Also says whether its history was [broken](Loaded::history_broken).
    pub fn resume(store: Arc<Store>, venue: Venue, id: GameId) -> Result<(Self, bool), StoreError> {
        let (revision, saved) = store.write(|transaction| read(transaction, id))?;
        let Loaded { game, history_broken } =
            Match::restore(saved).map_err(|_| StoreError::Damaged)?;
        Ok((Self { store, venue, id, revision, game: game.into() }, history_broken))
    }

    /// The match.
    pub fn game(&self) -> &Match<P> {
        &self.game
    }

    /// The match as it is now, to read while play goes on. It is copied only if play does.
    pub fn snapshot(&self) -> Arc<Match<P>> {
        self.game.clone()
    }

    /// The game's number in the store.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// How many commands the table has carried out.
    pub fn revision(&self) -> i64 {
        self.revision
    }

    /// Carries out a command and saves it, with the results if it ends the game.
    ///
    /// If another program has moved the same game on, a terminal game goes on as a copy, so that
    /// both are kept. A browser game is known by its link, so it fails with
    /// [`StoreError::Overtaken`] and must be resumed afresh.
    pub fn run(&mut self, command: Command<P>) -> Result<Vec<P::Event>, TableError<P::Error>> {
        match self.run_once(command.clone()) {
            Err(TableError::NotSaved(StoreError::Overtaken)) if self.venue == Venue::Terminal => {
                *self = Self::create(self.store.clone(), self.venue, self.game().clone())?;
                self.run_once(command)
            }
            outcome => outcome,
        }
    }

    /// Adds what each person's mistakes cost to the results of a finished game. May wait for a
    /// solver.
    pub fn appraise(&self, solvers: &Solvers) -> Result<(), StoreError> {
        let players = self.game.players().iter().enumerate();
        for (seat, _) in players.filter(|(_, player)| player.bot.is_none() && self.game.is_over()) {
            if let Some(points) = P::points_lost(&self.game, seat, solvers) {
                self.store.write(|tx| results::set_points_lost(tx, self.id, seat, points))?;
            }
        }
        Ok(())
    }

    fn run_once(&mut self, command: Command<P>) -> Result<Vec<P::Event>, TableError<P::Error>> {
        let was_over = self.game.is_over();
        let events = Arc::make_mut(&mut self.game).run_if(command, |change| {
            let saved = self.store.write(|transaction| {
                update(transaction, self.id, self.revision, change)?;
                match (was_over, is_over(change)) {
                    (false, true) => results::record(transaction, self.id, change),
                    (true, false) => results::withdraw(transaction, self.id),
                    _ => Ok(()),
                }
            });
            saved.map_err(TableError::NotSaved)
        })?;
        self.revision += 1;
        Ok(events)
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
