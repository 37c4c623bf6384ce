use serde::Serialize;

use crate::{Clue, Code};

/// Something that happened. Rows are counted from 1. Only the last event tells the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the fields mean the same in every variant")]
pub enum Event {
    /// A random secret was drawn.
    SecretDrawn,
    /// The maker typed the secret, so the program gives the clues.
    SecretTyped,
    /// The maker has a secret in mind, and gives the clues.
    SecretInMind,
    /// The breaker guessed. A probe is a guess that earlier clues rule out.
    Guessed { row: usize, guess: Code, probe: bool },
    /// The guess got its clue.
    Answered { row: usize, guess: Code, clue: Clue },
    /// An earlier clue was changed.
    Corrected { row: usize, guess: Code, was: Clue, clue: Clue },
    /// No code fits all the clues. The view has the diagnosis.
    Contradiction,
    /// The secret that was revealed shows that this row `was` answered wrongly.
    WrongClue { row: usize, guess: Code, was: Clue, clue: Clue },
    /// The code wasn't broken, and the maker has to show it.
    RevealWanted,
    /// The game is over. An abandoned game has no secret to show.
    Ended { ending: Ending, secret: Option<Code> },
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Ending {
    /// The breaker found the code.
    Broken {
        /// How many guesses it took.
        guesses: usize,
    },
    /// The breaker used every guess.
    OutOfGuesses,
    /// The breaker gave up.
    GaveUp,
    /// The secret that was revealed doesn't fit the clues. The game doesn't count.
    WrongClues,
    /// The maker stopped without showing the secret. The game doesn't count.
    Abandoned,
}
