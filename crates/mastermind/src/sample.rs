//! Draws codes that fit the clues, without listing the board.
//!
//! The backtracking search is run breadth first, one place at a time. Whenever a level grows too
//! large, each of its members is kept with the same chance. So every code that fits is equally
//! likely to come through, and the survivors, divided by that chance, estimate how many there are.

use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::fitting::{Fitter, some_codes, taking};
use crate::{Board, Code, Row};

/// The widest level that a sample may use, which bounds its work and memory.
const MAX_BREADTH: usize = 1 << 16;

/// Some of the codes that fit.
pub(crate) struct Sample {
    /// Those of the same blend follow each other.
    pub(crate) codes: Vec<Code>,
    /// How many codes each of them stands for: 1 if they are all there.
    pub(crate) weight: f64,
    /// An estimate of the steps that it would take to visit them all.
    pub(crate) steps: f64,
}

/// A code that fits all of `rows`, with about the same chance for each.
pub(crate) fn random_fit(board: Board, rows: &[Row], random: &mut impl Rng) -> Option<Code> {
    Sample::draw(board, rows, 16, random).codes.choose(random).copied()
}

impl Sample {
    /// About `wanted` codes if there are so many, and at least one unless none fits.
    pub(crate) fn draw(board: Board, rows: &[Row], wanted: usize, random: &mut impl Rng) -> Self {
        let (fitter, mut blends) = (Fitter::new(board, rows), Vec::new());
        let _ = fitter.each_blend(&mut taking(|blend| blends.push(blend)));
        let mut breadth = 2 * wanted;
        loop {
            let mut sample = Self { codes: Vec::new(), weight: 1.0, steps: 0.0 };
            let blends = sample.thin(blends.clone(), breadth, random);
            let mut level: Vec<_> = blends.into_iter().filter_map(|b| fitter.begin(b)).collect();
            for _ in 0..board.pegs() {
                let parents = sample.thin(level, breadth, random);
                level = Vec::with_capacity(2 * parents.len());
                parents.iter().for_each(|parent| level.extend(fitter.extend(parent)));
            }
            sample.codes = level.iter().map(|partial| partial.code()).collect();
            if sample.codes.len() >= wanted / 2 || sample.is_whole() {
                return sample;
            }
            if breadth >= MAX_BREADTH {
                return sample.or_listed(board, rows, wanted);
            }
            breadth = MAX_BREADTH.min(4 * breadth);
        }
    }

    /// Where few codes come through even the widest sample, they may be few enough to list.
    fn or_listed(self, board: Board, rows: &[Row], wanted: usize) -> Self {
        if self.weight * self.codes.len() as f64 > wanted as f64 {
            return self;
        }
        let codes = some_codes(board, rows, 2 * wanted);
        if codes.len() < 2 * wanted {
            Self { codes, weight: 1.0, ..self }
        } else if self.codes.is_empty() {
            // A sample is likely to miss them all only if they are fewer than its weight.
            Self { weight: (self.weight / codes.len() as f64).max(2.0), codes, ..self }
        } else {
            self
        }
    }

    /// Whether it holds every code that fits.
    pub(crate) fn is_whole(&self) -> bool {
        self.weight == 1.0
    }

    /// Keeps about `breadth` members of a level.
    fn thin<T>(&mut self, mut level: Vec<T>, breadth: usize, random: &mut impl Rng) -> Vec<T> {
        let len = level.len();
        self.steps += self.weight * len as f64;
        if len > breadth {
            level.retain(|_| random.random_range(0..len as u32) < breadth as u32);
            self.weight *= len as f64 / breadth as f64;
        }
        level
    }
}
