//! Finds the codes that fit some clues, without listing the board.
//!
//! Backtracking settles nearly every question at once, but guesses that are much alike can cost it
//! billions of steps. Meeting in the middle never takes long, and is never instant. So the first is
//! given a few steps, and then the second takes over. Both are exact.

mod backtrack;
mod halves;
mod tally;

use std::{convert::Infallible, ops::ControlFlow};

pub(crate) use self::backtrack::Fitter;
use self::halves::Halves;
use crate::{Board, Clue, Code, Row};

/// The steps that backtracking is given.
const QUICK_STEPS: u64 = 200_000;

/// Whether some code fits all of `rows`, which are checked ones.
pub(crate) fn any_fits(board: Board, rows: &[Row]) -> bool {
    Inquiry::new(board).any_fits(rows)
}

/// The codes that fit, or `most` of them, however hard they are to find.
pub(crate) fn some_codes(board: Board, rows: &[Row], most: usize) -> Vec<Code> {
    Halves::new(board, rows, None).codes(most)
}

/// Asks questions about rows of one board, and keeps count of the work.
pub(crate) struct Inquiry {
    board: Board,
    work: u64,
}

impl Inquiry {
    pub(crate) fn new(board: Board) -> Self {
        Self { board, work: 0 }
    }

    /// The work so far, in steps of backtracking or what takes about as long.
    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    pub(crate) fn any_fits(&mut self, rows: &[Row]) -> bool {
        self.quickly(rows, &mut ControlFlow::Break).map_or_else(
            || self.by_halves(rows, None, |halves| !halves.codes(1).is_empty()),
            |search| search.is_break(),
        )
    }

    /// The clues that `guess` gets from the codes that fit, lowest first.
    pub(crate) fn clues(&mut self, rows: &[Row], guess: Code) -> Vec<Clue> {
        let mut clues = ClueSet::default();
        if self.quickly(rows, &mut taking(|code: Code| clues.insert(code.clue(guess)))).is_none() {
            self.by_halves(rows, Some(guess), |halves| halves.add_clues(guess, &mut clues));
        }
        self.board.clues().filter(|&clue| clues.contains(clue)).collect()
    }

    /// `None` if backtracking runs out of steps.
    fn quickly<B>(
        &mut self,
        rows: &[Row],
        visit: &mut impl Visit<Code, B>,
    ) -> Option<ControlFlow<B>> {
        let fitter = Fitter::new(self.board, rows).within(QUICK_STEPS);
        let search = fitter.each_code(visit);
        self.work += fitter.steps();
        (!fitter.gave_up()).then_some(search)
    }

    fn by_halves<T>(
        &mut self,
        rows: &[Row],
        guess: Option<Code>,
        ask: impl FnOnce(&Halves) -> T,
    ) -> T {
        let halves = Halves::new(self.board, rows, guess);
        let answer = ask(&halves);
        self.work += halves.work();
        answer
    }
}

/// For each sum of black and white, a bit for each number of blacks.
#[derive(Default)]
struct ClueSet([u16; Board::MAX_PEGS + 1]);

impl ClueSet {
    fn insert(&mut self, clue: Clue) {
        self.0[clue.marks()] |= 1 << clue.black;
    }

    fn contains(&self, clue: Clue) -> bool {
        self.0[clue.marks()] >> clue.black & 1 == 1
    }
}

/// A visitor that hands everything to `take`, and never breaks off.
pub(crate) fn taking<T>(mut take: impl FnMut(T)) -> impl Visit<T, Infallible> {
    move |found| {
        take(found);
        ControlFlow::Continue(())
    }
}

/// Is shown each thing that a search finds, and may break it off.
pub(crate) trait Visit<T, B>: FnMut(T) -> ControlFlow<B> {}

impl<T, B, F: FnMut(T) -> ControlFlow<B>> Visit<T, B> for F {}

#[cfg(test)]
pub(crate) mod tests {
    use rand::{RngExt, seq::IteratorRandom};
    use spillebord_core::{Random, random_stream};

    use super::*;

    /// Guesses that are much alike, on ten pegs of twelve colours. No code fits them.
    pub(crate) fn hard_rows() -> (Board, Vec<Row>) {
        let board = Board::new(10, 12, true).unwrap();
        let read = |row: &str| {
            let (guess, clue) = row.split_once('=').unwrap();
            Row { guess: board.read_code(guess).unwrap(), clue: board.read_clue(clue).unwrap() }
        };
        let rows = "1574263890=2,4 1234567809=3,3 1634527089=3,3 1324567089=1,5 \
                    0534267891=0,6 7534260891=1,5 1734526089=3,3 2574163890=1,5";
        (board, rows.split(' ').map(read).collect())
    }

    /// A board that can be listed, and a few rows, of which the last may be wrong.
    fn any_rows(random: &mut Random) -> (Board, Vec<Row>) {
        let any = |_| {
            Board::new(random.random_range(1..=10), random.random_range(2..=12), random.random())
        };
        let board = (0..).flat_map(any).find(|board| board.size() <= 60_000).unwrap();
        let (secret, count) = (board.random_code(random), random.random_range(0..5));
        let guesses = (0..count).map(|_| board.random_code(random));
        let mut rows = Vec::from_iter(guesses.map(|guess| Row { guess, clue: secret.clue(guess) }));
        if let Some(last) = rows.last_mut().filter(|_| random.random_bool(0.3)) {
            last.clue = board.clues().choose(random).unwrap();
        }
        (board, rows)
    }

    #[test]
    fn both_searches_agree_with_trying_every_code() {
        for seed in 0..400 {
            let random = &mut random_stream(seed, 0);
            let (board, rows) = any_rows(random);
            let fits = |&code: &Code| rows.iter().all(|row| row.fits(code));
            let fitting = Vec::from_iter(board.codes().filter(fits));
            let mut backtracked = Vec::new();
            let _ = Fitter::new(board, &rows).each_code(&mut taking(|code| backtracked.push(code)));
            for mut found in [backtracked, some_codes(board, &rows, usize::MAX)] {
                found.sort();
                assert_eq!(found, fitting, "{board:?} {rows:?}");
            }
            let (guess, mut found, mut clues) =
                (board.random_code(random), ClueSet::default(), ClueSet::default());
            Halves::new(board, &rows, Some(guess)).add_clues(guess, &mut found);
            fitting.iter().for_each(|code| clues.insert(code.clue(guess)));
            assert_eq!(found.0, clues.0, "{board:?} {rows:?} {guess}");
        }
    }

    #[test]
    fn a_hard_verdict_takes_little_work() {
        let (board, rows) = hard_rows();
        for (rows, fits) in [(&rows[..], false), (&rows[..4], true)] {
            let mut inquiry = Inquiry::new(board);
            assert_eq!(inquiry.any_fits(rows), fits);
            assert!(inquiry.work() < 3_000_000, "{}", inquiry.work());
        }
    }
}
