//! Putting right what is written on a pad, as one would on paper.

use serde::{Deserialize, Serialize};
use spillebord_core::Seat;

use crate::{Categories, Category, Choice, Error, Order, Pad, Rules};

/// A written score that is changed, or moved to another box. Later turns stay as they are.
///
/// ```
/// use spillebord_yatzy::Category::{Fours, Threes};
/// use spillebord_yatzy::{Correction, Game, Player, Rules, Setup};
///
/// let setup = Setup::new(Rules::default(), vec![Player::person("Ada")?]);
/// let mut game = Game::with_setup(Setup { real_dice: true, ..setup })?;
/// game.write(Fours, 12)?;
/// game.correct(0, Correction { to: Some(Threes), ..Correction::new(0, Fours, 9) })?;
/// assert!(game.view().pads()[0].entries().eq([(Threes, 9)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Correction {
    /// The seat whose pad it is.
    pub pad: Seat,
    /// The filled box that is wrong.
    #[serde(rename = "box")]
    pub category: Category,
    /// The box that the turn belongs in, if that is another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<Category>,
    /// The turn's right score, in the box where it ends up.
    pub score: u16,
    /// If the other box is filled too, the two turns change places. This is then the other
    /// turn's score, in the box that was wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exchanged: Option<u16>,
}

/// One turn's entry, before and after a correction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Amendment {
    /// What was written.
    pub was: Choice,
    /// What is written instead.
    pub now: Choice,
}

impl Correction {
    /// Another score in the same box.
    pub fn new(pad: Seat, category: Category, score: u16) -> Self {
        Self { pad, category, to: None, score, exchanged: None }
    }
}

impl Amendment {
    /// What a correction with these amendments makes of an entry on the same pad.
    pub fn follow(amendments: &[Self], entry: Choice) -> Choice {
        amendments.iter().find(|amended| amended.was == entry).map_or(entry, |amended| amended.now)
    }
}

impl Rules {
    /// The other boxes that a correction may move a score to: those that keep the order of play.
    pub fn movable_to(self, category: Category) -> Categories {
        let peers = match self.order() {
            _ if !self.categories().contains(category) => Categories::NONE,
            Order::Free => self.categories(),
            Order::Forced => Categories::NONE,
            Order::UpperFirst if category.is_upper() => self.categories().upper(),
            Order::UpperFirst => self.categories().lower(),
        };
        peers.except(Categories::NONE.with(category))
    }

    /// Says why a score may not be moved from one box to another, if so.
    pub fn check_move(self, from: Category, to: Category) -> Result<(), Error> {
        self.check_on_sheet(to)?;
        let is_allowed = from == to || self.movable_to(from).contains(to);
        is_allowed.then_some(()).ok_or(Error::MoveOutOfOrder { sheet: self.sheet(), to })
    }
}

impl Pad {
    /// What is written in a box that is to be corrected.
    pub fn entry(&self, category: Category) -> Result<Choice, Error> {
        self.rules().check_on_sheet(category)?;
        let empty = Error::BoxEmpty { sheet: self.rules().sheet(), category };
        Ok(Choice { category, score: self.get(category).ok_or(empty)? })
    }

    /// Makes a correction, and returns the entry that it changed, or the two of an exchange.
    pub(crate) fn correct(&mut self, correction: Correction) -> Result<Vec<Amendment>, Error> {
        let amendments = self.amendments(correction)?;
        for Amendment { now, .. } in &amendments {
            self.rules().check_score(now.category, now.score)?;
        }
        amendments.iter().for_each(|Amendment { was, .. }| self.erase(was.category));
        amendments
            .iter()
            .for_each(|Amendment { now, .. }| self.write(now.category, now.score as u8));
        Ok(amendments)
    }

    fn amendments(&self, correction: Correction) -> Result<Vec<Amendment>, Error> {
        let Correction { category: from, to, score, exchanged, .. } = correction;
        let (to, sheet) = (to.unwrap_or(from), self.rules().sheet());
        let first = Amendment { was: self.entry(from)?, now: Choice { category: to, score } };
        self.rules().check_move(from, to)?;
        match (self.entry(to).ok().filter(|_| to != from), exchanged) {
            (None, None) if first.was == first.now => Err(Error::NothingCorrected),
            (None, None) => Ok(vec![first]),
            (None, Some(_)) => Err(Error::NothingToExchange),
            (Some(_), None) => Err(Error::BoxFilled { sheet, category: to }),
            (Some(was), Some(score)) => {
                Ok(vec![first, Amendment { was, now: Choice { category: from, score } }])
            }
        }
    }
}
