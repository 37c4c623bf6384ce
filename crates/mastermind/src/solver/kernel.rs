//! The inner loop: the sizes of the parts, for a whole vector of guesses at once.
//!
//! Secrets of the same blend get the same sum of black and white from a guess. So for each *run*
//! of them the sum is worked out once, and only the blacks are counted secret by secret.

use fearless_simd::prelude::*;

use super::flat::{MAX_CLASSES, class};
use super::guesses::Guesses;
use super::pool::{Id, Pool};
use crate::Board;

/// The most secrets that a byte can count.
pub(crate) const BATCH: usize = u8::MAX as usize;

/// For each class, the size of its part under each guess of a vector.
pub(crate) type Sizes<S> = [<S as Simd>::u8s; MAX_CLASSES];

/// Up to [`BATCH`] secrets. Bytes are stored four times over, since a vector can be filled from
/// a word in memory at no cost.
pub(crate) struct Batch {
    pegs: Vec<[u32; Board::MAX_PEGS]>,
    runs: Vec<Run>,
}

/// Secrets of one blend.
#[derive(Default)]
struct Run {
    len: usize,
    /// The blend's colours, and how many pegs it has of each; the rest have none.
    colours: [u8; Board::MAX_PEGS],
    counts: [u32; Board::MAX_PEGS],
}

impl Batch {
    pub(crate) fn new(pool: &Pool, set: &[Id]) -> Self {
        let fourfold = |byte: u8| u32::from_ne_bytes([byte; 4]);
        let pegs = |&id: &Id| {
            let pegs = pool.flat(id).code.pegs();
            std::array::from_fn(|place| fourfold(pegs.get(place).map_or(u8::MAX, |peg| peg.0)))
        };
        let run = |ids: &[Id]| {
            let mut run = Run { len: ids.len(), ..Run::default() };
            let blend = (0..).zip(pool.flat(ids[0]).code.counts()).filter(|&(_, count)| count > 0);
            for (index, (colour, count)) in blend.enumerate() {
                (run.colours[index], run.counts[index]) = (colour, fourfold(count));
            }
            run
        };
        let runs = set.chunk_by(|&a, &b| pool.flat(a).blend == pool.flat(b).blend).map(run);
        Self { pegs: set.iter().map(pegs).collect(), runs: runs.collect() }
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
        // With a length that the compiler knows, the counters stay in registers.
        match guesses.board.pegs() {
            ..=4 => self.count_padded::<S, 4>(simd, guesses, start, sizes),
            5 => self.count_padded::<S, 5>(simd, guesses, start, sizes),
            6 => self.count_padded::<S, 6>(simd, guesses, start, sizes),
            7 | 8 => self.count_padded::<S, 8>(simd, guesses, start, sizes),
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
        for (place, peg) in pegs.iter_mut().enumerate() {
            *peg = guesses.pegs(simd, place.min(guesses.board.pegs()), start);
        }
        let mut secrets = &self.pegs[..];
        for run in &self.runs {
            let mut marks = zero;
            for (&colour, &count) in run.colours[..PEGS].iter().zip(&run.counts) {
                marks += guesses.counts(simd, colour.into(), start).min(fill(simd, count));
            }
            let (of_run, rest) = secrets.split_at(run.len);
            let by_black = count_blacks(simd, &pegs, of_run);
            for sum in 0..PEGS + 1 {
                let here = marks.simd_eq(sum as u8);
                for black in 0..sum + 1 {
                    sizes[class(sum, black)] += here.select(by_black[black], zero);
                }
            }
            secrets = rest;
        }
        into[..=class(PEGS, PEGS)].copy_from_slice(&sizes[..=class(PEGS, PEGS)]);
    }
}

/// How many of `secrets` give 0, 1, 2, … blacks.
#[inline(always)]
fn count_blacks<S: Simd, const PEGS: usize>(
    simd: S,
    pegs: &[S::u8s; PEGS],
    secrets: &[[u32; Board::MAX_PEGS]],
) -> [S::u8s; Board::MAX_PEGS + 1] {
    let zero = S::u8s::splat(simd, 0);
    let mut by_black = [zero; Board::MAX_PEGS + 1];
    for secret in secrets {
        let mut black = zero;
        for place in 0..PEGS {
            black = plus_one::<S>(black, pegs[place].simd_eq(fill(simd, secret[place])));
        }
        for (count, of) in by_black[1..=PEGS].iter_mut().zip(1..) {
            *count = plus_one::<S>(*count, black.simd_eq(of));
        }
    }
    by_black[0] = S::u8s::splat(simd, secrets.len() as u8);
    for black in 1..PEGS + 1 {
        by_black[0] -= by_black[black];
    }
    by_black
}

#[inline(always)]
fn fill<S: Simd>(simd: S, fourfold: u32) -> S::u8s {
    S::u32s::splat(simd, fourfold).to_bytes()
}

/// A lane where the mask is set holds -1.
#[inline(always)]
fn plus_one<S: Simd>(counts: S::u8s, mask: S::mask8s) -> S::u8s {
    counts - mask.to_vector().to_bytes()
}
