use serde::{Deserialize, Serialize};
use spillebord_core::Seat;

use crate::{Field, Fields, Money};

/// What one side of a trade hands over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Bundle {
    /// Kroner.
    pub cash: Money,
    /// Deeds, each with its loan if it is mortgaged.
    pub deeds: Fields,
    /// Pardon cards.
    pub pardons: u8,
}

impl Bundle {
    /// One deed and nothing else.
    pub fn deed(field: Field) -> Self {
        Self { deeds: Fields::of(field), ..Self::default() }
    }

    /// Whether it holds nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// A trade, as the one who proposes it sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Trade {
    /// Who proposes it.
    pub from: Seat,
    /// Who is asked.
    pub to: Seat,
    /// What the proposer hands over.
    pub give: Bundle,
    /// What the proposer gets.
    pub take: Bundle,
}

impl Trade {
    /// The same trade, as the other side sees it.
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, give: self.take, take: self.give }
    }

    /// The trade with `seat` as the proposer, if `seat` is one of its sides.
    pub fn seen_by(self, seat: Seat) -> Option<Self> {
        [self, self.reversed()].into_iter().find(|trade| trade.from == seat)
    }

    /// A trade of deeds in which the proposer also pays `cash`, or is paid if that is negative.
    pub(crate) fn of_deeds(from: Seat, to: Seat, give: Fields, take: Fields, cash: Money) -> Self {
        let bundle = |deeds| Bundle { deeds, ..Bundle::default() };
        Self { from, to, give: bundle(give), take: bundle(take) }.priced(cash)
    }

    /// What the proposer pays, less what the other side does.
    #[cfg(feature = "solver")]
    pub(crate) fn price(&self) -> Money {
        self.give.cash - self.take.cash
    }

    /// The trade with no other cash than the `price` that the proposer pays, or is paid.
    pub(crate) fn priced(mut self, price: Money) -> Self {
        (self.give.cash, self.take.cash) = (price.max(0), (-price).max(0));
        self
    }
}

/// A trade that waits for its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Offer {
    /// What is proposed.
    pub trade: Trade,
    /// How many counter-offers have led to it.
    pub counters: u8,
}

/// A trade that was declined or countered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Refused {
    /// What was proposed.
    pub trade: Trade,
    /// When.
    pub round: u32,
}
