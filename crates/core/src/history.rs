use serde::{Deserialize, Serialize};

use crate::{Position, Refusal, Seat, Sink};

/// One step of a game, and who or what took it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "by", rename_all = "kebab-case", bound = "")]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(
        rename = "Entry",
        bound = "P::Action: schemars::JsonSchema, P::Chance: schemars::JsonSchema"
    )
)]
#[expect(missing_docs, reason = "the fields mean the same in every variant")]
pub enum Entry<P: Position> {
    /// A person's decision.
    Person { seat: Seat, action: P::Action },
    /// A bot's decision.
    Bot { seat: Seat, action: P::Action },
    /// Real dice, typed in for a seat.
    RealDice { seat: Seat, chance: P::Chance },
    /// Dice, a card or a secret from the generator.
    Generator { chance: P::Chance },
}

impl<P: Position> Entry<P> {
    /// Takes this step in `position`.
    pub fn apply(
        &self,
        position: &mut P,
        events: &mut impl Sink<P::Event>,
    ) -> Result<(), P::Error> {
        match self {
            Self::Person { seat, action } | Self::Bot { seat, action } => {
                position.act(*seat, action, events)
            }
            Self::RealDice { chance, .. } | Self::Generator { chance } => {
                position.resolve(chance, events)
            }
        }
    }

    /// The seat and its decision, unless this step is chance.
    pub fn decision(&self) -> Option<(Seat, &P::Action)> {
        match self {
            Self::Person { seat, action } | Self::Bot { seat, action } => Some((*seat, action)),
            Self::RealDice { .. } | Self::Generator { .. } => None,
        }
    }

    /// Whether this step, taken in `before`, shows something that can't be unseen. A card at a
    /// table with real dice doesn't count: after an undo the same card comes again.
    pub(crate) fn reveals(&self, before: &P, real_dice: bool) -> bool {
        before.has_secret() || (matches!(self, Self::Generator { .. }) && !real_dice)
    }

    fn entered_by(&self) -> Option<Seat> {
        match self {
            Self::Person { seat, .. } | Self::RealDice { seat, .. } => Some(*seat),
            Self::Bot { .. } | Self::Generator { .. } => None,
        }
    }
}

/// The last step that a person entered, by index and seat.
pub(crate) fn last_entered<P: Position>(steps: &[Entry<P>]) -> Result<(usize, Seat), Refusal> {
    let mut newest_first = steps.iter().enumerate().rev();
    newest_first
        .find_map(|(index, step)| Some((index, step.entered_by()?)))
        .ok_or(Refusal::NothingToUndo)
}
