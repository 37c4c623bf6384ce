use serde::{Deserialize, Serialize};

use crate::{Board, Error};

/// A board and a guess limit, checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "Options", into = "Options")]
pub struct Rules {
    board: Board,
    max_guesses: usize,
}

/// Rules as flags, forms and files give them, before they are checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// How long a code is: 1 to 10.
    pub pegs: usize,
    /// How many colours there are: 2 to 12.
    #[serde(alias = "colors")]
    pub colours: usize,
    /// Neither the secret nor a guess may use a colour twice.
    pub no_repeats: bool,
    /// The guess limit. Without it: pegs plus colours, and at least 10.
    pub max_guesses: Option<usize>,
}

impl Rules {
    /// The highest guess limit.
    pub const MAX_GUESSES: usize = 60;

    /// The board with its usual guess limit: pegs plus colours, and at least 10.
    pub fn new(board: Board) -> Self {
        Self { board, max_guesses: (board.pegs() + board.colours()).max(10) }
    }

    /// The same board with another guess limit.
    pub fn with_max_guesses(self, max_guesses: usize) -> Result<Self, Error> {
        match max_guesses {
            1..=Self::MAX_GUESSES => Ok(Self { max_guesses, ..self }),
            _ => Err(Error::LimitOutOfRange),
        }
    }

    /// Which codes there are.
    pub fn board(self) -> Board {
        self.board
    }

    /// How many guesses the breaker has.
    pub fn max_guesses(self) -> usize {
        self.max_guesses
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Board::CLASSIC)
    }
}

impl Default for Options {
    fn default() -> Self {
        let board = Board::CLASSIC;
        Self { pegs: board.pegs(), colours: board.colours(), no_repeats: false, max_guesses: None }
    }
}

impl TryFrom<Options> for Rules {
    type Error = Error;

    fn try_from(options: Options) -> Result<Self, Error> {
        let rules = Self::new(Board::new(options.pegs, options.colours, !options.no_repeats)?);
        options.max_guesses.map_or(Ok(rules), |limit| rules.with_max_guesses(limit))
    }
}

impl From<Rules> for Options {
    fn from(Rules { board, max_guesses }: Rules) -> Self {
        Self {
            pegs: board.pegs(),
            colours: board.colours(),
            no_repeats: !board.repeats(),
            max_guesses: Some(max_guesses),
        }
    }
}
