use spillebord_core::Reason;
use strum::{IntoStaticStr, VariantNames};
use thiserror::Error;

use crate::{Board, Clue, Colour, Rules};

/// Why the rules refuse something. No error repeats a code, which might be a secret.
#[derive(Clone, Debug, PartialEq, Eq, Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Error {
    #[error("a code has 1 to {} pegs", Board::MAX_PEGS)]
    PegsOutOfRange,
    #[error("a board has {} to {} colours", Board::MIN_COLOURS, Board::MAX_COLOURS)]
    ColoursOutOfRange,
    #[error("without repeats, {pegs} pegs need at least as many colours")]
    TooFewColours { pegs: usize },
    #[error("the guess limit is 1 to {}", Rules::MAX_GUESSES)]
    LimitOutOfRange,
    #[error("a match has a breaker, and at most one maker")]
    WrongSeatCount,
    #[error("a code has {pegs} pegs, not {given}")]
    WrongLength { pegs: usize, given: usize },
    #[error("the colours are 1 to {last}")]
    NoSuchColour { last: Colour },
    #[error("a colour may be used only once in this game")]
    RepeatedColour,
    #[error("a clue is two numbers, black and then white, such as 1,2")]
    UnreadableClue,
    #[error("a clue has at most {pegs} marks in all")]
    TooManyMarks { pegs: usize },
    #[error("{clue} can't happen: with all other pegs in place, the last has nowhere to move")]
    LoneWhite { clue: Clue },
    #[error("there is no answered row {0}")]
    NoSuchRow(usize),
    #[error("a game has at most {} rows", Rules::MAX_GUESSES)]
    TooManyRows,
    #[error("no code fits all the clues")]
    NoCodeFits,
    #[error("only the breaker may do that")]
    OnlyBreaker,
    #[error("only the maker may do that")]
    OnlyMaker,
    #[error("that can't be done at this point of the game")]
    NotNow,
    #[error("the game is over")]
    GameOver,
    #[error("the rows and the secret don't belong together")]
    ImpossiblePosition,
}

impl Reason for Error {
    fn reason(&self) -> &'static str {
        self.into()
    }
}
