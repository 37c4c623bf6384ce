//! Dealings with the bank over deeds and buildings.

use spillebord_core::{Seat, Sink};

use super::{Phase, Position};
use crate::{Event, Field, Fields, Money, Party, Rules};

impl Position {
    pub(super) fn acquire(&mut self, seat: Seat, field: Field, price: Money) {
        self.credit(Party::Seat(seat), -price);
        self.estate.set_owner(field, Some(seat));
    }

    pub(super) fn deal(&mut self, field: Field, events: &mut impl Sink<Event>) {
        let dealt = (Field::DEEDS - self.estate.unowned()).len();
        let (seat, price) = (dealt % self.seats, field.title().price);
        let paid = if price <= self.cash(seat) { price } else { 0 };
        self.acquire(seat, field, paid);
        events.emit(Event::Dealt { seat, field, paid });
        if dealt + 1 == Rules::QUICK_DEEDS * self.seats {
            self.phase = Phase::BeforeRoll;
        }
    }

    pub(super) fn buy(&mut self, events: &mut impl Sink<Event>) {
        let (seat, field) = (self.on_turn, self.here());
        let price = field.title().price;
        self.acquire(seat, field, price);
        events.emit(Event::Bought { seat, field, price });
        self.end_roll(events);
    }

    pub(super) fn dont_buy(&mut self, events: &mut impl Sink<Event>) {
        events.emit(Event::NotBought { seat: self.on_turn, field: self.here() });
        self.auction(Fields::of(self.here()), events);
    }

    pub(super) fn build(&mut self, seat: Seat, field: Field, events: &mut impl Sink<Event>) {
        let (buildings, cost) = (self.estate.buildings(field) + 1, field.title().house_price);
        self.credit(Party::Seat(seat), -cost);
        self.estate.set_buildings(field, buildings);
        events.emit(Event::Built { seat, field, buildings, cost });
    }

    pub(super) fn sell(&mut self, seat: Seat, field: Field, events: &mut impl Sink<Event>) {
        self.sell_to_bank(seat, field, events);
        self.pay_debt_if_able(events);
    }

    pub(super) fn sell_to_bank(&mut self, seat: Seat, field: Field, events: &mut impl Sink<Event>) {
        let (proceeds, mut total) = (field.title().resale, 0);
        self.estate.sell(field, |field, buildings| {
            total += proceeds;
            events.emit(Event::Sold { seat, field, buildings, proceeds });
        });
        self.credit(Party::Seat(seat), total);
    }

    pub(super) fn mortgage(&mut self, seat: Seat, field: Field, events: &mut impl Sink<Event>) {
        let loan = field.title().loan;
        self.credit(Party::Seat(seat), loan);
        self.estate.set_mortgaged(field, true);
        events.emit(Event::Mortgaged { seat, field, loan });
        self.pay_debt_if_able(events);
    }

    pub(super) fn redeem(&mut self, seat: Seat, field: Field, events: &mut impl Sink<Event>) {
        let cost = field.title().redemption;
        self.credit(Party::Seat(seat), -cost);
        self.estate.set_mortgaged(field, false);
        events.emit(Event::Redeemed { seat, field, cost });
    }
}
