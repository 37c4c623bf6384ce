use serde::{Deserialize, Serialize};
use spillebord_core::Seat;

use crate::{Clue, Code};

/// The seat that breaks the code.
pub const BREAKER: Seat = 0;
/// The seat that makes the code. Without it, the code is random.
pub const MAKER: Seat = 1;

/// A seat's decision. Rows are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the fields mean the same in every variant")]
pub enum Action {
    /// The breaker tries a code.
    Guess { code: Code },
    /// The breaker stops trying.
    GiveUp,
    /// The maker types the secret, and the clues are given for them. In mid-game this puts
    /// right the clues so far, and play goes on.
    TypeSecret { code: Code },
    /// The maker keeps the secret in their head, and will give the clues.
    KeepInMind,
    /// The maker answers the last guess.
    GiveClue { clue: Clue },
    /// The maker changes an earlier clue. Later rows stay.
    Correct { row: usize, clue: Clue },
    /// The maker shows the secret that they had in mind, which ends the game.
    Reveal { code: Code },
    /// The maker ends the game without showing the secret. It doesn't count.
    Abandon,
}

/// An [`Action`] without its details: what a [`View`](crate::View) offers.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "each is the action of the same name")]
pub enum ActionKind {
    Guess,
    GiveUp,
    TypeSecret,
    KeepInMind,
    GiveClue,
    Correct,
    Reveal,
    Abandon,
}

impl Action {
    /// What kind of action this is.
    pub fn kind(&self) -> ActionKind {
        match self {
            Self::Guess { .. } => ActionKind::Guess,
            Self::GiveUp => ActionKind::GiveUp,
            Self::TypeSecret { .. } => ActionKind::TypeSecret,
            Self::KeepInMind => ActionKind::KeepInMind,
            Self::GiveClue { .. } => ActionKind::GiveClue,
            Self::Correct { .. } => ActionKind::Correct,
            Self::Reveal { .. } => ActionKind::Reveal,
            Self::Abandon => ActionKind::Abandon,
        }
    }
}

impl ActionKind {
    /// The seat whose action this is.
    pub fn seat(self) -> Seat {
        if matches!(self, Self::Guess | Self::GiveUp) { BREAKER } else { MAKER }
    }
}

/// What chance decides: the secret, when nobody makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Chance {
    /// The code to break.
    pub secret: Code,
}
