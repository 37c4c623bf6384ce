use strum::{IntoStaticStr, VariantNames};
use thiserror::Error;

use crate::{Level, MAX_SAVE_BYTES, Name, Seat};

/// An error with an identifier that programs can rely on.
pub trait Reason: std::error::Error {
    /// A stable, untranslated identifier in kebab case.
    fn reason(&self) -> &'static str;
}

/// Why a match refused something, whatever the game.
#[derive(Clone, Debug, PartialEq, Eq, Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Refusal {
    #[error("a name can't be empty")]
    EmptyName,
    #[error("a name has at most {} characters", Name::MAX_CHARS)]
    LongName,
    #[error("two players are called {0}")]
    SameName(Name),
    #[error("this game has no {0} bot")]
    NoSuchLevel(Level),
    #[error("there is no seat {0}")]
    NoSuchSeat(Seat),
    #[error("a die shows 1 to 6")]
    NoSuchFace,
    #[error("play isn't waiting for this seat's dice")]
    DiceNotWanted,
    #[error("{0} dice were thrown")]
    WrongDiceCount(usize),
    #[error("that is only for games with real dice")]
    NeedsRealDice,
    #[error("play isn't waiting for this seat's decision")]
    NothingToDecide,
    #[error("a bot plays this seat")]
    NotYourTurn,
    #[error("seats can't change after the end")]
    SeatsAreFinal,
    #[error("hints are switched off at this table")]
    HintsOff,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("another player has decided since")]
    OtherHasDecided,
    #[error("dice, a card or a clue have been seen since")]
    AlreadyRevealed,
    #[error("a game with a hidden code can be shared only when it is over")]
    HoldsSecret,
}

impl Reason for Refusal {
    fn reason(&self) -> &'static str {
        self.into()
    }
}

/// Why a match refused something: its own reason, or the game's.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum MatchError<E> {
    /// The rules of the game forbid it.
    #[error(transparent)]
    Rule(E),
    /// No game allows it.
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl<E: Reason> Reason for MatchError<E> {
    fn reason(&self) -> &'static str {
        match self {
            Self::Rule(error) => error.reason(),
            Self::Refused(refusal) => refusal.reason(),
        }
    }
}

/// Why a saved game can't be opened. `E` says what is wrong with a well-formed one.
#[derive(Clone, Debug, PartialEq, Eq, Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it")]
pub enum LoadError<E> {
    #[error("a saved game has at most {MAX_SAVE_BYTES} bytes")]
    SaveTooLarge,
    #[error("the saved game is cut short")]
    SaveTruncated,
    #[error("this is not a saved game")]
    NotASave,
    #[error("the saved game is damaged: {detail}")]
    SaveDamaged { line: usize, detail: String },
    #[error("the game was saved by a newer version, in format {0}")]
    SaveTooNew(u64),
    #[error("this is a saved game of {0:?}")]
    OtherGame(String),
    #[error("the saved game is impossible: {0}")]
    SaveImpossible(E),
}

impl<E: std::error::Error> Reason for LoadError<E> {
    fn reason(&self) -> &'static str {
        self.into()
    }
}
