//! The dice during one turn.

use serde::{Deserialize, Serialize};

use crate::{Dice, Error, Hold, Rules};

/// How many rolls a turn has.
pub const ROLLS: u8 = 3;

/// The dice during one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Turn {
    /// In table order; none until the first roll has fallen.
    pub dice: Dice,
    /// The dice that stayed in the latest roll.
    pub hold: Hold,
    /// Rolls that haven't fallen yet.
    pub rolls_left: u8,
    /// Whether the other dice are thrown, and play waits to hear how they fell.
    pub thrown: bool,
}

impl Turn {
    pub const START: Self =
        Self { dice: Dice::NONE, hold: Hold::NONE, rolls_left: ROLLS, thrown: false };

    /// The turn that has come to rest on `dice`.
    pub fn ended(rules: Rules, dice: Dice) -> Result<Self, Error> {
        rules.check_dice_count(dice.len())?;
        Ok(Self { dice, rolls_left: 0, ..Self::START })
    }

    /// The dice, when there is a decision to make about them.
    pub fn at_rest(self) -> Result<Dice, Error> {
        match self {
            Self { thrown: true, .. } => Err(Error::AwaitingDice),
            Self { rolls_left: ROLLS, .. } => Err(Error::NotRolled),
            Self { dice, .. } => Ok(dice),
        }
    }

    /// How many dice are in the air.
    pub fn in_the_air(self, rules: Rules) -> Option<usize> {
        self.thrown.then(|| rules.dice() - self.hold.len())
    }

    /// The turn once the dice outside `hold` are thrown.
    pub fn throw(self, hold: Hold) -> Result<Self, Error> {
        if self != Self::START || !hold.is_empty() {
            let dice = self.at_rest()?;
            if self.rolls_left == 0 {
                return Err(Error::NoRollsLeft);
            }
            check_hold(dice, hold)?;
        }
        Ok(Self { hold, thrown: true, ..self })
    }

    /// The turn once `fallen` have taken the free places, from the left.
    pub fn land(self, rules: Rules, fallen: Dice) -> Result<Self, Error> {
        let wanted = self.in_the_air(rules).ok_or(Error::DiceNotWanted)?;
        if fallen.len() != wanted {
            return Err(Error::WrongDiceCount { wanted, given: fallen.len() });
        }
        let mut fallen = fallen.iter();
        let die_in = |place| match self.hold.contains(place) {
            true => self.dice.get(place),
            false => fallen.next(),
        };
        let dice = Dice::gather((0..rules.dice()).filter_map(die_in).copied());
        Ok(Self { dice, rolls_left: self.rolls_left - 1, thrown: false, ..self })
    }

    /// Whether play can lead here.
    pub fn is_possible(self, rules: Rules) -> bool {
        if self.rolls_left >= ROLLS {
            return Self { thrown: false, ..self } == Self::START;
        }
        let rolled_again = self.thrown || self.rolls_left < ROLLS - 1;
        self.dice.len() == rules.dice()
            && check_hold(self.dice, self.hold).is_ok()
            && (rolled_again || self.hold.is_empty())
            && !(self.thrown && self.rolls_left == 0)
    }
}

fn check_hold(dice: Dice, hold: Hold) -> Result<(), Error> {
    match hold.places().find(|&place| place >= dice.len()) {
        Some(place) => Err(Error::NoSuchDie(place)),
        None if hold.len() == dice.len() => Err(Error::NothingToRoll),
        None => Ok(()),
    }
}
