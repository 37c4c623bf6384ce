//! Narration.

use spillebord_core::Seat;
use spillebord_matador::{
    Arrest, Cause, Debt, Direction, Ending, Event, Field, Fields, Money, Party, Release, Rules,
    Seats, Trade, Waiver,
};

use super::{Voice, card_text, field_name, terms_phrase};
use crate::{Id, id, t};

impl Voice<'_> {
    pub(super) fn narrate(self, event: &Event) -> Option<String> {
        let about_trade = |id, trade| self.trade(id, trade, Fields::EMPTY);
        Some(match *event {
            Event::Paid { from, to, amount, cause } => self.payment(from, to, amount, cause),
            Event::Offered { trade } => about_trade(id!("matador-offered"), trade),
            Event::Countered { trade } => about_trade(id!("matador-countered"), trade),
            Event::Traded { trade } => about_trade(id!("matador-traded"), trade),
            Event::Declined { trade } => self.of(trade.to, id!("matador-declined")),
            Event::Withdrawn { trade } => self.of(trade.from, id!("matador-withdrawn")),
            Event::Owes { debt } => self.owing(id!("matador-owes"), debt, 0),
            Event::WentBankrupt { seat, creditor, .. } => {
                let creditor = self.party(creditor.map_or(Party::Bank, Party::Seat));
                t!(self.lang, "matador-bankrupt", name = self.name(seat), creditor = creditor)
            }
            Event::Left { seat, .. } => self.of(seat, id!("matador-left")),
            Event::StopAgreed { seat } => self.of(seat, id!("matador-stop-agreed")),
            Event::StopCalledOff { seat } => self.of(seat, id!("matador-stop-called-off")),
            Event::LastRound { round } => t!(self.lang, "matador-last-round", round = round),
            Event::Ended { winners, why } => self.ending(winners, why),
            _ => return self.on_the_road(event).or_else(|| self.at_the_bank(event)),
        })
    }

    fn on_the_road(self, event: &Event) -> Option<String> {
        let lang = self.lang;
        Some(match *event {
            Event::Rolled { seat, dice } => {
                let [first, second] = dice.map(|die| die.pips());
                let id = if first == second {
                    id!("matador-rolled-double")
                } else {
                    id!("matador-rolled")
                };
                t!(lang, id, name = self.name(seat), first = first, second = second)
            }
            Event::Moved { seat, to, direction, .. } => {
                let forward = direction == Direction::Forward;
                let id = if forward { id!("matador-moved") } else { id!("matador-moved-back") };
                let (name, field) = (self.name(seat), field_name(lang, to));
                t!(lang, id, name = name, field = field, number = to.number())
            }
            Event::Drew { seat, card } => {
                t!(lang, "matador-drew", name = self.name(seat), text = card_text(lang, card))
            }
            Event::GrantDenied { seat, worth } => {
                t!(lang, "matador-grant-denied", name = self.name(seat), amount = worth)
            }
            Event::Jailed { seat, why: Arrest::ThirdDouble, .. } => {
                self.of(seat, id!("matador-jailed-for-doubles"))
            }
            Event::Jailed { seat, .. } => self.of(seat, id!("matador-jailed")),
            Event::StayedInJail { seat, tries_left } => {
                t!(lang, "matador-stayed", name = self.name(seat), tries = tries_left)
            }
            Event::Released { seat, how: Release::Pardon } => {
                self.of(seat, id!("matador-pardoned"))
            }
            Event::Released { seat, how: Release::ThirdMiss } => {
                self.of(seat, id!("matador-served-time"))
            }
            Event::Released { seat, .. } => self.of(seat, id!("matador-released")),
            Event::RentWaived { field, why: Waiver::Mortgaged, .. } => {
                t!(lang, "matador-waived-mortgaged", field = field.name())
            }
            Event::RentWaived { owner, .. } => self.of(owner, id!("matador-waived-jail")),
            _ => return None,
        })
    }

    fn at_the_bank(self, event: &Event) -> Option<String> {
        let lang = self.lang;
        let (seat, id, field, amount) = match *event {
            Event::AuctionBegan { field } => {
                return Some(t!(lang, "matador-auction-began", field = field.name()));
            }
            Event::Bid { seat, amount } => {
                return Some(t!(lang, "matador-bid", name = self.name(seat), amount = amount));
            }
            Event::Passed { seat } => return Some(self.of(seat, id!("matador-passed"))),
            Event::Unsold { field } => {
                return Some(t!(lang, "matador-unsold", field = field.name()));
            }
            Event::Dealt { seat, field, paid: 0 } => (seat, id!("matador-dealt-free"), field, 0),
            Event::Dealt { seat, field, paid } => (seat, id!("matador-dealt"), field, paid),
            Event::Bought { seat, field, price } => (seat, id!("matador-bought"), field, price),
            Event::NotBought { seat, field } => (seat, id!("matador-not-bought"), field, 0),
            Event::AuctionWon { seat, field, price } => {
                (seat, id!("matador-auction-won"), field, price)
            }
            Event::Built { seat, field, buildings: Rules::HOTEL, cost } => {
                (seat, id!("matador-built-hotel"), field, cost)
            }
            Event::Built { seat, field, cost, .. } => {
                (seat, id!("matador-built-house"), field, cost)
            }
            Event::Sold { seat, field, buildings, proceeds } => {
                let hotel = buildings == Rules::HOTEL - 1;
                (
                    seat,
                    if hotel { id!("matador-sold-hotel") } else { id!("matador-sold-house") },
                    field,
                    proceeds,
                )
            }
            Event::Mortgaged { seat, field, loan } => (seat, id!("matador-mortgaged"), field, loan),
            Event::Redeemed { seat, field, cost } => (seat, id!("matador-redeemed"), field, cost),
            _ => return None,
        };
        Some(self.on_deed(seat, id, field, amount))
    }

    fn payment(self, from: Party, to: Party, amount: Money, cause: Cause) -> String {
        let id = match cause {
            Cause::Salary => id!("matador-paid-salary"),
            Cause::Rent { .. } => id!("matador-paid-rent"),
            Cause::IncomeTax | Cause::StateTax => id!("matador-paid-tax"),
            Cause::JailFine => id!("matador-paid-fine"),
            Cause::Card { .. } if from.seat().is_some() => id!("matador-paid-other"),
            Cause::Card { .. } | Cause::Parking => id!("matador-received"),
        };
        t!(self.lang, id, payer = self.party(from), payee = self.party(to), amount = amount)
    }

    pub(super) fn of(self, seat: Seat, id: Id) -> String {
        t!(self.lang, id, name = self.name(seat))
    }

    pub(super) fn on_deed(self, seat: Seat, id: Id, field: Field, amount: Money) -> String {
        t!(self.lang, id, name = self.name(seat), field = field.name(), amount = amount)
    }

    pub(super) fn owing(self, id: Id, debt: Debt, short: Money) -> String {
        let (name, creditor) = (self.name(debt.seat), self.party(debt.creditor));
        t!(self.lang, id, name = name, creditor = creditor, amount = debt.amount, short = short)
    }

    pub(super) fn trade(self, id: Id, trade: Trade, mortgaged: Fields) -> String {
        let terms = terms_phrase(self.lang, &trade.give, &trade.take, mortgaged);
        t!(
            self.lang,
            id,
            name = self.name(trade.from),
            partner = self.name(trade.to),
            terms = terms
        )
    }

    pub(super) fn ending(self, winners: Seats, why: Ending) -> String {
        let names: Vec<_> = winners.iter().map(|seat| self.name(seat).to_owned()).collect();
        let id = match why {
            Ending::LastStanding => id!("matador-won-last-standing"),
            // Whether that is a win is for the table to say.
            Ending::Stopped => id!("matador-stopped"),
            _ if names.len() == 1 => id!("matador-won-richest"),
            _ => id!("matador-won-shared"),
        };
        t!(self.lang, id, names = self.lang.list(&names))
    }
}
