//! The game as a state machine.

use std::collections::BTreeMap;

use rand::Rng;
use serde::{Deserialize, Serialize};
use spillebord_core::{Die, Level, Seat, Sink, Standing, Waiting};

use crate::{Action, Category, Correction, Dice, Error, Event, Hold, Pad, Rules, View, turn::Turn};

/// The most players that a game has.
pub const MAX_PLAYERS: usize = 8;

/// A Yatzy position, for use with [`spillebord_core::Match`]. [`Game`](crate::Game) is simpler.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) pads: Vec<Pad>,
    pub(crate) turn: Turn,
    /// How many boxes are filled, over all pads.
    pub(crate) turns_played: usize,
}

/// A position as it is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    /// Each seat's filled boxes. Whose turn it is follows from them.
    pads: Vec<BTreeMap<Category, u16>>,
    turn: Turn,
}

impl Position {
    pub(crate) fn on_turn(&self) -> Option<Seat> {
        let seat = self.turns_played % self.pads.len();
        (!self.pads[seat].is_full()).then_some(seat)
    }

    pub(crate) fn standings(&self) -> Vec<Standing> {
        Standing::rank(&self.pads.iter().map(|pad| pad.total().into()).collect::<Vec<_>>())
    }

    fn roll(&mut self, seat: Seat, hold: Hold, events: &mut impl Sink<Event>) -> Result<(), Error> {
        self.turn = self.turn.throw(hold)?;
        if !self.turn.dice.is_empty() {
            events.emit(Event::Held { seat, hold, kept: self.turn.dice.kept(hold) });
        }
        Ok(())
    }

    fn fill(
        &mut self,
        seat: Seat,
        category: Category,
        score: u16,
        events: &mut impl Sink<Event>,
    ) -> Result<(), Error> {
        let pad = &mut self.pads[seat];
        let bonus_before = pad.bonus();
        pad.fill(category, score)?;
        events.emit(Event::Scored { seat, category, score });
        self.turn = Turn::START;
        self.turns_played += 1;
        self.announce(seat, bonus_before, events);
        Ok(())
    }

    /// As many boxes are filled afterwards, so the turn in progress goes on.
    fn correct(
        &mut self,
        by: Seat,
        correction: Correction,
        events: &mut impl Sink<Event>,
    ) -> Result<(), Error> {
        let seat = correction.pad;
        self.pads.get(by).ok_or(Error::NoSuchSeat(by))?;
        let pad = self.pads.get_mut(seat).ok_or(Error::NoSuchSeat(seat))?;
        let bonus_before = pad.bonus();
        let amendments = pad.correct(correction)?;
        events.emit(Event::Corrected { seat, by, amendments });
        self.announce(seat, bonus_before, events);
        Ok(())
    }

    /// Tells what follows from writing on a pad.
    fn announce(&self, seat: Seat, bonus_before: u16, events: &mut impl Sink<Event>) {
        match (bonus_before, self.pads[seat].bonus()) {
            (0, bonus @ 1..) => events.emit(Event::BonusEarned { seat, bonus }),
            (bonus @ 1.., 0) => events.emit(Event::BonusLost { seat, bonus }),
            _ => {}
        }
        if self.on_turn().is_none() {
            events.emit(Event::GameOver { standings: self.standings() });
        }
    }
}

impl spillebord_core::Position for Position {
    const GAME: &'static str = "yatzy";
    const LEVELS: &'static [Level] = &[Level::Easy, Level::Medium, Level::Perfect];

    type Rules = Rules;
    type Action = Action;
    /// The dice that were thrown, without those that were held.
    type Chance = Dice;
    type Event = Event;
    type Error = Error;
    type Snapshot = Snapshot;
    type View<'a> = View<'a>;

    fn start(&rules: &Rules, seats: usize) -> Result<Self, Error> {
        if !(1..=MAX_PLAYERS).contains(&seats) {
            return Err(Error::PlayerCount);
        }
        Ok(Self { rules, pads: vec![Pad::new(rules); seats], turn: Turn::START, turns_played: 0 })
    }

    fn restore(rules: &Rules, seats: usize, snapshot: &Snapshot) -> Result<Self, Error> {
        let mut position = Self::start(rules, seats)?;
        position.turns_played = snapshot.pads.iter().map(BTreeMap::len).sum();
        let turns_of = |seat| (position.turns_played + seats - 1 - seat) / seats;
        if !snapshot.pads.iter().map(BTreeMap::len).eq((0..seats).map(turns_of)) {
            return Err(Error::UnevenPads);
        }
        for (pad, entries) in position.pads.iter_mut().zip(&snapshot.pads) {
            // Top to bottom is allowed in every order of play.
            entries.iter().try_for_each(|(&category, &score)| pad.fill(category, score))?;
        }
        position.turn = snapshot.turn;
        let possible = match position.on_turn() {
            Some(_) => position.turn.is_possible(*rules),
            None => position.turn == Turn::START,
        };
        possible.then_some(position).ok_or(Error::ImpossibleTurn)
    }

    fn snapshot(&self) -> Snapshot {
        let pads = self.pads.iter().map(|pad| pad.entries().collect()).collect();
        Snapshot { pads, turn: self.turn }
    }

    fn waiting(&self) -> Waiting {
        match (self.on_turn(), self.turn.in_the_air(self.rules)) {
            (None, _) => Waiting::Over,
            (Some(seat), Some(count)) => Waiting::Dice { seat, count },
            (Some(seat), None) => Waiting::Seat(seat),
        }
    }

    fn view(&self, seat: Option<Seat>) -> View<'_> {
        View::new(self, seat)
    }

    fn act(
        &mut self,
        seat: Seat,
        action: &Action,
        events: &mut impl Sink<Event>,
    ) -> Result<(), Error> {
        match *action {
            Action::Correct(correction) => self.correct(seat, correction, events),
            _ if self.on_turn().ok_or(Error::GameOver)? != seat => Err(Error::NotYourTurn),
            Action::Roll { hold } => self.roll(seat, hold, events),
            Action::Score { category } => {
                let score = self.rules.score(category, self.turn.at_rest()?)?;
                self.fill(seat, category, score, events)
            }
            Action::FinalDice { dice } => {
                self.turn = Turn::ended(self.rules, dice)?;
                events.emit(Event::FinalDice { seat, dice });
                Ok(())
            }
            Action::Write { category, score } => self.fill(seat, category, score, events),
        }
    }

    fn sample(&self, random: &mut impl Rng) -> Option<Dice> {
        let count = self.turn.in_the_air(self.rules)?;
        Some(Dice::gather((0..count).map(|_| Die::roll(random))))
    }

    fn resolve(&mut self, &fallen: &Dice, events: &mut impl Sink<Event>) -> Result<(), Error> {
        let seat = self.on_turn().ok_or(Error::GameOver)?;
        self.turn = self.turn.land(self.rules, fallen)?;
        let Turn { dice, hold, rolls_left, .. } = self.turn;
        events.emit(Event::Rolled { seat, dice, hold, rolls_left });
        Ok(())
    }

    fn thrown(dice: &[Die]) -> Option<Dice> {
        Dice::new(dice).ok()
    }

    fn needs_real_dice(action: &Action) -> bool {
        matches!(action, Action::FinalDice { .. } | Action::Write { .. } | Action::Correct(_))
    }
}
