//! A decision to be made, and the ways of making it.

use serde::{Deserialize, Serialize};

use crate::hand::Hand;
use crate::solver::{Lattice, Outcome, Plan, Scalars, State, upper_sums};
use crate::{Action, Categories, Category, Choice, Dice, Error, ROLLS, Rules, View};

/// What can be done with the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Play {
    /// Keeps the dice with these faces, and rolls the others.
    #[serde(rename = "keep")]
    Keep(Dice),
    /// Fills a box.
    #[serde(rename = "box")]
    Fill(Category),
}

/// A decision that can come up in play: the dice, the rolls left and what is on the pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Situation {
    #[serde(skip)]
    rules: Rules,
    dice: Dice,
    rolls_left: u8,
    used: Categories,
    upper_sum: u16,
}

impl Situation {
    /// Checks that play can lead to `dice` with the `used` boxes filled, of which the upper ones
    /// add up to `upper_sum`.
    pub fn new(
        rules: Rules,
        dice: Dice,
        rolls_left: u8,
        used: Categories,
        upper_sum: u16,
    ) -> Result<Self, Error> {
        rules.check_dice_count(dice.len())?;
        if rolls_left >= ROLLS {
            return Err(Error::RollsLeftOutOfRange);
        }
        // Top to bottom is allowed in every order of play.
        used.iter().try_fold(Categories::NONE, |before, category| {
            rules.check_fillable(before, category).map(|()| before.with(category))
        })?;
        if rules.fillable(used).is_empty() {
            return Err(Error::GameOver);
        }
        if !upper_sums(rules, used).any(|sum| sum == upper_sum) {
            return Err(Error::ImpossibleUpperSum(upper_sum));
        }
        Ok(Self { rules, dice, rolls_left, used, upper_sum })
    }

    /// The variant being played.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The dice, in table order.
    pub fn dice(&self) -> Dice {
        self.dice
    }

    /// How many more times the dice may be rolled.
    pub fn rolls_left(&self) -> u8 {
        self.rolls_left
    }

    /// The sum above the line.
    pub fn upper_sum(&self) -> u16 {
        self.upper_sum
    }

    /// The boxes that the turn may end in.
    pub fn fillable(&self) -> Categories {
        self.rules.fillable(self.used)
    }

    /// What the dice would score in each fillable box, top to bottom.
    pub fn choices(&self) -> Vec<Choice> {
        self.rules.choices(self.fillable(), Hand::of(&self.dice)).collect()
    }

    /// The action that makes a play with these dice, or why the play isn't allowed.
    pub fn action(&self, play: Play) -> Result<Action, Error> {
        match play {
            Play::Fill(category) => {
                self.rules.check_fillable(self.used, category)?;
                Ok(Action::Score { category })
            }
            Play::Keep(_) if self.rolls_left == 0 => Err(Error::NoRollsLeft),
            Play::Keep(faces) => match self.dice.hold_faces(&faces)? {
                hold if hold.len() == self.dice.len() => Err(Error::NothingToRoll),
                hold => Ok(Action::Roll { hold }),
            },
        }
    }

    /// The play that an action makes with these dice; `None` for a report on real dice.
    pub fn play(&self, action: Action) -> Option<Play> {
        match action {
            Action::Roll { hold } => Some(Play::Keep(self.dice.kept(hold).sorted())),
            Action::Score { category } => Some(Play::Fill(category)),
            Action::FinalDice { .. } | Action::Write { .. } | Action::Correct(_) => None,
        }
    }

    pub(crate) fn state(&self) -> State {
        State { used: self.used, upper_sum: self.upper_sum }
    }

    /// Every play that ends the turn in one of `boxes`, with its mean `worth` if the rest of the
    /// turn is played for that. The boxes come first, then the holds from the largest.
    pub(crate) fn weigh(
        &self,
        boxes: Categories,
        worth: impl Fn(Choice) -> f64,
    ) -> Vec<(Play, f64)> {
        let (hand, lattice) = (Hand::of(&self.dice), Lattice::of(self.rules));
        let fills = self.rules.choices(boxes, hand);
        let mut plays = Vec::with_capacity(boxes.len() + (1 << self.dice.len()));
        plays.extend(fills.map(|choice| (Play::Fill(choice.category), worth(choice))));
        if self.rolls_left > 0 {
            let worth = |&Outcome { category, score, .. }: &_| worth(Choice { category, score });
            let mut plan = Plan::fill(self.rules, Scalars::new(), boxes, worth);
            plan.step_back(self.rolls_left);
            let holds = lattice.within(hand).into_iter().rev().skip(1);
            plays.extend(
                holds.map(|h| (Play::Keep(lattice.holds[h.index()].dice()), plan.value(h))),
            );
        }
        plays
    }
}

impl View<'_> {
    /// The decision that the player on turn faces; `None` until the dice have been rolled.
    pub fn situation(&self) -> Option<Situation> {
        let (State { used, upper_sum }, dice) = (State::of(self.pad_on_turn()?), self.at_rest()?);
        Some(Situation {
            rules: self.rules(),
            dice,
            rolls_left: self.rolls_left(),
            used,
            upper_sum,
        })
    }
}
