//! Driving, and what each field and card does.

use spillebord_core::{Seat, Sink};

use super::{Debt, Phase, Position};
use crate::{
    Arrest, Card, Cause, Direction, Effect, Event, Field, Group, Kind, Money, Party, Rules, Seats,
    Tax, Waiver,
};

impl Position {
    #[inline(always)]
    pub(super) fn advance(&mut self, pips: u8, events: &mut impl Sink<Event>) {
        let to = self.here().step(pips as i8);
        self.drive(to, Direction::Forward, events);
        self.land(to, 1, events);
    }

    #[inline(always)]
    fn drive(&mut self, to: Field, direction: Direction, events: &mut impl Sink<Event>) {
        let (seat, from) = (self.on_turn, self.here());
        self.players[seat].field = to;
        events.emit(Event::Moved { seat, from, to, direction });
        // Paying nothing is quicker than a branch that the processor can't foresee.
        let passes = (direction == Direction::Forward) & (to < from);
        let doubled = self.rules.double_start() & (to == Field::START);
        let salary = Rules::SALARY * Money::from(passes) * (1 + Money::from(doubled));
        self.pay(Party::Bank, Party::Seat(seat), salary, Cause::Salary, events);
    }

    #[inline(always)]
    fn land(&mut self, field: Field, rent_times: u8, events: &mut impl Sink<Event>) {
        match self.estate.owner(field) {
            Some(owner) if owner == self.on_turn => self.end_roll(events),
            Some(owner) => self.pay_rent(field, owner, rent_times, events),
            None => self.land_on_unowned(field, events),
        }
    }

    #[inline(always)]
    fn land_on_unowned(&mut self, field: Field, events: &mut impl Sink<Event>) {
        let seat = self.on_turn;
        match field.kind() {
            Kind::Street | Kind::Shipping | Kind::Brewery => self.phase = Phase::Buy,
            Kind::Chance => self.phase = Phase::Card,
            Kind::IncomeTax => self.phase = Phase::Tax,
            Kind::StateTax => self.settle(self.levy(Rules::STATE_TAX, Cause::StateTax), events),
            Kind::GoToJail => self.imprison(Arrest::Field, events),
            Kind::Parking if self.pot > 0 => {
                self.pay(Party::Pot, Party::Seat(seat), self.pot, Cause::Parking, events);
                self.end_roll(events);
            }
            Kind::Start | Kind::Jail | Kind::Parking => self.end_roll(events),
        }
    }

    /// Why the owner of a deed collects no rent on it just now.
    #[inline]
    pub(crate) fn waiver(&self, field: Field, owner: Seat) -> Option<Waiver> {
        if self.estate.mortgaged().contains(field) {
            Some(Waiver::Mortgaged)
        } else {
            let jailed = self.players[owner].jail.is_some() && !self.rules.rent_in_jail();
            jailed.then_some(Waiver::OwnerInJail)
        }
    }

    #[inline(always)]
    fn pay_rent(&mut self, field: Field, owner: Seat, times: u8, events: &mut impl Sink<Event>) {
        let seat = self.on_turn;
        if let Some(why) = self.waiver(field, owner) {
            events.emit(Event::RentWaived { seat, field, owner, why });
            return self.end_roll(events);
        }
        let times = if Group::Brewery.fields().contains(field) { self.pips() } else { times };
        let amount = self.estate.rent(field) * Money::from(times);
        let (creditor, cause) = (Party::Seat(owner), Cause::Rent { field });
        self.settle(Debt { seat, creditor, amount, cause }, events);
    }

    /// What the player on turn would pay in income tax.
    pub(crate) fn tax(&self, tax: Tax) -> Money {
        match tax {
            Tax::Fixed => Rules::INCOME_TAX,
            Tax::Tenth => (self.cash(self.on_turn) + self.estate.taxable(self.on_turn)) / 10,
        }
    }

    pub(super) fn pay_tax(&mut self, tax: Tax, events: &mut impl Sink<Event>) {
        self.settle(self.levy(self.tax(tax), Cause::IncomeTax), events);
    }

    pub(super) fn follow_card(&mut self, card: Card, events: &mut impl Sink<Event>) {
        let (seat, cause) = (self.on_turn, Cause::Card { card });
        events.emit(Event::Drew { seat, card });
        match card.effect() {
            Effect::Grant { worth_at_most, .. } if self.worth(seat) > worth_at_most => {
                events.emit(Event::GrantDenied { seat, worth: self.worth(seat) });
                self.end_roll(events);
            }
            Effect::Receive(amount) | Effect::Grant { amount, .. } => {
                self.pay(Party::Bank, Party::Seat(seat), amount, cause, events);
                self.end_roll(events);
            }
            Effect::Pay(amount) => self.settle(self.levy(amount, cause), events),
            Effect::PayPerBuilding { house, hotel } => {
                let (houses, hotels) = self.estate.houses_and_hotels(seat);
                let amount = house * Money::from(houses) + hotel * Money::from(hotels);
                self.settle(self.levy(amount, cause), events);
            }
            Effect::Collect(amount) => self.collect(self.playing, amount, cause, events),
            Effect::Pardon => {
                self.players[seat].pardons += 1;
                self.end_roll(events);
            }
            Effect::GoToJail => self.imprison(Arrest::Card, events),
            trip @ (Effect::AdvanceTo(_) | Effect::NextShipping { .. } | Effect::Move(_)) => {
                self.travel(trip, events);
            }
        }
    }

    fn travel(&mut self, trip: Effect, events: &mut impl Sink<Event>) {
        let to = trip.destination(self.here()).expect("the card is a move");
        let backward = matches!(trip, Effect::Move(..0));
        self.drive(to, if backward { Direction::Backward } else { Direction::Forward }, events);
        self.land(to, trip.rent_times(), events);
    }

    /// Each of `guests` pays the player on turn, in seat order, until one has to raise money.
    pub(super) fn collect(
        &mut self,
        guests: Seats,
        amount: Money,
        cause: Cause,
        events: &mut impl Sink<Event>,
    ) {
        let creditor = Party::Seat(self.on_turn);
        let mut guests = guests.without(self.on_turn).iter();
        if guests.all(|seat| self.charge(Debt { seat, creditor, amount, cause }, events)) {
            self.end_roll(events);
        }
    }
}
