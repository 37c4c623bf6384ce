//! The crate as its users see it.

#[cfg(feature = "solver")]
mod coach;
mod codes;
mod conformance;
mod diagnosis;
mod play;
#[cfg(feature = "solver")]
mod solver;

use rand::RngExt;
use spillebord_mastermind::{Board, Clue, Code, Random, Row};

fn code(typed: &str) -> Code {
    typed.parse().unwrap()
}

fn board(pegs: usize, colours: usize) -> Board {
    Board::new(pegs, colours, true).unwrap()
}

fn row(guess: &str, black: u8, white: u8) -> Row {
    Row { guess: code(guess), clue: Clue::new(black, white) }
}

/// A board of at most `size` codes, with or without repeats.
fn small_board(size: u64, random: &mut Random) -> Board {
    loop {
        let (pegs, colours) = (random.random_range(1..=10), random.random_range(2..=12));
        match Board::new(pegs, colours, random.random()) {
            Ok(board) if board.size() <= size => return board,
            _ => {}
        }
    }
}

/// Random guesses at a random secret, with their true clues.
fn true_rows(board: Board, count: usize, random: &mut Random) -> Vec<Row> {
    let secret = board.random_code(random);
    let guesses = (0..count).map(|_| board.random_code(random));
    guesses.map(|guess| Row { guess, clue: secret.clue(guess) }).collect()
}

/// The codes that fit, found by trying them all.
fn fitting(board: Board, rows: &[Row]) -> Vec<Code> {
    board.codes().filter(|&code| rows.iter().all(|row| row.fits(code))).collect()
}
