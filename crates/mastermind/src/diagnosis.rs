use serde::Serialize;

use crate::fitting::{Inquiry, any_fits};
use crate::{Board, Clue, Code, Error, Row};

/// The work after which a diagnosis stops, in the steps of an [`Inquiry`].
const MAX_WORK: u64 = 30_000_000;
/// A longer block of rows is first left out as a whole: if no code fits even so, none is a suspect.
const MAX_ONE_BY_ONE: usize = 4;

/// Where the mistake could be, when no code fits all the clues.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Diagnosis {
    /// The rows without which some code fits. If a complete diagnosis has none, two or more clues
    /// are wrong.
    pub suspects: Vec<Suspect>,
    /// Whether every row was examined. If the work ran out first, earlier rows could be wrong too.
    pub complete: bool,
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
    examine(&mut Inquiry::new(board), rows, MAX_WORK)
}

/// Begins no search after `max_work`. The latest rows come first: the clues fitted until them.
fn examine(inquiry: &mut Inquiry, rows: &[Row], max_work: u64) -> Diagnosis {
    let without = |left_out: &[usize]| {
        let kept = (0..rows.len()).filter(|index| !left_out.contains(index));
        Vec::from_iter(kept.map(|index| rows[index]))
    };
    // Leaving out a row changes nothing if it stands twice.
    let is_single = |&index: &usize| rows.iter().filter(|&&row| row == rows[index]).count() == 1;
    let singles = Vec::from_iter((0..rows.len()).filter(is_single));
    let (mut blocks, mut suspects) = (vec![&singles[..]], Vec::new());
    while let Some(block) = blocks.pop_if(|_| inquiry.work() <= max_work) {
        if let [index] = *block {
            let could_be = inquiry.clues(&without(block), rows[index].guess);
            suspects.extend(Suspect::new(index + 1, rows[index], could_be));
        } else if block.len() <= MAX_ONE_BY_ONE {
            blocks.extend(block.chunks(1));
        } else if inquiry.any_fits(&without(block)) {
            blocks.extend(block.chunks(block.len().div_ceil(2)));
        }
    }
    suspects.reverse();
    Diagnosis { suspects, complete: blocks.is_empty() }
}

impl Suspect {
    fn new(row: usize, Row { guess, clue: given }: Row, mut could_be: Vec<Clue>) -> Option<Self> {
        let distance = |to: &Clue| to.black.abs_diff(given.black) + to.white.abs_diff(given.white);
        could_be.sort_by_key(distance);
        (!could_be.is_empty()).then_some(Self { row, guess, given, could_be })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fitting::tests::hard_rows;

    fn rows_of(found: &Diagnosis) -> Vec<usize> {
        found.suspects.iter().map(|suspect| suspect.row).collect()
    }

    #[test]
    fn hard_rows_are_diagnosed_in_full_with_work_to_spare() {
        let (board, rows) = hard_rows();
        let repeated = Vec::from_iter(rows.iter().copied().cycle().take(60));
        for (rows, suspects) in [(rows, vec![4, 5]), (repeated, vec![])] {
            let mut inquiry = Inquiry::new(board);
            let found = examine(&mut inquiry, &rows, MAX_WORK);
            assert_eq!((rows_of(&found), found.complete), (suspects, true));
            assert!(inquiry.work() < MAX_WORK * 2 / 3, "{}", inquiry.work());
        }
    }

    #[test]
    fn a_diagnosis_that_runs_out_of_work_says_so_and_has_the_latest_suspects() {
        let (board, rows) = hard_rows();
        let mut inquiry = Inquiry::new(board);
        let whole = examine(&mut inquiry, &rows, MAX_WORK);
        let mut seen = Vec::new();
        for max_work in (0..6).map(|sixths| sixths * inquiry.work() / 6) {
            let mut inquiry = Inquiry::new(board);
            let found = examine(&mut inquiry, &rows, max_work);
            assert!(whole.suspects.ends_with(&found.suspects) && !found.complete);
            assert!(inquiry.work() < max_work + 5_000_000);
            seen.push(rows_of(&found));
        }
        assert!(seen.contains(&vec![]) && seen.contains(&vec![4, 5]), "{seen:?}");
    }
}
