//! The computer's players.

#[cfg(feature = "solver")]
mod expert;
mod plain;
mod trader;

use serde::Serialize;
use spillebord_core::{Bot, Level, Random};
use strum::{Display, EnumString, IntoStaticStr};

#[cfg(feature = "solver")]
pub(crate) use expert::Appraiser;
#[cfg(feature = "solver")]
pub use expert::{Hint, Opinion, Verdict, Why, hint, opinion};

use crate::{Action, Money, Position, Trade, View};

/// How many times its printed price customarily buys a deed whose owner has no wish to sell.
const PREMIUM: Money = 3;

pub(crate) const LEVELS: &[Level] = &[
    Level::Easy,
    Level::Medium,
    #[cfg(feature = "solver")]
    Level::Expert,
];

/// One of the game's own bots. It is read from its name or its level: `plain` or `easy`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Display, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(ascii_case_insensitive)]
pub enum Strategy {
    /// Level easy. Buys and builds while it keeps 2,000 kr in hand, and never trades.
    #[strum(to_string = "plain", serialize = "easy")]
    Plain,
    /// Level medium. Like `Plain`, but swaps streets when that completes a group for both sides.
    #[strum(to_string = "trader", serialize = "medium")]
    Trader,
    /// Decides by expected value, and haggles. [`hint`] gives its reasons.
    #[cfg(feature = "solver")]
    #[strum(to_string = "expert")]
    Expert,
}

impl Strategy {
    /// The bot that plays at `level`, if the game has one.
    pub fn of(level: Level) -> Option<Self> {
        match level {
            Level::Easy => Some(Self::Plain),
            Level::Medium => Some(Self::Trader),
            #[cfg(feature = "solver")]
            Level::Expert => Some(Self::Expert),
            _ => None,
        }
    }

    /// The level that it plays at.
    pub fn level(self) -> Level {
        match self {
            Self::Plain => Level::Easy,
            Self::Trader => Level::Medium,
            #[cfg(feature = "solver")]
            Self::Expert => Level::Expert,
        }
    }

    /// What it would do for the seat whose view this is; `None` unless play waits for that seat.
    #[inline(always)]
    pub fn decide(self, view: &View) -> Option<Action> {
        let seat = view.seat().filter(|_| view.must_decide())?;
        Some(match self {
            Self::Plain => plain::decide(view, seat),
            Self::Trader => trader::decide(view, seat),
            #[cfg(feature = "solver")]
            Self::Expert => expert::decide(view, seat),
        })
    }
}

impl Bot<Position> for Strategy {
    #[inline]
    fn choose(&self, view: &View, _: &mut Random) -> Option<Action> {
        self.decide(view)
    }
}

/// The action that proposes the trade, if the rules allow it and it wouldn't be pestering: a
/// second offer to that player in this turn, or the one that they last refused.
fn politely(view: &View, trade: Trade) -> Option<Action> {
    let pesters = view.approached().contains(trade.to)
        || view.refused_by(trade.to).is_some_and(|refused| refused.trade == trade);
    Some(view.proposal(trade.to, trade.give, trade.take))
        .filter(|action| !pesters && view.allows(action))
}
