//! Payments, debt and bankruptcy.

use spillebord_core::{Seat, Sink};

use super::{Debt, Phase, Position};
use crate::{Bundle, Cause, Ending, Event, Fields, Money, Party, Rules};

impl Position {
    /// Who gets taxes, fines and card payments.
    #[inline]
    pub(super) fn treasury(&self) -> Party {
        if self.rules.parking_pot() { Party::Pot } else { Party::Bank }
    }

    /// A tax, fine or card payment that the player on turn has to make.
    #[inline]
    pub(super) fn levy(&self, amount: Money, cause: Cause) -> Debt {
        Debt { seat: self.on_turn, creditor: self.treasury(), amount, cause }
    }

    /// Adds to a party's cash, or takes from it if `amount` is negative.
    #[inline]
    pub(super) fn credit(&mut self, party: Party, amount: Money) {
        let cash = match party {
            Party::Bank => return,
            Party::Pot => &mut self.pot,
            Party::Seat(seat) => &mut self.players[seat].cash,
        };
        *cash = Rules::MAX_CASH.min(*cash + amount);
    }

    #[inline(always)]
    pub(super) fn pay(
        &mut self,
        from: Party,
        to: Party,
        amount: Money,
        cause: Cause,
        events: &mut impl Sink<Event>,
    ) {
        self.credit(from, -amount);
        self.credit(to, amount);
        if amount > 0 {
            events.emit(Event::Paid { from, to, amount, cause });
        }
    }

    /// Makes the payment, or has play wait for the debtor. Returns whether it was made.
    #[inline(always)]
    pub(super) fn charge(&mut self, debt: Debt, events: &mut impl Sink<Event>) -> bool {
        let able = self.cash(debt.seat) >= debt.amount;
        if able {
            self.pay(Party::Seat(debt.seat), debt.creditor, debt.amount, debt.cause, events);
        } else {
            std::hint::cold_path();
            self.phase = Phase::Debt(debt);
            events.emit(Event::Owes { debt });
        }
        able
    }

    /// Charges the last thing that a field calls for.
    #[inline(always)]
    pub(super) fn settle(&mut self, debt: Debt, events: &mut impl Sink<Event>) {
        if self.charge(debt, events) {
            self.end_roll(events);
        }
    }

    /// Pays the debt that play waits for, if there is one and the cash has been raised.
    pub(super) fn pay_debt_if_able(&mut self, events: &mut impl Sink<Event>) {
        if let Phase::Debt(debt) = self.phase
            && self.cash(debt.seat) >= debt.amount
        {
            self.charge(debt, events);
            match debt.cause {
                Cause::JailFine => self.advance(self.pips(), events),
                _ => self.go_on_after(debt, events),
            }
        }
    }

    /// Only a birthday's guests owe out of turn, and then the later guests have yet to pay.
    fn go_on_after(&mut self, debt: Debt, events: &mut impl Sink<Event>) {
        if debt.seat == self.on_turn {
            self.end_roll(events);
        } else {
            self.collect(self.playing.above(debt.seat), debt.amount, debt.cause, events);
        }
    }

    /// Moves cash, deeds and pardons from a player to another, or to the bank.
    pub(super) fn hand_over(&mut self, from: Seat, to: Option<Seat>, bundle: &Bundle) {
        self.credit(Party::Seat(from), -bundle.cash);
        self.credit(to.map_or(Party::Bank, Party::Seat), bundle.cash);
        self.players[from].pardons -= bundle.pardons;
        match to {
            Some(to) => self.players[to].pardons += bundle.pardons,
            None => self.pile.take_back_pardons(bundle.pardons),
        }
        for field in bundle.deeds {
            self.estate.set_owner(field, to);
            if to.is_none() {
                self.estate.set_mortgaged(field, false);
            }
        }
    }

    pub(super) fn go_bankrupt(&mut self, events: &mut impl Sink<Event>) {
        let Phase::Debt(debt) = self.phase else { unreachable!("bankruptcy takes a debt") };
        let (seat, creditor) = (debt.seat, debt.creditor.seat());
        let assets = self.wind_up(seat, creditor, events);
        events.emit(Event::WentBankrupt { seat, creditor, assets });
        match creditor {
            Some(_) if self.playing.len() > 1 => self.go_on_after(debt, events),
            _ => self.go_on_without(assets.deeds, events),
        }
    }

    pub(super) fn leave(&mut self, seat: Seat, events: &mut impl Sink<Event>) {
        let assets = self.wind_up(seat, None, events);
        events.emit(Event::Left { seat, assets });
        self.go_on_without(assets.deeds, events);
    }

    /// Ends the game if one player is left, and else auctions the deeds that the bank took.
    fn go_on_without(&mut self, deeds: Fields, events: &mut impl Sink<Event>) {
        if self.playing.len() == 1 {
            self.end(Ending::LastStanding, events);
        } else {
            self.auction(deeds, events);
        }
    }

    /// Takes a player out of the game, and returns what the `heir` or the bank got.
    fn wind_up(&mut self, seat: Seat, heir: Option<Seat>, events: &mut impl Sink<Event>) -> Bundle {
        while let Some(street) = (self.estate.deeds(seat) & self.estate.developed()).first() {
            self.sell_to_bank(seat, self.estate.most_built(street.title().group), events);
        }
        let player = &mut self.players[seat];
        (player.jail, player.place) = (None, Some(self.playing.len() as u8));
        let deeds = self.estate.deeds(seat);
        let assets = Bundle { cash: player.cash, deeds, pardons: player.pardons };
        self.hand_over(seat, heir, &assets);
        self.playing = self.playing.without(seat);
        if seat == self.on_turn {
            (self.doubles, self.roll_due) = (0, false);
        }
        assets
    }
}
