//! What a seat may do now.

use std::ops::RangeInclusive;

use serde::Serialize;
use spillebord_core::{Position as _, Seat, Waiting};

use super::View;
use crate::{Action, Bundle, Error, Field, Fields, Money, Phase, Rules, Seats, Tax, When};

/// Everything that a seat may do now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Choices {
    /// The actions that can be sent as they stand.
    pub actions: Vec<Action>,
    /// What the seat may bid, in its turn at an auction.
    pub bids: Option<RangeInclusive<Money>>,
    /// Whom the seat may make an offer, or a counter-offer if one is open.
    pub partners: Seats,
    /// What the seat and its partners could each put into a trade.
    pub tradable: Vec<Tradable>,
}

/// The most that a player could put into a trade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tradable {
    /// The player.
    pub seat: Seat,
    /// Any part of this.
    pub bundle: Bundle,
}

impl View<'_> {
    /// Whether play waits for this seat's decision.
    #[inline]
    pub fn must_decide(&self) -> bool {
        self.seat.is_some_and(|seat| self.position.waiting() == Waiting::Seat(seat))
    }

    /// Whether this seat may take the action now, and if not, why.
    #[inline]
    pub fn check(&self, action: &Action) -> Result<(), Error> {
        self.position.check(self.seat.ok_or(Error::NotPlaying)?, action)
    }

    /// Whether this seat may take the action now.
    #[inline]
    pub fn allows(&self, action: &Action) -> bool {
        self.check(action).is_ok()
    }

    /// Every action that this seat may take now, except for offers and all bids but the lowest.
    /// Those that answer the decision at hand come first, and leaving and stopping last.
    pub fn actions(&self) -> Vec<Action> {
        use Action::*;
        let lowest_bid = self.bids().map(|bids| Bid { amount: *bids.start() });
        let taxes = [Tax::Fixed, Tax::Tenth].map(|tax| PayTax { tax });
        let answers = [Roll, UsePardon, PayFine, Buy, DontBuy, Pass, Accept, Decline, Withdraw];
        let on_deeds = self.own_deeds().iter().flat_map(|field| {
            [Build { field }, Sell { field }, Mortgage { field }, Redeem { field }]
        });
        let exits =
            [GoBankrupt, Leave, Stop { when: When::AfterRound }, Stop { when: When::Now }, PlayOn];
        let all = lowest_bid.into_iter().chain(taxes).chain(answers).chain(on_deeds).chain(exits);
        all.filter(|action| self.allows(action)).collect()
    }

    /// The streets that this seat may build on now.
    pub fn buildable(&self) -> Fields {
        self.own_deeds().filter(|field| self.allows(&Action::Build { field }))
    }

    /// The streets where this seat may sell a building now.
    pub fn sellable(&self) -> Fields {
        self.own_deeds().filter(|field| self.allows(&Action::Sell { field }))
    }

    /// The deeds that this seat may mortgage now.
    pub fn mortgageable(&self) -> Fields {
        self.own_deeds().filter(|field| self.allows(&Action::Mortgage { field }))
    }

    /// How many buildings a sale on the street would take down, and what they would bring in.
    /// That is more than one when the bank lacks the houses to break a hotel.
    pub fn sale(&self, field: Field) -> Result<(u8, Money), Error> {
        self.check(&Action::Sell { field })?;
        let mut buildings = 0;
        self.position.estate.clone().sell(field, |_, _| buildings += 1);
        Ok((buildings, Money::from(buildings) * field.title().resale))
    }

    /// What this seat may bid, in its turn at an auction.
    pub fn bids(&self) -> Option<RangeInclusive<Money>> {
        let Phase::Auction(auction) = &self.position.phase else { return None };
        self.must_decide().then(|| auction.least()..=self.position.cash(auction.seat))
    }

    /// Whom this seat may make an offer now, or a counter-offer if one is open.
    pub fn partners(&self) -> Seats {
        let position = self.position;
        let Some(seat) = self.seat.filter(|_| self.must_decide()) else { return Seats::EMPTY };
        let others = match (&position.talks.open, &position.phase) {
            (Some(offer), _) if offer.counters < Rules::MAX_COUNTERS => Seats::of(offer.trade.from),
            (None, Phase::BeforeRoll | Phase::Debt(_)) => position.playing.without(seat),
            _ => Seats::EMPTY,
        };
        let has_something = |seat| !self.tradable(seat).is_empty();
        others.filter(|other| has_something(seat) && has_something(other))
    }

    /// The most that `seat` could put into a trade.
    pub fn tradable(&self, seat: Seat) -> Bundle {
        if !self.position.playing.contains(seat) {
            return Bundle::default();
        }
        let player = &self.position.players[seat];
        let deeds = self.position.estate.tradable(seat);
        Bundle { cash: player.cash, deeds, pardons: player.pardons }
    }

    /// The action by which this seat proposes a trade to `to`: a counter-offer if it has an offer
    /// from that seat to answer, and else an offer.
    pub fn proposal(&self, to: Seat, give: Bundle, take: Bundle) -> Action {
        match &self.position.talks.open {
            Some(offer) if offer.trade.from == to => Action::Counter { give, take },
            _ => Action::Offer { to, give, take },
        }
    }

    /// Everything that this seat may do now, as plain data.
    pub fn choices(&self) -> Choices {
        let partners = self.partners();
        let traders = partners | self.seat.into_iter().filter(|_| !partners.is_empty()).collect();
        let tradable = traders.iter().map(|seat| Tradable { seat, bundle: self.tradable(seat) });
        Choices {
            actions: self.actions(),
            bids: self.bids(),
            partners,
            tradable: tradable.collect(),
        }
    }

    fn own_deeds(&self) -> Fields {
        self.seat.map_or(Fields::EMPTY, |seat| self.position.estate.deeds(seat))
    }
}
