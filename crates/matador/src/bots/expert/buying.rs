//! Buying from the bank, and bidding.

use spillebord_core::Seat;

use super::prospects::highest;
use super::weights::WEIGHTS;
use super::{Expert, Hint, Why};
use crate::{Action, Auction, Field, Fields, Money, Phase, Rules, Seats};

/// A raise is about this part of the printed price, so that an auction takes a few bids.
const JUMPS_TO_PRICE: Money = 8;

impl Expert<'_> {
    pub(super) fn buy(&self, field: Field) -> Hint {
        let (price, bidders) = (field.title().price, self.would_bid());
        let (limit, why) = self.limit(field, bidders, self.liquid(Fields::EMPTY).min(price));
        let knockout = self.knockout_bid(bidders);
        if !bidders.is_empty() && knockout < price && knockout <= self.cash.min(limit) {
            Why::CheaperAtAuction.so(Action::DontBuy)
        } else if limit < price {
            Why::TooDear.so(Action::DontBuy)
        } else {
            let elsewhere = self.mortgage_loose(field.title().group.fields());
            let loan = elsewhere.or_else(|| self.mortgage_loose(Fields::EMPTY));
            match loan.filter(|_| self.cash < price) {
                Some(mortgage) => Why::FundsDeed { field }.so(mortgage),
                None => why.so(Action::Buy),
            }
        }
    }

    pub(super) fn bid(&self, auction: &Auction) -> Hint {
        let (deed, rivals) = (auction.field.title(), auction.bidders.without(self.seat));
        let jump = (deed.price / JUMPS_TO_PRICE / 100).max(2) * 100;
        // Below its mortgage value a deed is a gift, so there is no point in starting lower.
        let wanted = ((auction.bid + jump) / 100 * 100).max(deed.loan);
        let wanted =
            wanted.min(self.knockout_bid(rivals)).max(auction.least() + Rules::BID_STEP - 1);
        let (amount, why) = self.limit(auction.field, rivals, wanted.min(self.cash));
        match amount >= auction.least() {
            true => why.so(Action::Bid { amount }),
            false => Why::TooDear.so(Action::Pass),
        }
    }

    /// The most that it would pay for the deed that is for sale, if one is.
    pub(super) fn highest_price(&self) -> Option<Money> {
        let (field, rivals, funds) = match &self.position.phase {
            Phase::Buy => (self.position.here(), self.would_bid(), self.liquid(Fields::EMPTY)),
            Phase::Auction(auction) => {
                (auction.field, auction.bidders.without(self.seat), self.cash)
            }
            _ => return None,
        };
        Some(self.limit(field, rivals, funds).0)
    }

    /// Who could get a deed that it declines.
    fn would_bid(&self) -> Seats {
        if self.position.rules.no_auctions() { Seats::EMPTY } else { self.rivals }
    }

    /// The lowest bid that none of `rivals` has the cash to top.
    fn knockout_bid(&self, rivals: Seats) -> Money {
        let richest = rivals.iter().map(|rival| self.position.cash(rival)).max().unwrap_or(0);
        (richest / Rules::BID_STEP).max(1) * Rules::BID_STEP
    }

    /// The most that it would pay, of `funds`: the price at which getting the deed and leaving
    /// it to the keenest of `rivals` are equally good.
    fn limit(&self, field: Field, rivals: Seats, funds: Money) -> (Money, Why) {
        let gain_of = |seat: Seat| {
            let (appraiser, cash) = (&self.appraiser, self.position.cash(seat));
            let before = appraiser.holding(seat);
            let (after, now) = (
                appraiser.changed(&before, before.deeds.with(field)),
                appraiser.value(&before, cash),
            );
            move |price: Money| appraiser.value(&after, cash - price) - now
        };
        let group = field.title().group.fields();
        let keenest = rivals.iter().max_by_key(|&rival| (self.estate.deeds(rival) & group).len());
        let (mine, theirs) = (gain_of(self.seat), keenest.map(gain_of));
        // While nobody builds, the game may last so long that any deed repays its printed price.
        let printed = field.title().price;
        let lasting = match self.estate.developed().is_empty() {
            true => WEIGHTS.stalemate * self.appraiser.future * printed as f32,
            false => 0.0,
        };
        let spite = self.rivalry(WEIGHTS.spite);
        let pays = |price| {
            let prevented = theirs.as_ref().map_or(0.0, |gain| gain(price).max(0.0));
            let lasting = if price <= printed + 2 * Rules::BID_STEP { lasting } else { 0.0 };
            mine(price) + lasting + spite * prevented >= 0.0
        };
        let completes = |seat| {
            Field::STREETS.contains(field) && self.estate.deeds(seat).with(field).covers(group)
        };
        let why = match keenest {
            _ if completes(self.seat) => Why::CompletesGroup,
            Some(rival) if completes(rival) => Why::Blocks { rival },
            _ => Why::GoodValue,
        };
        (highest(0, funds, Rules::BID_STEP, pays).unwrap_or(0), why)
    }
}
