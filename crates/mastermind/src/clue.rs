use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Code;

/// The answer to a guess, written `BLACK,WHITE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Clue {
    /// Pegs of the right colour in the right place.
    #[cfg_attr(feature = "schema", schemars(range(max = crate::Board::MAX_PEGS)))]
    pub black: u8,
    /// Pegs of the right colour in another place, each counted once.
    #[cfg_attr(feature = "schema", schemars(range(max = crate::Board::MAX_PEGS)))]
    pub white: u8,
}

impl Clue {
    /// So many black and white marks.
    pub const fn new(black: u8, white: u8) -> Self {
        Self { black, white }
    }

    /// Black and white together, which depends only on how many pegs there are of each colour.
    pub fn marks(self) -> usize {
        usize::from(self.black) + usize::from(self.white)
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{},{}", self.black, self.white))
    }
}

/// A guess and the clue that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Row {
    /// What was guessed.
    pub guess: Code,
    /// What was answered.
    pub clue: Clue,
}

impl Row {
    /// Whether `code` could be the secret, as far as this row tells.
    pub fn fits(&self, code: Code) -> bool {
        code.clue(self.guess) == self.clue
    }

    /// Whether the clue says that the guess is the secret.
    pub fn wins(&self) -> bool {
        usize::from(self.clue.black) == self.guess.pegs().len()
    }
}

/// The first of `rows`, counted from 1, that rules out `code`.
pub(crate) fn ruled_out_by(rows: &[Row], code: Code) -> Option<usize> {
    rows.iter().position(|row| !row.fits(code)).map(|index| index + 1)
}
