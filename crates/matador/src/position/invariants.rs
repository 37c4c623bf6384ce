//! What holds in every position that play can reach, and that the rules rely on.

use spillebord_core::Seat;

use super::{Auction, Debt, Phase, Position};
use crate::error::require;
use crate::{
    Bundle, Cause, Effect, Ending, Field, Flaw, Kind, Money, Offer, Party, Refused, Rules, Seats,
};

impl Position {
    /// Each check may rely on those before it.
    pub(super) fn check_invariants(&self) -> Result<(), Flaw> {
        require(self.money_is_sound(), Flaw::Money)?;
        require(self.players_are_sound(), Flaw::Players)?;
        require(self.buildings_are_sound(), Flaw::Buildings)?;
        require(self.turn_is_sound(), Flaw::Turn)?;
        require(self.phase_is_sound(), Flaw::Decision)?;
        require(self.talks_are_sound(), Flaw::Offers)
    }

    fn money_is_sound(&self) -> bool {
        self.players.iter().all(|player| is_cash(player.cash))
            && is_cash(self.pot)
            && (self.rules.parking_pot() || self.pot == 0)
    }

    fn players_are_sound(&self) -> bool {
        let players = &self.players[..self.seats];
        let places: Seats =
            players.iter().filter_map(|player| player.place).map(Seat::from).collect();
        let last_places: Seats = (self.playing.len() + 1..=self.seats).collect();
        let each_is_sound = players.iter().all(|player| {
            let jail_fits = |misses| misses < Rules::JAIL_TRIES && player.field == Field::JAIL;
            let has_nothing = player.cash == 0 && player.pardons == 0 && player.jail.is_none();
            player.jail.is_none_or(jail_fits)
                && player.field.kind() != Kind::GoToJail
                && (player.place.is_none() || has_nothing)
        });
        let one_left = self.phase == Phase::Over { why: Ending::LastStanding };
        let enough = if one_left { self.playing.len() == 1 } else { self.playing.len() > 1 };
        each_is_sound && places == last_places && enough
    }

    fn buildings_are_sound(&self) -> bool {
        let estate = &self.estate;
        let is_even = |field: Field| {
            estate.buildings(field) + 1 >= estate.buildings(estate.most_built(field.title().group))
        };
        (estate.complete() - estate.mortgaged()).covers(estate.developed())
            && estate.developed().iter().all(is_even)
            && [estate.houses_left(), estate.hotels_left()].iter().flatten().all(|&left| left >= 0)
    }

    fn turn_is_sound(&self) -> bool {
        let may_be_out = matches!(self.phase, Phase::Auction(_) | Phase::Over { .. });
        let threw_double = self.dice.is_some_and(|[first, second]| first == second);
        let may_double =
            || threw_double && self.roll_due && self.players[self.on_turn].jail.is_none();
        (1..=self.rules.max_rounds().unwrap_or(u32::MAX)).contains(&self.round)
            && self.on_turn < self.seats
            && (self.playing.contains(self.on_turn) || may_be_out && !self.roll_due)
            && (self.doubles == 0 || self.doubles < Rules::DOUBLES_TO_JAIL && may_double())
    }

    fn phase_is_sound(&self) -> bool {
        let has_rolled = self.dice.is_some() && self.roll_due == (self.doubles > 0);
        match &self.phase {
            Phase::BeforeRoll | Phase::Dice => self.roll_due,
            Phase::Card => has_rolled && self.here().kind() == Kind::Chance,
            Phase::Buy => has_rolled && self.estate.unowned().contains(self.here()),
            Phase::Tax => has_rolled && self.here().kind() == Kind::IncomeTax,
            Phase::Auction(auction) => self.auction_is_sound(auction),
            Phase::Debt(debt) => has_rolled && self.debt_is_sound(debt),
            Phase::Deal => {
                let dealt = (Field::DEEDS - self.estate.unowned()).len();
                self.rules.quick()
                    && self.roll_due
                    && self.playing.len() == self.seats
                    && dealt < Rules::QUICK_DEEDS * self.seats
            }
            Phase::Over { why } => {
                *why != Ending::RoundLimit || self.rules.max_rounds() == Some(self.round)
            }
        }
    }

    fn auction_is_sound(&self, auction: &Auction) -> bool {
        let &Auction { field, seat, bidders, leader, bid, queue } = auction;
        let leads = |leader| {
            bidders.without(seat).contains(leader)
                && (Rules::BID_STEP..=self.cash(leader)).contains(&bid)
        };
        !self.rules.no_auctions()
            && self.estate.unowned().covers(queue.with(field))
            && !queue.contains(field)
            && self.playing.covers(bidders)
            && bidders.contains(seat)
            && leader.map_or(bid == 0, leads)
            && self.cash(seat) >= auction.least()
    }

    fn debt_is_sound(&self, debt: &Debt) -> bool {
        let &Debt { seat, creditor, amount, cause } = debt;
        let own_turn = seat == self.on_turn;
        let is_levy = own_turn && creditor == self.treasury();
        let cause_fits = match cause {
            // The debtor may have traded for the deed since, so its owner says nothing.
            Cause::Rent { field } => {
                let is_other = |landlord| self.playing.without(seat).contains(landlord);
                own_turn && field == self.here() && creditor.seat().is_some_and(is_other)
            }
            Cause::Card { card } => match card.effect() {
                Effect::Collect(gift) => {
                    !own_turn && creditor == Party::Seat(self.on_turn) && amount == gift
                }
                Effect::Pay(_) | Effect::PayPerBuilding { .. } => is_levy,
                _ => false,
            },
            Cause::JailFine => is_levy && self.players[seat].jail.is_none(),
            Cause::IncomeTax | Cause::StateTax => is_levy,
            Cause::Salary | Cause::Parking => false,
        };
        cause_fits && self.playing.contains(seat) && amount > self.cash(seat) && is_cash(amount)
    }

    fn talks_are_sound(&self) -> bool {
        let seats: Seats = (0..self.seats).collect();
        let is_bundle = |bundle: Bundle| is_cash(bundle.cash) && Field::DEEDS.covers(bundle.deeds);
        let is_past = |&Refused { trade, round }: &Refused| {
            round <= self.round && is_bundle(trade.give) && is_bundle(trade.take)
        };
        self.talks.approached.iter().all(|&approached| seats.covers(approached))
            && self.talks.refused.iter().flatten().flatten().all(is_past)
            && self.talks.open.is_none_or(|offer| self.offer_is_sound(&offer))
    }

    fn offer_is_sound(&self, offer: &Offer) -> bool {
        let opener = match &self.phase {
            Phase::BeforeRoll => self.on_turn,
            Phase::Debt(debt) => debt.seat,
            _ => return false,
        };
        let Offer { trade, counters } = offer;
        *counters <= Rules::MAX_COUNTERS
            && opener == if counters % 2 == 0 { trade.from } else { trade.to }
            && self.check_trade(trade).is_ok()
    }
}

fn is_cash(amount: Money) -> bool {
    (0..=Rules::MAX_CASH).contains(&amount)
}
