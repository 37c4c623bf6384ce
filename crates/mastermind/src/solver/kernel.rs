//! The inner loop: the sizes of the parts, for a whole vector of guesses at once.
//!
//! Secrets of the same blend get the same sum of black and white from a guess. So for each *run*
//! of them the sum is worked out once, and only the blacks are counted secret by secret.

use fearless_simd::{prelude::*, u8x16};

use super::flat::{MAX_CLASSES, class};
use super::guesses::Guesses;
use super::pool::{Id, Pool};
use crate::{Board, Code};

/// The most secrets that a byte can count.
pub(crate) const BATCH: usize = u8::MAX as usize;
/// The most that half a byte can.
const RUN: usize = 15;

/// For each class, the size of its part under each guess of a vector.
pub(crate) type Sizes<S> = [<S as Simd>::u8s; MAX_CLASSES];

/// What a vector shuffle looks up.
pub(crate) type Table = [u8; 16];

/// Looks up each lane, which is below 16.
#[inline(always)]
pub(crate) fn look_up<S: Simd>(simd: S, table: Table, lanes: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::simd_from(simd, table)).swizzle_dyn_within_blocks(lanes)
}

/// Up to [`BATCH`] secrets.
pub(crate) struct Batch {
    /// For each secret and place, a table with 1 for its colour there.
    pegs: Vec<Table>,
    runs: Vec<Run>,
}

/// Up to [`RUN`] secrets of one blend.
#[derive(Default)]
struct Run {
    len: usize,
    /// The pegs of one of them.
    colours: [u8; Board::MAX_PEGS],
    /// How many pegs there are of each colour, at the first of them. Four times over, since a
    /// vector is filled from a word in memory at no cost.
    counts: [[u8; 4]; Board::MAX_PEGS],
}

/// The kernel is compiled for a few lengths of code, so that its counters stay in registers.
fn padded(pegs: usize) -> usize {
    if pegs == 5 { 5 } else { pegs.next_multiple_of(2).max(4) }
}

impl Batch {
    pub(crate) fn new(pool: &Pool, set: &[Id]) -> Self {
        let width = padded(pool.board.pegs());
        let mut pegs = vec![Table::default(); set.len() * width];
        for (tables, &id) in pegs.chunks_exact_mut(width).zip(set) {
            for (table, peg) in tables.iter_mut().zip(pool.flat(id).code.pegs()) {
                table[peg.index()] = 1;
            }
        }
        let blends = set.chunk_by(|&a, &b| pool.flat(a).blend == pool.flat(b).blend);
        let mut runs = Vec::with_capacity(set.len());
        for ids in blends.flat_map(|ids| ids.chunks(RUN)) {
            runs.push_mut(Run { len: ids.len(), ..Run::default() }).blend(&pool.flat(ids[0]).code);
        }
        Self { pegs, runs }
    }

    /// Counts the parts for the vector of guesses at `start`.
    #[inline(always)]
    pub(crate) fn count<S: Simd>(
        &self,
        simd: S,
        guesses: &Guesses,
        start: usize,
        sizes: &mut Sizes<S>,
    ) {
        match padded(guesses.board.pegs()) {
            4 => self.count_padded::<S, 4>(simd, guesses, start, sizes),
            5 => self.count_padded::<S, 5>(simd, guesses, start, sizes),
            6 => self.count_padded::<S, 6>(simd, guesses, start, sizes),
            8 => self.count_padded::<S, 8>(simd, guesses, start, sizes),
            _ => self.count_padded::<S, { Board::MAX_PEGS }>(simd, guesses, start, sizes),
        }
    }

    /// Places beyond the board's never match, since there the secrets have no colour.
    #[inline(always)]
    fn count_padded<S: Simd, const PEGS: usize>(
        &self,
        simd: S,
        guesses: &Guesses,
        start: usize,
        into: &mut Sizes<S>,
    ) {
        let zero = S::u8s::splat(simd, 0);
        let (mut pegs, mut sizes) = ([zero; PEGS], [zero; MAX_CLASSES]);
        let planes = guesses.vector::<S>(start);
        for (place, peg) in pegs.iter_mut().enumerate() {
            *peg = planes.pegs(simd, place.min(guesses.board.pegs()));
        }
        let mut secrets = self.pegs.as_chunks::<PEGS>().0;
        for run in &self.runs {
            let mut marks = zero;
            for (&colour, &count) in run.colours[..PEGS].iter().zip(&run.counts) {
                let count = S::u32s::splat(simd, u32::from_ne_bytes(count)).to_bytes();
                marks += planes.counts(simd, colour.into()).min(count);
            }
            let (of_run, rest) = secrets.split_at(run.len);
            let pairs = count_blacks(simd, &pegs, of_run);
            for black in 0..PEGS + 1 {
                let count =
                    if black % 2 == 0 { pairs[black / 2] & 15 } else { pairs[black / 2] >> 4 };
                for sum in black..PEGS + 1 {
                    sizes[class(sum, black)] += marks.simd_eq(sum as u8).select(count, zero);
                }
            }
            secrets = rest;
        }
        into[..=class(PEGS, PEGS)].copy_from_slice(&sizes[..=class(PEGS, PEGS)]);
    }
}

impl Run {
    /// Takes the blend of `code`. Its counts are four bits each, so that they stay in a register.
    fn blend(&mut self, code: &Code) {
        let mut counts: u64 = code.pegs().iter().map(|peg| 1 << (4 * peg.0)).sum();
        for (place, peg) in code.pegs().iter().enumerate() {
            self.colours[place] = peg.0;
            self.counts[place] = [(counts >> (4 * peg.0) & 15) as u8; 4];
            counts &= !(15 << (4 * peg.0));
        }
    }
}

/// How many of `secrets` give 0 and 1 blacks, 2 and 3, and so on: two counts to a byte.
#[inline(always)]
fn count_blacks<S: Simd, const PEGS: usize>(
    simd: S,
    pegs: &[S::u8s; PEGS],
    secrets: &[[Table; PEGS]],
) -> [S::u8s; Board::MAX_PEGS / 2 + 1] {
    let mut pairs = [S::u8s::splat(simd, 0); _];
    for secret in secrets {
        let mut black = look_up(simd, secret[0], pegs[0]);
        for place in 1..PEGS {
            black += look_up(simd, secret[place], pegs[place]);
        }
        for (index, pair) in pairs[..=PEGS / 2].iter_mut().enumerate() {
            *pair += look_up(simd, (0x10_01u128 << (16 * index)).to_le_bytes(), black);
        }
    }
    pairs
}
