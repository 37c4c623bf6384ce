//! What a player can do, and what comes of it.

use serde::{Deserialize, Serialize};
use spillebord_core::{Seat, Standing};

use crate::{Amendment, Category, Correction, Dice, Hold};

/// A player's decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Action {
    /// Rolls the dice that aren't held.
    Roll {
        /// The dice that stay; none in a turn's first roll.
        #[serde(default)]
        hold: Hold,
    },
    /// Ends the turn by filling a box with what the dice score in it.
    Score {
        /// The box.
        #[serde(rename = "box")]
        category: Category,
    },
    /// With real dice, at any point of the turn: says how the dice lie after the last roll.
    FinalDice {
        /// All the dice.
        dice: Dice,
    },
    /// With real dice, at any point of the turn: ends it by writing in a box, as on paper.
    Write {
        /// The box.
        #[serde(rename = "box")]
        category: Category,
        /// One of the box's possible scores.
        score: u16,
    },
    /// With real dice, from any seat and at any time, also after the end: corrects any pad.
    Correct(Correction),
}

impl Action {
    /// The roll that holds nothing, with which a turn begins.
    pub const ROLL: Self = Self::Roll { hold: Hold::NONE };

    /// The seat whose game this is part of, when `by` takes it.
    pub fn concerns(self, by: Seat) -> Seat {
        if let Self::Correct(correction) = self { correction.pad } else { by }
    }
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Event {
    /// A player chose to roll again, and `kept` these dice, which lie in the places `hold`.
    Held { seat: Seat, hold: Hold, kept: Dice },
    /// The dice fell. `dice` are all of them, in table order; those in `hold` didn't move.
    Rolled { seat: Seat, dice: Dice, hold: Hold, rolls_left: u8 },
    /// A player with real dice told how they lay after the last roll.
    FinalDice { seat: Seat, dice: Dice },
    /// A box was filled, which ends the turn.
    Scored {
        seat: Seat,
        #[serde(rename = "box")]
        category: Category,
        score: u16,
    },
    /// The upper sum reached the bonus.
    BonusEarned { seat: Seat, bonus: u16 },
    /// The player in the seat `by` corrected an entry on the pad of `seat`, or exchanged two.
    Corrected { seat: Seat, by: Seat, amendments: Vec<Amendment> },
    /// A correction took the upper sum below the bonus.
    BonusLost { seat: Seat, bonus: u16 },
    /// The last box was filled, or a pad was corrected after that. The standings have the
    /// winners first.
    GameOver { standings: Vec<Standing> },
}
