use rand::{RngExt, seq::IteratorRandom};
use spillebord_core::random_stream;
use spillebord_mastermind::{Board, Clue, Error, Row, diagnose};

use crate::{board, fitting, row, small_board, true_rows};

/// Each suspect row and what it could be, found by trying every code.
fn suspects(board: Board, rows: &[Row]) -> Vec<(usize, Vec<Clue>)> {
    let suspect = |index| {
        let mut others = rows.to_vec();
        let Row { guess, .. } = others.remove(index);
        let mut clues = Vec::from_iter(fitting(board, &others).iter().map(|code| code.clue(guess)));
        clues.sort();
        clues.dedup();
        (index + 1, clues)
    };
    (0..rows.len()).map(suspect).filter(|(_, clues)| !clues.is_empty()).collect()
}

#[test]
fn the_diagnosis_agrees_with_trying_every_code() {
    let mut contradictions = 0;
    for seed in 0..600 {
        let random = &mut random_stream(seed, 0);
        let board = small_board(2000, random);
        let mut rows = true_rows(board, random.random_range(1..13), random);
        for _ in 0..random.random_range(1..=2) {
            rows.iter_mut().choose(random).unwrap().clue = board.clues().choose(random).unwrap();
        }
        let found = diagnose(board, &rows).unwrap();
        assert_eq!(found.is_some(), fitting(board, &rows).is_empty(), "{board:?} {rows:?}");
        if let Some(mut found) = found {
            assert!(found.complete);
            found.suspects.iter_mut().for_each(|suspect| suspect.could_be.sort());
            let found = found.suspects.into_iter().map(|suspect| (suspect.row, suspect.could_be));
            assert_eq!(Vec::from_iter(found), suspects(board, &rows), "{board:?} {rows:?}");
            contradictions += 1;
        }
    }
    assert!(contradictions > 300);
}

#[test]
fn the_wrong_row_and_its_true_clue_are_found_on_the_largest_board() {
    for seed in 0..5 {
        let mut rows = true_rows(board(10, 12), 16, &mut random_stream(seed, 0));
        let truth = rows[6].clue;
        rows[6].clue = Clue::new(truth.black + 1, truth.white);
        let found = diagnose(board(10, 12), &rows).unwrap().unwrap();
        let suspect = found.suspects.iter().find(|suspect| suspect.row == 7).unwrap();
        assert!(suspect.could_be.contains(&truth));
    }
}

/// A plain search would try billions of codes here, since only the last places tell.
#[test]
fn guesses_that_are_much_alike_are_diagnosed_on_the_largest_board() {
    let suspects = |rows: &[_]| {
        let found = diagnose(board(10, 12), rows).unwrap().unwrap();
        Vec::from_iter(found.suspects.iter().map(|suspect| suspect.row))
    };
    let first = row("1234567890", 1, 5);
    assert_eq!(suspects(&[first, row("1234567890", 2, 4)]), [1, 2]);
    assert_eq!(suspects(&[first, row("1234567809", 4, 2)]), [1, 2]);
    assert_eq!(suspects(&[first, row("1234567809", 3, 3), row("1234567980", 3, 3)]), [1, 2, 3]);
}

#[test]
fn two_wrong_clues_may_leave_no_suspect() {
    let rows = [row("1111", 0, 1), row("2222", 0, 2)];
    assert_eq!(diagnose(Board::CLASSIC, &rows).unwrap().unwrap().suspects, []);
}

#[test]
fn the_nearest_clues_come_first() {
    let found = diagnose(Board::CLASSIC, &[row("1111", 2, 1)]).unwrap().unwrap();
    assert_eq!(found.suspects[0].could_be[0], Clue::new(2, 0));
}

#[test]
fn rows_of_another_board_are_refused() {
    let error = Error::WrongLength { pegs: 4, given: 5 };
    assert_eq!(diagnose(Board::CLASSIC, &[row("11223", 0, 0)]), Err(error));
    assert_eq!(diagnose(Board::CLASSIC, &[row("1122", 0, 0); 61]), Err(Error::TooManyRows));
}
