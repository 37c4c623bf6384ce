//! Tells a probe from a slip, cheaply enough to do so for every row whenever a board is drawn.

use crate::clue::ruled_out_by;
use crate::fitting::{Fitter, taking};
use crate::{Board, Code, Row, Rules};

/// If listing the codes that fit takes more steps than this, no guess is called a probe.
const MAX_STEPS: u64 = 30_000;
/// Guesses are compared on at most this many of the codes that fit.
const MAX_SECRETS: usize = 640;
/// A probe is compared with at most this many guesses that fit.
const MAX_RIVALS: usize = 16;

/// A guess that earlier clues had ruled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The first row, from 1, whose clue rules it out.
    pub by: usize,
    /// Whether it makes sense as a probe: another guess may follow, and it leaves fewer codes on
    /// average than nearly every guess that fits.
    pub is_probe: bool,
}

impl Remark {
    pub(crate) fn on(guess: Code, rules: Rules, earlier: &[Row]) -> Option<Self> {
        let by = ruled_out_by(earlier, guess)?;
        let is_last = earlier.len() + 1 >= rules.max_guesses();
        Some(Self { by, is_probe: !is_last && tells_more(guess, rules.board(), earlier) })
    }
}

fn tells_more(guess: Code, board: Board, rows: &[Row]) -> bool {
    let (fitter, mut codes) = (Fitter::new(board, rows).within(MAX_STEPS), Vec::new());
    let _ = fitter.each_code(&mut taking(|code| codes.push(code)));
    if fitter.gave_up() || codes.is_empty() {
        return false;
    }
    let evenly = |most: usize| codes.iter().copied().step_by(codes.len().div_ceil(most));
    let left = |guess: Code| {
        let mut parts = [[0u32; Board::MAX_PEGS + 1]; Board::MAX_PEGS + 1];
        for clue in evenly(MAX_SECRETS).map(|secret| secret.clue(guess)) {
            parts[usize::from(clue.black)][usize::from(clue.white)] += 1;
        }
        parts.as_flattened().iter().map(|size| size * size).sum::<u32>()
    };
    let own = left(guess);
    let as_good = evenly(MAX_RIVALS).filter(|&rival| left(rival) <= own).count();
    4 * as_good < evenly(MAX_RIVALS).count()
}
