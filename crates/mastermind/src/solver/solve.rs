use serde::Serialize;
use spillebord_core::Reason;
use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};
use thiserror::Error;

use super::bounds::Bounds;
use super::choices::Choices;
use super::greedy::Greedy;
use super::guesses::Guesses;
use super::measure::Measure;
use super::opening::Opening;
use super::pool::Pool;
use super::search::{Task, UNLIMITED};
use super::tree::Tree;
use crate::{Board, Code, Error};

/// A way of choosing guesses. The heuristics choose among all codes; their ties go to a guess
/// that can be the secret, and then to the lowest code.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Strategy {
    /// The fewest guesses in all, by an exact search.
    Optimal,
    /// The guess whose largest part is smallest.
    Knuth,
    /// The guess with the most different clues.
    MostParts,
    /// The guess that leaves the fewest codes on average.
    ExpectedSize,
    /// The guess whose clue holds the most information.
    Entropy,
    /// The exact search, narrowed to the [`Solver::width`] most promising guesses at each turn.
    Search,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: &[Self] = Self::VARIANTS;
}

/// Works out a strategy for every secret of a board.
///
/// ```
/// use spillebord_mastermind::{Board, Solver, Strategy};
///
/// let solution = Solver::new(Board::CLASSIC, Strategy::Optimal).solve()?;
/// assert_eq!((solution.tree.total_guesses(), solution.proven_optimal), (5625, true));
/// # Ok::<(), spillebord_mastermind::SolveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solver {
    /// Which codes there are.
    pub board: Board,
    /// How guesses are chosen.
    pub strategy: Strategy,
    /// The first guess, unless the strategy is to choose it.
    pub first: Option<Code>,
    /// The most guesses that any secret may take.
    pub max_guesses: Option<usize>,
    /// How many guesses [`Strategy::Search`] tries at each turn; at least 1 is.
    pub width: usize,
}

/// A strategy for every secret of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The strategy.
    pub tree: Tree,
    /// Whether no strategy within the guess limit has a lower total, whatever its first guess.
    pub proven_optimal: bool,
}

/// Why a board wasn't solved.
#[derive(Clone, Debug, PartialEq, Eq, Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it")]
pub enum SolveError {
    #[error("the board has {0} codes, and at most {max} can be listed", max = Solver::MAX_CODES)]
    BoardTooLarge(u64),
    #[error("the first guess isn't a code of this board: {0}")]
    BadFirstGuess(Error),
    #[error("this strategy can't break every code within {0} guesses")]
    LimitNotMet(usize),
}

impl Reason for SolveError {
    fn reason(&self) -> &'static str {
        self.into()
    }
}

impl Solver {
    /// The size of the largest board that is solved.
    pub const MAX_CODES: u64 = 4_000_000;
    /// The width unless another is set.
    pub const DEFAULT_WIDTH: usize = 4;

    /// A solver that chooses its own first guess, and has no guess limit.
    pub fn new(board: Board, strategy: Strategy) -> Self {
        Self { board, strategy, first: None, max_guesses: None, width: Self::DEFAULT_WIDTH }
    }

    /// Works out the strategy on rayon's threads. The answer doesn't depend on their number.
    pub fn solve(&self) -> Result<Solution, SolveError> {
        self.solve_with(&|_| ())
    }

    /// The same, and tells `progress` roughly how much is done, from 0 to 1.
    pub fn solve_with(&self, progress: &(dyn Fn(f64) + Sync)) -> Result<Solution, SolveError> {
        let board = self.board;
        if board.size() > Self::MAX_CODES {
            return Err(SolveError::BoardTooLarge(board.size()));
        }
        let first = self.first.map(|first| board.check_code(first));
        let first = first.transpose().map_err(SolveError::BadFirstGuess)?;
        let (pool, choices) = (&Pool::all(board, &[]), &Choices::new(Guesses::all(board), []));
        let (set, limit) = (&pool.ids(), self.max_guesses.unwrap_or(UNLIMITED).min(UNLIMITED));
        let search = |width| {
            let (bounds, task) = (&Bounds::new(pool), Task { set, guesses_left: limit, choices });
            Opening { pool, bounds, task, width }.solve(first, progress)
        };
        let greedy = |measure| {
            let tree = Greedy::new(pool, measure, progress).tree(set, choices, first);
            Some(Solution { tree, proven_optimal: false })
        };
        let solution = match self.strategy {
            Strategy::Optimal => search(None),
            Strategy::Search => search(Some(self.width.max(1))),
            Strategy::Knuth => greedy(Measure::knuth()),
            Strategy::MostParts => greedy(Measure::most_parts(set.len())),
            Strategy::ExpectedSize => greedy(Measure::expected_size(set.len())),
            Strategy::Entropy => greedy(Measure::entropy(set.len())),
        };
        let in_time = |solution: &Solution| solution.tree.max_guesses() <= limit;
        solution.filter(in_time).ok_or(SolveError::LimitNotMet(limit))
    }
}
