//! Rolling, jail, passing the turn and ending the game.

use spillebord_core::{Die, Seat, Sink};

use super::{Phase, Position};
use crate::{Arrest, Cause, Ending, Event, Field, Party, Release, Rules, When};

impl Position {
    #[inline(always)]
    pub(super) fn roll(&mut self, dice: [Die; 2], events: &mut impl Sink<Event>) {
        let (seat, double) = (self.on_turn, dice[0] == dice[1]);
        events.emit(Event::Rolled { seat, dice });
        self.dice = Some(dice);
        self.doubles = if double { self.doubles + 1 } else { 0 };
        self.roll_due = double;
        if let Some(misses) = self.players[seat].jail {
            self.roll_in_jail(misses, double, events);
        } else if self.doubles == Rules::DOUBLES_TO_JAIL {
            self.imprison(Arrest::ThirdDouble, events);
        } else {
            self.advance(dice[0].pips() + dice[1].pips(), events);
        }
    }

    /// The sum of the latest roll.
    #[inline]
    pub(super) fn pips(&self) -> u8 {
        self.dice.map_or(0, |[first, second]| first.pips() + second.pips())
    }

    fn roll_in_jail(&mut self, misses: u8, double: bool, events: &mut impl Sink<Event>) {
        let (seat, tries_left) = (self.on_turn, Rules::JAIL_TRIES - misses - 1);
        if !double && tries_left > 0 {
            self.players[seat].jail = Some(misses + 1);
            events.emit(Event::StayedInJail { seat, tries_left });
            return self.end_roll(events);
        }
        self.release(if double { Release::Double } else { Release::ThirdMiss }, events);
        let fined = !double && self.rules.third_miss_fine();
        if !fined || self.charge(self.levy(Rules::JAIL_FINE, Cause::JailFine), events) {
            self.advance(self.pips(), events);
        }
    }

    pub(super) fn imprison(&mut self, why: Arrest, events: &mut impl Sink<Event>) {
        events.emit(Event::Jailed { seat: self.on_turn, from: self.here(), why });
        let player = &mut self.players[self.on_turn];
        (player.field, player.jail) = (Field::JAIL, Some(0));
        self.pass_turn(events);
    }

    pub(super) fn pay_fine(&mut self, events: &mut impl Sink<Event>) {
        let prisoner = Party::Seat(self.on_turn);
        self.pay(prisoner, self.treasury(), Rules::JAIL_FINE, Cause::JailFine, events);
        self.release(Release::Fine, events);
    }

    pub(super) fn use_pardon(&mut self, events: &mut impl Sink<Event>) {
        self.players[self.on_turn].pardons -= 1;
        self.pile.take_back_pardons(1);
        self.release(Release::Pardon, events);
    }

    fn release(&mut self, how: Release, events: &mut impl Sink<Event>) {
        self.players[self.on_turn].jail = None;
        events.emit(Event::Released { seat: self.on_turn, how });
    }

    /// Goes on once a field is settled: to the player's next roll, or the next player.
    #[inline(always)]
    pub(super) fn end_roll(&mut self, events: &mut impl Sink<Event>) {
        if self.roll_due {
            self.phase = Phase::BeforeRoll;
        } else {
            self.pass_turn(events);
        }
    }

    #[inline(always)]
    fn pass_turn(&mut self, events: &mut impl Sink<Event>) {
        let seat = self.playing.after(self.on_turn).expect("two or more are playing");
        if seat <= self.on_turn {
            if self.last_round() == Some(self.round) {
                let why = if self.stopping { Ending::Stopped } else { Ending::RoundLimit };
                return self.end(why, events);
            }
            self.round = self.round.saturating_add(1);
        }
        (self.on_turn, self.doubles, self.roll_due) = (seat, 0, true);
        self.phase = Phase::BeforeRoll;
        self.talks.begin_turn();
        events.emit(Event::TurnBegan { seat, round: self.round });
    }

    pub(super) fn play_on(&mut self, seat: Seat, events: &mut impl Sink<Event>) {
        self.stopping = false;
        events.emit(Event::StopCalledOff { seat });
    }

    pub(super) fn stop(&mut self, seat: Seat, when: When, events: &mut impl Sink<Event>) {
        events.emit(Event::StopAgreed { seat });
        match when {
            When::Now => self.end(Ending::Stopped, events),
            When::AfterRound => {
                self.stopping = true;
                events.emit(Event::LastRound { round: self.round });
            }
        }
    }

    #[cold]
    pub(super) fn end(&mut self, why: Ending, events: &mut impl Sink<Event>) {
        (self.phase, self.doubles, self.roll_due) = (Phase::Over { why }, 0, false);
        self.talks.open = None;
        events.emit(Event::Ended { winners: self.leaders(), why });
    }
}
