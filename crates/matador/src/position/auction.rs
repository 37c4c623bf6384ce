//! Auctions.

use spillebord_core::Sink;

use super::{Auction, Phase, Position};
use crate::{Event, Fields, Money};

impl Position {
    /// Auctions the deeds in board order, and then goes on with the turn.
    pub(super) fn auction(&mut self, deeds: Fields, events: &mut impl Sink<Event>) {
        let Some(field) = deeds.first().filter(|_| !self.rules.no_auctions()) else {
            return self.end_roll(events);
        };
        events.emit(Event::AuctionBegan { field });
        let (seat, bidders, queue) = (self.on_turn, self.playing, deeds.without(field));
        self.ask_next(Auction { field, seat, bidders, leader: None, bid: 0, queue }, events);
    }

    /// The bidder whose turn it is bids, or passes.
    pub(super) fn speak(&mut self, bid: Option<Money>, events: &mut impl Sink<Event>) {
        let Phase::Auction(mut auction) = self.phase else { unreachable!("bids take an auction") };
        match bid {
            Some(amount) => {
                (auction.leader, auction.bid) = (Some(auction.seat), amount);
                events.emit(Event::Bid { seat: auction.seat, amount });
            }
            None => auction.pass(events),
        }
        self.ask_next(auction, events);
    }

    /// Turns to the next bidder who can afford to bid, or ends the auction.
    fn ask_next(&mut self, mut auction: Auction, events: &mut impl Sink<Event>) {
        let leader = auction.leader.into_iter().collect();
        while let Some(seat) = (auction.bidders - leader).after(auction.seat) {
            auction.seat = seat;
            if self.cash(seat) >= auction.least() {
                self.phase = Phase::Auction(auction);
                return;
            }
            auction.pass(events);
        }
        let Auction { field, bid: price, .. } = auction;
        match auction.leader {
            Some(seat) => {
                self.acquire(seat, field, price);
                events.emit(Event::AuctionWon { seat, field, price });
            }
            None => events.emit(Event::Unsold { field }),
        }
        self.auction(auction.queue, events);
    }
}

impl Auction {
    fn pass(&mut self, events: &mut impl Sink<Event>) {
        self.bidders = self.bidders.without(self.seat);
        events.emit(Event::Passed { seat: self.seat });
    }
}
