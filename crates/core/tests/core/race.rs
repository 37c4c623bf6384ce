//! The first to 20 wins. A turn is a step of one, a throw of a die, or a card of 0 to 9.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use spillebord_core::conformance::{self, Subject};
use spillebord_core::{
    Die, Level, Match, Player, Position, Random, Reason, Seat, Setup, Sink, Waiting,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Race {
    pub places: Vec<u8>,
    turn: Seat,
    pending: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Step,
    Throw,
    Card,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("not allowed")]
pub struct Foul;

impl Reason for Foul {
    fn reason(&self) -> &'static str {
        "foul"
    }
}

impl Race {
    fn advance(&mut self, by: u8, events: &mut impl Sink<u8>) {
        self.places[self.turn] += by;
        (self.turn, self.pending) = ((self.turn + 1) % self.places.len(), None);
        events.emit(by);
    }
}

impl Position for Race {
    const GAME: &'static str = "race";
    const LEVELS: &'static [Level] = &[Level::Easy];

    type Rules = ();
    type Action = Move;
    type Chance = u8;
    type Event = u8;
    type Error = Foul;
    type Snapshot = Self;
    type View<'a> = bool;

    fn start(_: &(), seats: usize) -> Result<Self, Foul> {
        (seats > 0).then(|| Self { places: vec![0; seats], turn: 0, pending: None }).ok_or(Foul)
    }

    fn restore(_: &(), seats: usize, race: &Self) -> Result<Self, Foul> {
        (race.places.len() == seats && race.turn < seats).then(|| race.clone()).ok_or(Foul)
    }

    fn snapshot(&self) -> Self {
        self.clone()
    }

    fn waiting(&self) -> Waiting {
        match self.pending {
            _ if self.places.iter().any(|&place| place >= 20) => Waiting::Over,
            Some(Move::Throw) => Waiting::Dice { seat: self.turn, count: 1 },
            Some(_) => Waiting::Draw,
            None => Waiting::Seat(self.turn),
        }
    }

    fn view(&self, seat: Option<Seat>) -> bool {
        seat.is_some_and(|seat| self.waiting() == Waiting::Seat(seat))
    }

    fn act(&mut self, seat: Seat, action: &Move, events: &mut impl Sink<u8>) -> Result<(), Foul> {
        match action {
            _ if !self.view(Some(seat)) => return Err(Foul),
            Move::Step => self.advance(1, events),
            _ => self.pending = Some(*action),
        }
        Ok(())
    }

    fn sample(&self, random: &mut impl Rng) -> Option<u8> {
        Some(match self.pending? {
            Move::Throw => Die::roll(random).pips(),
            _ => random.random_range(0..10),
        })
    }

    fn resolve(&mut self, &by: &u8, events: &mut impl Sink<u8>) -> Result<(), Foul> {
        self.pending.ok_or(Foul).map(|_| self.advance(by, events))
    }

    fn thrown(dice: &[Die]) -> Option<u8> {
        dice.first().map(|die| die.pips())
    }
}

/// Ada against Bo, who is a bot if given a level.
pub fn race(bo: Option<Level>, real_dice: bool) -> Match<Race> {
    let bo = Player { bot: bo, ..Player::person("Bo").unwrap() };
    let setup = Setup::new((), vec![Player::person("Ada").unwrap(), bo]);
    Match::new(Setup { seed: Some(7), real_dice, ..setup }).unwrap()
}

impl Subject for Race {
    type Position = Self;
    const MAX_STEPS: usize = 500;

    fn any_table(random: &mut Random) -> ((), usize) {
        ((), random.random_range(1..4))
    }

    fn offered(&on_turn: &bool, _: &mut Random) -> Vec<Move> {
        if on_turn { vec![Move::Step, Move::Throw, Move::Card] } else { vec![] }
    }

    fn any_action(_: &bool, random: &mut Random) -> Move {
        [Move::Step, Move::Throw, Move::Card][random.random_range(0..3)]
    }

    fn is_offered(&on_turn: &bool, _: &Move) -> bool {
        on_turn
    }
}

#[test]
fn conforms() {
    conformance::check::<Race>(0..50);
    assert_eq!(conformance::soak::<Race>(0..50), 50);
}
