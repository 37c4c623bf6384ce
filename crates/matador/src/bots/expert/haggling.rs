//! Proposing trades, and answering them.

use spillebord_core::Seat;

use super::opinion::{Deal, Standpoint, Verdict};
use super::{Expert, Hint, Why};
use crate::bots::politely;
use crate::{Action, Bundle, Fields, Group, Trade};

/// A trade that it would be content with.
#[derive(Clone, Copy)]
pub(super) struct Proposal {
    trade: Trade,
    surplus: f32,
    completes: bool,
}

impl Expert<'_> {
    /// Accepts the trade, which is given from its own side, or counters or declines it.
    pub(super) fn answer(&self, trade: Trade) -> Hint {
        let deal = self.weigh(&trade);
        let why = match deal.verdict(trade.price()) {
            Verdict::Good => return reason(&deal).so(Action::Accept),
            _ if !deal.sides[1].completed().is_empty() => Why::HelpsRival { rival: trade.to },
            Verdict::Lopsided => Why::HelpsRival { rival: trade.to },
            Verdict::Poor => Why::PoorTrade,
        };
        self.counter(trade).unwrap_or(why.so(Action::Decline))
    }

    /// The same deeds at another price, or else with streets that it wants thrown in.
    fn counter(&self, trade: Trade) -> Option<Hint> {
        let given = |group: &Group| group.fields().meets(trade.give.deeds);
        let wanted = self.shared(trade.to).filter(|group| !given(group));
        let extras = wanted.map(|group| self.estate.deeds(trade.to) & group.fields());
        [Fields::EMPTY].into_iter().chain(extras).find_map(|extra| {
            let take = Bundle { deeds: trade.take.deeds | extra, ..trade.take };
            let deal = self.weigh(&Trade { take, ..trade });
            let good = |price| deal.verdict(price) == Verdict::Good;
            let price = deal.highest_price(deal.even_price(self.cash), good)?;
            let action = politely(&self.view, Trade { take, ..trade }.priced(price))?;
            Some(if extra.is_empty() { Why::OtherPrice } else { reason(&deal) }.so(action))
        })
    }

    /// Makes the offer that it gains most by, or borrows the cash for it.
    pub(super) fn propose(&self) -> Option<Hint> {
        let partners = self.rivals - self.view.approached();
        let haggle =
            || self.bargain(self.next_to_haggle_with().filter(|&to| partners.contains(to))?);
        let Proposal { trade, completes, .. } = self.customary(partners).or_else(haggle)?;
        if trade.give.cash > self.cash {
            let why = Why::FundsDeed { field: trade.take.deeds.first()? };
            return self.mortgage_loose(self.at_stake(&trade)).map(|action| why.so(action));
        }
        let why = if completes { Why::CompletesGroup } else { Why::BothGain };
        politely(&self.view, trade).map(|action| why.so(action))
    }

    /// The best offer that shares the gain evenly: all of the partner's deeds in one group, for
    /// cash or for all of its own in another.
    fn bargain(&self, to: Seat) -> Option<Proposal> {
        self.held_between(to).next()?;
        let (standpoints, theirs) = (self.standpoints(to), self.estate.deeds(to));
        let trades = self.held_between(to).flat_map(|wanted| {
            let offered = self.shared(to).filter(move |&group| group != wanted);
            let gives =
                [Fields::EMPTY].into_iter().chain(offered.map(|group| self.deeds & group.fields()));
            gives.map(move |give| Trade::of_deeds(self.seat, to, give, theirs & wanted.fields(), 0))
        });
        best(trades.filter_map(|trade| self.evenly(&standpoints, trade)))
    }

    /// In debt: the best sale of its deeds in a group to a rival who completes it, or, if that
    /// is its last chance, to any who collects them.
    pub(super) fn sell_deeds(&self, hopeless: bool) -> Option<Hint> {
        let sales = (self.rivals - self.view.approached()).iter().flat_map(|to| {
            let completes = move |&group: &Group| self.held_between(to).any(|held| held == group);
            let gives = self
                .shared(to)
                .filter(move |group| hopeless || completes(group))
                .map(|group| self.deeds & group.fields());
            gives.map(move |give| Trade::of_deeds(self.seat, to, give, Fields::EMPTY, 0))
        });
        let sales = sales.filter_map(|trade| self.evenly(&self.standpoints(trade.to), trade));
        let sale = best(sales.filter(|sale| politely(&self.view, sale.trade).is_some()))?;
        politely(&self.view, sale.trade).map(|action| Why::LeastLoss.so(action))
    }

    /// The trade at its even price, if both sides should be content with that.
    fn evenly(&self, standpoints: &[Standpoint; 2], trade: Trade) -> Option<Proposal> {
        let deal = self.weigh_from(standpoints, &trade);
        if !deal.contents([deal.gains(0).iter().sum::<f32>() / 2.0; 2]) {
            return None;
        }
        let price = deal.even_price(self.cash);
        let ([mine, theirs], trade) = (deal.gains(price), trade.priced(price));
        let both_give = !trade.give.is_empty() && !trade.take.is_empty();
        proposal(&deal, trade)
            .filter(|_| both_give && deal.contents([theirs, mine]) && self.is_news(&trade))
    }

    /// The groups in which both it and the partner have deeds.
    fn shared(&self, partner: Seat) -> impl Iterator<Item = Group> + use<> {
        let (mine, theirs) = (self.deeds, self.estate.deeds(partner));
        Group::ALL
            .into_iter()
            .filter(move |group| mine.meets(group.fields()) && theirs.meets(group.fields()))
    }

    /// The groups that it and the partner have all of between them.
    fn held_between(&self, partner: Seat) -> impl Iterator<Item = Group> + use<> {
        let both = self.deeds | self.estate.deeds(partner);
        self.shared(partner).filter(move |group| both.covers(group.fields()))
    }
}

pub(super) fn proposal(deal: &Deal, trade: Trade) -> Option<Proposal> {
    let gains = deal.gains(trade.price());
    let completes = !deal.sides[0].completed().is_empty();
    deal.contents(gains).then_some(Proposal { trade, surplus: deal.surplus(gains), completes })
}

pub(super) fn best(proposals: impl Iterator<Item = Proposal>) -> Option<Proposal> {
    proposals.max_by(|a, b| a.surplus.total_cmp(&b.surplus))
}

fn reason(deal: &Deal) -> Why {
    if deal.sides[0].completed().is_empty() { Why::GoodTrade } else { Why::CompletesGroup }
}
