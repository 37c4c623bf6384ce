use serde::Serialize;

use crate::fitting::any_fits;
use crate::{Board, Clue, Code, Error, Row};

/// Where the mistake could be, when no code fits all the clues.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Diagnosis {
    /// The rows without which some code fits. If there is none, two or more clues are wrong.
    pub suspects: Vec<Suspect>,
}

/// A row that could be the only wrong one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Suspect {
    /// Its number, from 1.
    pub row: usize,
    /// What was guessed.
    pub guess: Code,
    /// The clue that was given.
    pub given: Clue,
    /// The clues with which some code would fit, those nearest to the given one first.
    pub could_be: Vec<Clue>,
}

/// Finds the rows that could be wrong, on a board of any size. `None` if some code fits them all.
pub fn diagnose(board: Board, rows: &[Row]) -> Result<Option<Diagnosis>, Error> {
    board.check_rows(rows)?;
    Ok((!any_fits(board, rows)).then(|| suspects(board, rows)))
}

pub(crate) fn suspects(board: Board, rows: &[Row]) -> Diagnosis {
    let suspects = (0..rows.len()).filter_map(|index| suspect(board, rows, index)).collect();
    Diagnosis { suspects }
}

fn suspect(board: Board, rows: &[Row], index: usize) -> Option<Suspect> {
    let mut others = rows.to_vec();
    let Row { guess, clue: given } = others.remove(index);
    if !any_fits(board, &others) {
        return None;
    }
    let mends = |&clue: &Clue| any_fits(board, &[&others[..], &[Row { guess, clue }]].concat());
    let mut could_be: Vec<_> = board.clues().filter(mends).collect();
    could_be
        .sort_by_key(|clue| clue.black.abs_diff(given.black) + clue.white.abs_diff(given.white));
    Some(Suspect { row: index + 1, guess, given, could_be })
}
