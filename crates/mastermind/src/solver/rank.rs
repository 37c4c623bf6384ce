//! Finds the guesses that split a set best.

use fearless_simd::{dispatch, prelude::*};

use super::flat::{MAX_CLASSES, classes};
use super::guesses::{Guesses, MAX_LANES};
use super::kernel::{BATCH, Batch};
use super::measure::Measure;
use super::pool::{Id, Pool};

/// A guess, by its place in the list, and its score. Ties go to the lower code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ranked {
    pub(crate) score: u64,
    pub(crate) index: usize,
}

/// Which guesses are wanted.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub(crate) measure: &'a Measure,
    /// Only so many of the best.
    pub(crate) count: usize,
    /// Only those that score below this.
    pub(crate) ceiling: u64,
    /// No guess is known to score below this, so reaching it ends the scan.
    pub(crate) floor: u64,
}

impl<'a> Query<'a> {
    /// The `count` best guesses.
    pub(crate) fn best(measure: &'a Measure, count: usize) -> Self {
        Self { measure, count, ceiling: u64::MAX, floor: 0 }
    }

    /// The guesses that answer the query, best first.
    pub(crate) fn run(self, guesses: &Guesses, pool: &Pool, set: &[Id]) -> Vec<Ranked> {
        let batches: Vec<_> = set.chunks(BATCH).map(|batch| Batch::new(pool, batch)).collect();
        let mut scan = Scan { query: self, found: Vec::new() };
        dispatch!(guesses.level, simd => scan.run(simd, guesses, &batches, set.len()));
        scan.found.sort_unstable();
        scan.found.truncate(self.count);
        scan.found
    }
}

struct Scan<'a> {
    query: Query<'a>,
    found: Vec<Ranked>,
}

impl Scan<'_> {
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, guesses: &Guesses, batches: &[Batch], len: usize) {
        let (measure, classes) = (self.query.measure, classes(guesses.board.pegs()));
        let mut sizes = [S::u8s::splat(simd, 0); MAX_CLASSES];
        let mut totals = vec![[0u32; MAX_LANES]; if len > BATCH { classes } else { 0 }];
        for start in (0..guesses.len()).step_by(S::u8s::LEN) {
            totals.fill([0; MAX_LANES]);
            for batch in batches {
                batch.count(simd, guesses, start, &mut sizes);
                for (totals, sizes) in totals.iter_mut().zip(&sizes) {
                    for (total, &size) in totals.iter_mut().zip(sizes.as_slice()) {
                        *total += u32::from(size);
                    }
                }
            }
            let mut lanes = guesses.lanes::<S>(start);
            if len <= BATCH {
                lanes &= measure.sieve::<S>(&sizes[..classes], len, self.query.ceiling);
            }
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize % S::u8s::LEN;
                lanes &= lanes - 1;
                let score = if len <= BATCH {
                    measure.score(sizes[..classes].iter().map(|sizes| sizes[lane].into()))
                } else {
                    measure.score(totals.iter().map(|totals| totals[lane] as usize))
                };
                self.offer(Ranked { score, index: start + lane });
            }
            if self.query.ceiling <= self.query.floor {
                return;
            }
        }
    }

    /// Lets the list grow to twice what is wanted, and then keeps its better half.
    #[inline(always)]
    fn offer(&mut self, guess: Ranked) {
        if guess.score < self.query.ceiling {
            self.found.push(guess);
            if self.found.len().div_ceil(2) == self.query.count {
                self.query.ceiling = self.found.select_nth_unstable(self.query.count - 1).1.score;
                self.found.truncate(self.query.count);
            }
        }
    }
}
