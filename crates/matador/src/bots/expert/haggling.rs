//! Proposing trades, and answering them.

use spillebord_core::{Discard, Position as _, Seat};

use super::opinion::{Deal, Standpoint, Verdict};
use super::{Expert, Hint, Why};
use crate::bots::politely;
use crate::{Action, Bundle, Fields, Group, Money, Trade};

/// How many rounds it leaves a player in peace after a refusal.
const PATIENCE: u32 = 6;
/// Until this round, every tenth round adds one to that.
const WEARY: u32 = 100;
/// After how many rounds it may bring up the same deeds again without bettering the price.
const MEMORY: u32 = 20;
/// What is customarily offered for a street that its owner has no wish to sell, in printed prices.
const PREMIUM: Money = 3;

/// A trade that it would be content with.
#[derive(Clone, Copy)]
struct Proposal {
    trade: Trade,
    surplus: f32,
    completes: bool,
}

impl Expert<'_> {
    /// Accepts the trade, which is given from its own side, or counters or declines it.
    pub(super) fn answer(&self, trade: Trade) -> Hint {
        let deal = self.weigh(&trade);
        let why = match deal.verdict(trade.give.cash - trade.take.cash) {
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
        let (reach, funds) = (self.within_reach(), self.liquid(Fields::EMPTY));
        let Proposal { trade, completes, .. } =
            best(partners.iter().filter_map(|to| self.customary(to, reach, funds))).or_else(
                || self.bargain(self.next_to_haggle_with().filter(|&to| partners.contains(to))?),
            )?;
        if trade.give.cash > self.cash {
            let why = Why::FundsDeed { field: trade.take.deeds.first()? };
            return self.mortgage_loose(self.at_stake(&trade)).map(|action| why.so(action));
        }
        let why = if completes { Why::CompletesGroup } else { Why::BothGain };
        politely(&self.view, trade).map(|action| why.so(action))
    }

    /// The best offer on the terms that people expect: street for street with the difference in
    /// printed prices, or a street for a premium.
    fn customary(&self, to: Seat, reach: Fields, funds: Money) -> Option<Proposal> {
        let snubbed = self.is_snubbed_by(to);
        if snubbed && self.is_resting(to) {
            return None;
        }
        let (missing, mut standpoints) = (self.estate.missing(self.seat), None);
        let swaps = self.estate.missing(to) & self.deeds;
        let streets = self.estate.deeds(to) & reach;
        let trades = streets.iter().flat_map(|street| {
            let (take, group) = (Fields::of(street), street.title().group);
            let swaps =
                if missing.contains(street) { swaps - group.fields() } else { Fields::EMPTY };
            let gives = [Fields::EMPTY].into_iter().chain(swaps.iter().map(Fields::of));
            gives.map(move |give| (give, take, customary_price(give, take)))
        });
        let most = if snubbed { self.cash } else { funds };
        let prices = -self.position.cash(to)..=most;
        let trades = trades.filter(|(_, _, price)| prices.contains(price));
        let trades =
            trades.map(|(give, take, price)| Trade::of_deeds(self.seat, to, give, take, price));
        best(trades.filter(|trade| self.is_news(trade)).filter_map(|trade| {
            let deeds = (self.deeds - trade.give.deeds) | trade.take.deeds;
            if self.gain(self.own(), deeds, trade.give.cash - trade.take.cash) <= 0.0 {
                return None;
            }
            let standpoints = standpoints.get_or_insert_with(|| self.standpoints(to));
            proposal(&self.weigh_from(standpoints, &trade), trade)
                .filter(|_| trade.give.cash <= self.cash || self.is_worth_borrowing_for(&trade))
        }))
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

    /// The streets of the colours that it collects, and of those that the rivals have sold out
    /// and split among them.
    fn within_reach(&self) -> Fields {
        let open =
            |streets: &Fields| self.deeds.meets(*streets) || !self.estate.unowned().meets(*streets);
        let colours = Group::COLOURS.map(Group::fields).into_iter().filter(open);
        colours.fold(Fields::EMPTY, |all, streets| all | streets) - self.estate.complete()
    }

    /// One rival a turn, so that it doesn't hold up the game.
    fn next_to_haggle_with(&self) -> Option<Seat> {
        let rival = self.rivals.iter().nth(self.position.round as usize % self.rivals.len())?;
        (self.position.doubles == 0 && !self.is_resting(rival)).then_some(rival)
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

    fn standpoints(&self, partner: Seat) -> [Standpoint; 2] {
        [*self.own(), self.standpoint(partner)]
    }

    fn own(&self) -> &Standpoint {
        self.own.get_or_init(|| self.standpoint(self.seat))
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

    /// The deeds that it won't mortgage to pay for the trade.
    fn at_stake(&self, trade: &Trade) -> Fields {
        trade.take.deeds.first().map_or(Fields::EMPTY, |field| field.title().group.fields())
    }

    /// Whether the offer that the partner last refused was on customary terms.
    fn is_snubbed_by(&self, partner: Seat) -> bool {
        self.view.refused_by(partner).is_some_and(|refused| is_customary(&refused.trade))
    }

    fn is_resting(&self, partner: Seat) -> bool {
        self.view.refused_by(partner).is_some_and(|refused| {
            self.position.round - refused.round < PATIENCE + refused.round.min(WEARY) / 10
        })
    }

    /// Whether the partner hasn't lately refused the same deeds at as good a price.
    fn is_news(&self, trade: &Trade) -> bool {
        self.view.refused_by(trade.to).is_none_or(|refused| {
            let (old, age) = (&refused.trade, self.position.round - refused.round);
            let price = |trade: &Trade| trade.give.cash - trade.take.cash;
            let same_deeds = old.priced(0) == trade.priced(0);
            let betters = price(trade) > price(old) && age >= PATIENCE;
            old != trade && (!same_deeds || betters || age >= MEMORY)
        })
    }
}

fn proposal(deal: &Deal, trade: Trade) -> Option<Proposal> {
    let gains = deal.gains(trade.give.cash - trade.take.cash);
    let completes = !deal.sides[0].completed().is_empty();
    deal.contents(gains).then_some(Proposal { trade, surplus: deal.surplus(gains), completes })
}

fn best(proposals: impl Iterator<Item = Proposal>) -> Option<Proposal> {
    proposals.max_by(|a, b| a.surplus.total_cmp(&b.surplus))
}

fn reason(deal: &Deal) -> Why {
    if deal.sides[0].completed().is_empty() { Why::GoodTrade } else { Why::CompletesGroup }
}

fn customary_price(give: Fields, take: Fields) -> Money {
    if give.is_empty() { PREMIUM * take.price() } else { take.price() - give.price() }
}

fn is_customary(trade: &Trade) -> bool {
    trade.give.cash - trade.take.cash == customary_price(trade.give.deeds, trade.take.deeds)
}
