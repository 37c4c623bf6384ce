//! Offers on the terms that people expect: street for street with the difference in printed
//! prices, or a street for a premium.

use spillebord_core::{Discard, Position as _, Seat};

use super::Expert;
use super::haggling::{Proposal, best, proposal};
use crate::bots::PREMIUM;
use crate::{Fields, Group, Money, Seats, Trade};

impl Expert<'_> {
    /// The best such offer to any of `partners`.
    pub(super) fn customary(&self, partners: Seats) -> Option<Proposal> {
        let (reach, funds) = (self.within_reach(), self.liquid(Fields::EMPTY));
        best(partners.iter().filter_map(|to| match self.is_snubbed_by(to) {
            true if self.is_resting(to) => None,
            // It doesn't borrow for someone who is likely to refuse again.
            true => self.best_customary(to, reach, self.cash),
            false => self.best_customary(to, reach, funds),
        }))
    }

    fn best_customary(&self, to: Seat, wanted: Fields, funds: Money) -> Option<Proposal> {
        let (prices, mut standpoints) = (-self.position.cash(to)..=funds, None);
        let trades = self.customary_trades(to, wanted).filter(|trade| {
            let deeds = (self.deeds - trade.give.deeds) | trade.take.deeds;
            prices.contains(&trade.price())
                && self.is_news(trade)
                && self.gain(self.own(), deeds, trade.price()) > 0.0
        });
        best(trades.filter_map(|trade| {
            let standpoints = standpoints.get_or_insert_with(|| self.standpoints(to));
            proposal(&self.weigh_from(standpoints, &trade), trade)
                .filter(|_| trade.give.cash <= self.cash || self.is_worth_borrowing_for(&trade))
        }))
    }

    /// Each of the partner's `wanted` streets for cash, and for any street with which the swap
    /// completes a group for both.
    fn customary_trades(&self, to: Seat, wanted: Fields) -> impl Iterator<Item = Trade> + use<> {
        let (from, missing) = (self.seat, self.estate.missing(self.seat));
        let spare = self.estate.missing(to) & self.deeds;
        (self.estate.deeds(to) & wanted).iter().flat_map(move |street| {
            let (take, group) = (Fields::of(street), street.title().group.fields());
            let swaps = if missing.contains(street) { spare - group } else { Fields::EMPTY };
            let gives = [Fields::EMPTY].into_iter().chain(swaps.iter().map(Fields::of));
            gives
                .map(move |give| Trade::of_deeds(from, to, give, take, customary_price(give, take)))
        })
    }

    /// The streets of the colours that it collects, and of those that the rivals have sold out
    /// and split among them.
    fn within_reach(&self) -> Fields {
        let open =
            |streets: &Fields| self.deeds.meets(*streets) || !self.estate.unowned().meets(*streets);
        let colours = Group::COLOURS.map(Group::fields).into_iter().filter(open);
        colours.fold(Fields::EMPTY, |all, streets| all | streets) - self.estate.complete()
    }

    /// Whether it would still want the trade after taking the loans that pay for it.
    fn is_worth_borrowing_for(&self, trade: &Trade) -> bool {
        if trade.give.cash > self.liquid(self.at_stake(trade)) {
            return false;
        }
        let mut position = self.position.clone();
        loop {
            let expert = Expert::new(&position.view(Some(self.seat)), self.seat);
            if trade.give.cash <= expert.cash {
                return proposal(&expert.weigh(trade), *trade).is_some();
            }
            let loan = expert.mortgage_loose(self.at_stake(trade)).expect("its funds suffice");
            position.act(self.seat, &loan, &mut Discard).expect("it may borrow before a roll");
        }
    }

    /// The deeds that it won't mortgage to pay for the trade.
    pub(super) fn at_stake(&self, trade: &Trade) -> Fields {
        trade.take.deeds.first().map_or(Fields::EMPTY, |field| field.title().group.fields())
    }

    /// Whether the offer that the partner last refused was on customary terms.
    fn is_snubbed_by(&self, partner: Seat) -> bool {
        self.view.refused_by(partner).is_some_and(|refused| is_customary(&refused.trade))
    }
}

fn customary_price(give: Fields, take: Fields) -> Money {
    if give.is_empty() { PREMIUM * take.price() } else { take.price() - give.price() }
}

fn is_customary(trade: &Trade) -> bool {
    trade.price() == customary_price(trade.give.deeds, trade.take.deeds)
}
