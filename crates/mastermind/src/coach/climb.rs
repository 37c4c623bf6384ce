//! Finds a good guess on a board that is too large to list, by hill climbing.

use crate::solver::guesses::Guesses;
use crate::solver::measure::Measure;
use crate::solver::pool::Pool;
use crate::solver::rank::Query;
use crate::{Board, Code};

/// Guesses are judged on at most this many secrets.
const MAX_SECRETS: usize = 20_000;
/// The climb starts from the best of at most this many of the secrets.
const MAX_STARTS: usize = 1000;
/// How many guesses climb side by side.
const CLIMBERS: usize = 8;
const MAX_STEPS: usize = 6;

/// The guess that splits the pool best, among its members and the codes near the best of them.
pub(super) fn climb(pool: &Pool) -> Code {
    let evenly = |most: usize| pool.ids().into_iter().step_by(pool.len().div_ceil(most));
    let (board, set) = (pool.board, Vec::from_iter(evenly(MAX_SECRETS)));
    let measure = Measure::promise(set.len());
    let best_of = |mut codes: Vec<Code>| {
        codes.sort_unstable();
        codes.dedup();
        let guesses = Guesses::new(board, codes.len(), codes.iter().copied());
        let ranked = Query::best(&measure, CLIMBERS).run(&guesses, pool, &set);
        Vec::from_iter(ranked.iter().map(|ranked| codes[ranked.index]))
    };
    let mut climbers = best_of(evenly(MAX_STARTS).map(|id| pool.flat(id).code).collect());
    for _ in 0..MAX_STEPS {
        let higher = best_of(climbers.iter().flat_map(|&code| neighbours(board, code)).collect());
        if higher == climbers {
            break;
        }
        climbers = higher;
    }
    climbers[0]
}

/// The code itself, and those with one peg changed or two swapped.
fn neighbours(board: Board, code: Code) -> Vec<Code> {
    let mut near = Vec::new();
    for place in 0..board.pegs() {
        let mut pegs = code.pegs().to_vec();
        for other in 0..place {
            pegs.swap(place, other);
            near.extend(board.code(&pegs));
            pegs.swap(place, other);
        }
        for colour in board.palette() {
            pegs[place] = colour;
            near.extend(board.code(&pegs));
        }
    }
    near
}
