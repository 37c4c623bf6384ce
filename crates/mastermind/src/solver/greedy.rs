//! The heuristics: always the guess whose split scores best.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::choices::Choices;
use super::flat::clue_of;
use super::measure::Measure;
use super::pool::{Id, Pool};
use super::rank::Query;
use super::tree::Tree;
use crate::Code;

/// The parts of a smaller set aren't worth sharing among threads.
const MIN_SET_TO_SHARE: usize = 200;

/// Builds the tree of one heuristic.
pub(crate) struct Greedy<'a> {
    pool: &'a Pool,
    measure: Measure,
    progress: &'a (dyn Fn(f64) + Sync),
    /// How many secrets have their place in the tree.
    placed: AtomicUsize,
}

impl<'a> Greedy<'a> {
    pub(crate) fn new(
        pool: &'a Pool,
        measure: Measure,
        progress: &'a (dyn Fn(f64) + Sync),
    ) -> Self {
        Self { pool, measure, progress, placed: AtomicUsize::new(0) }
    }

    /// The tree for `set`, which begins with `first` if that is given.
    pub(crate) fn tree(&self, set: &[Id], choices: &Choices, first: Option<Code>) -> Tree {
        let (guess, choices) = match first.or_else(|| Some(self.pool.telling_member(set, 0)?.1)) {
            Some(guess) => (guess, choices.after(guess)),
            None => {
                let (choices, guesses) = choices.narrow(self.pool, set);
                let floor = self.measure.perfect_probe();
                let query = Query { floor, ..Query::best(&self.measure, 1) };
                let guess = guesses.code(query.run(&guesses, self.pool, set)[0].index);
                (guess, choices.after(guess))
            }
        };
        let split = self.pool.split(set, guess);
        let branch = |(class, part): (usize, &[Id])| {
            let tree = match *part {
                [only] => Tree { guess: self.pool.flat(only).code, then: Vec::new(), wins: true },
                _ => self.tree(part, &choices, None),
            };
            if part.len() < MIN_SET_TO_SHARE && set.len() >= MIN_SET_TO_SHARE {
                let placed = self.placed.fetch_add(part.len(), Ordering::Relaxed) + part.len();
                (self.progress)(placed as f64 / self.pool.len() as f64);
            }
            (clue_of(class), tree)
        };
        let then = if set.len() < MIN_SET_TO_SHARE {
            split.parts().map(branch).collect()
        } else {
            Vec::from_iter(split.parts()).into_par_iter().with_max_len(1).map(branch).collect()
        };
        Tree { guess, then, wins: split.wins() }
    }
}
