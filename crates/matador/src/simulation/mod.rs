//! Many games between bots, on the same rules as any other game.

mod report;
mod tally;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;
use spillebord_core::{Position as _, Sink, random_stream};

pub use report::{GroupEarnings, Lengths, Report, Share};

use crate::{Error, Event, Position, Rules, Strategy};
use tally::Tally;

/// How many games a thread takes at a time.
const BATCH: u64 = 64;

/// A number of games between bots, who move one seat back for each new game.
///
/// ```
/// use spillebord_matador::{Rules, Simulation, Strategy::{Expert, Trader}};
///
/// let bots = vec![Expert, Trader, Trader];
/// let report = Simulation { rules: Rules::default(), bots, games: 300, seed: 1 }.run()?;
/// assert!(report.wins[0] > 150.0);
/// # Ok::<(), spillebord_matador::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Simulation {
    /// The house rules. Without a round limit, [`DEFAULT_ROUNDS`](Self::DEFAULT_ROUNDS) is set.
    pub rules: Rules,
    /// The bots, as they sit in the first game.
    pub bots: Vec<Strategy>,
    /// How many games to play.
    pub games: u64,
    /// The same seed gives the same report, on any number of threads.
    pub seed: u64,
}

impl Simulation {
    /// The round limit, unless the rules have one.
    pub const DEFAULT_ROUNDS: u32 = 300;

    /// Plays the games, on all of rayon's threads.
    pub fn run(&self) -> Result<Report, Error> {
        self.run_with_progress(|_| {})
    }

    /// Plays the games, and now and then tells `progress` what share of them is done.
    pub fn run_with_progress(&self, progress: impl Fn(f64) + Sync) -> Result<Report, Error> {
        let (start, played) = (self.start()?, AtomicU64::new(0));
        let play_batch = |mut tally: Tally, batch: u64| {
            let games = batch * BATCH..self.games.min((batch * BATCH).saturating_add(BATCH));
            for game in games.clone() {
                let end = self.play(start.clone(), game, &mut tally);
                tally.add_game(&end, self.rotation(game));
            }
            let more = games.end - games.start;
            progress((played.fetch_add(more, Relaxed) + more) as f64 / self.games as f64);
            tally
        };
        let batches = (0..self.games.div_ceil(BATCH)).into_par_iter();
        let tally = batches.fold(Tally::new, play_batch).reduce(Tally::new, Tally::merged);
        Ok(Report::new(self, start.rules, &tally))
    }

    /// Plays the first game alone, and returns all that happened in it.
    pub fn first_game(&self) -> Result<Vec<Event>, Error> {
        let mut events = Vec::new();
        self.play(self.start()?, 0, &mut events);
        Ok(events)
    }

    fn start(&self) -> Result<Position, Error> {
        let last = self.rules.max_rounds().unwrap_or(Self::DEFAULT_ROUNDS);
        Position::start(&self.rules.ending_by(last), self.bots.len())
    }

    /// Which of the bots has the first seat.
    fn rotation(&self, game: u64) -> usize {
        (game % self.bots.len() as u64) as usize
    }

    fn play(&self, mut position: Position, game: u64, events: &mut impl Sink<Event>) -> Position {
        let lineup =
            std::array::from_fn(|seat| self.bots[(seat + self.rotation(game)) % self.bots.len()]);
        position.play_out(&lineup, &mut random_stream(self.seed, game), events);
        position
    }
}
