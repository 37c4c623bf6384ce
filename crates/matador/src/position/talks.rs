//! Offers and their answers.

use spillebord_core::{Seat, Sink};

use super::Position;
use crate::{Bundle, Event, Offer, Refused, Rules, Seats, Trade};

/// The open offer, and what bots need to remember in order not to pester anyone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Talks {
    pub open: Option<Offer>,
    /// By proposer: who has had an offer in this turn.
    pub approached: [Seats; Rules::MAX_SEATS],
    /// By proposer and then by partner: the offer last refused.
    pub refused: [[Option<Refused>; Rules::MAX_SEATS]; Rules::MAX_SEATS],
}

impl Talks {
    #[inline]
    pub(super) fn begin_turn(&mut self) {
        self.approached = Default::default();
    }

    fn put(&mut self, trade: Trade, counters: u8) {
        self.approached[trade.from] |= Seats::of(trade.to);
        self.open = Some(Offer { trade, counters });
    }

    fn close(&mut self) -> Offer {
        self.open.take().expect("an answer takes an offer")
    }

    fn refuse(&mut self, round: u32) -> Offer {
        let offer @ Offer { trade, .. } = self.close();
        self.refused[trade.from][trade.to] = Some(Refused { trade, round });
        offer
    }
}

impl Position {
    pub(super) fn offer(
        &mut self,
        from: Seat,
        to: Seat,
        give: Bundle,
        take: Bundle,
        events: &mut impl Sink<Event>,
    ) {
        let trade = Trade { from, to, give, take };
        self.talks.put(trade, 0);
        events.emit(Event::Offered { trade });
    }

    pub(super) fn accept(&mut self, events: &mut impl Sink<Event>) {
        let trade = self.talks.close().trade;
        self.exchange(&trade);
        events.emit(Event::Traded { trade });
        self.pay_debt_if_able(events);
    }

    /// Carries out a trade that has passed `check_trade`.
    pub(crate) fn exchange(&mut self, trade: &Trade) {
        // Only the difference is paid, so that neither side's cash meets the limit on the way.
        let both = trade.give.cash.min(trade.take.cash);
        for Trade { from, to, give, .. } in [*trade, trade.reversed()] {
            self.hand_over(from, Some(to), &Bundle { cash: give.cash - both, ..give });
        }
    }

    pub(super) fn decline(&mut self, events: &mut impl Sink<Event>) {
        events.emit(Event::Declined { trade: self.talks.refuse(self.round).trade });
    }

    pub(super) fn counter(&mut self, give: Bundle, take: Bundle, events: &mut impl Sink<Event>) {
        let offer = self.talks.refuse(self.round);
        let trade = Trade { give, take, ..offer.trade.reversed() };
        self.talks.put(trade, offer.counters + 1);
        events.emit(Event::Countered { trade });
    }

    pub(super) fn withdraw(&mut self, events: &mut impl Sink<Event>) {
        events.emit(Event::Withdrawn { trade: self.talks.close().trade });
    }
}
