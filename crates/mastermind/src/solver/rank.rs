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
            let mut sieved_at = None;
            while lanes != 0 {
                if len <= BATCH && sieved_at != Some(self.query.ceiling) {
                    lanes &= measure.sieve::<S>(&sizes[..classes], len, self.query.ceiling);
                    sieved_at = Some(self.query.ceiling);
                    continue;
                }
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use fearless_simd::Level;
    use spillebord_core::random_stream;

    use super::*;
    use crate::Board;
    use crate::solver::flat::class;

    /// The kernel and the sieve, against one clue at a time, on every instruction set at hand.
    #[test]
    fn every_instruction_set_ranks_as_the_plain_clue_function_does() {
        let mut levels = vec![Level::new(), Level::baseline()];
        #[cfg(target_arch = "x86_64")]
        levels.extend(Level::new().as_avx2().map(Level::Avx2));
        let random = &mut random_stream(0, 0);
        for (pegs, len) in (1..=Board::MAX_PEGS).zip([3, 9, 30, 255, 600].into_iter().cycle()) {
            let board = Board::new(pegs, Board::MAX_COLOURS + 2 - pegs.max(2), true).unwrap();
            let codes: Vec<_> = (0..len + 150).map(|_| board.random_code(random)).collect();
            let pool = Pool::new(board, BTreeSet::from_iter(codes[..len].to_vec()));
            let mut guesses = Guesses::new(board, codes.len(), codes.iter().copied());
            for measure in [Measure::knuth(), Measure::expected_size(len), Measure::promise(len)] {
                let score = |(index, &guess)| {
                    let mut sizes = vec![0; classes(pegs)];
                    for clue in pool.ids().iter().map(|&id| pool.flat(id).code.clue(guess)) {
                        sizes[class(clue.marks(), clue.black.into())] += 1;
                    }
                    Ranked { score: measure.score(sizes.into_iter()), index }
                };
                let mut expected: Vec<_> = codes.iter().enumerate().map(score).collect();
                expected.sort();
                for &level in &levels {
                    guesses.level = level;
                    let ranked = Query::best(&measure, 5).run(&guesses, &pool, &pool.ids());
                    assert_eq!(ranked, expected[..5], "{level:?} {board:?}");
                }
            }
        }
    }
}
