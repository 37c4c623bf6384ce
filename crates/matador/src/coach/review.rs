use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use spillebord_core::{Match, Seat};

use super::Chances;
use crate::bots::Appraiser;
use crate::{Cause, Event, Field, Money, Party, Position, Rules};

/// How many turns are examined by playouts, and how many of those are told of.
const CANDIDATES: usize = 8;
const TURNING_POINTS: usize = 5;
const PLAYOUTS: u64 = 200;
/// The least change in someone's chance of winning that makes a turning point.
const SWING: f64 = 0.1;

/// The story of a game, finished or not.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Review {
    /// Everyone's worth where the history begins, and after each round since.
    pub worth: Vec<WorthPoint>,
    /// The deeds that have earned rent, the best first.
    pub rents: Vec<DeedRent>,
    /// The few turns that changed the chances most, in the order of play.
    pub turning_points: Vec<TurningPoint>,
}

impl Review {
    /// A seat's worth round by round, up to the round in which the player went out.
    pub fn worth_of(&self, seat: Seat) -> Vec<Money> {
        let mut curve: Vec<_> =
            self.worth.iter().filter_map(|at| at.worth.get(seat)).copied().collect();
        curve.truncate(curve.iter().rposition(|&worth| worth > 0).map_or(1, |last| last + 2));
        curve
    }
}

/// What the players were worth after a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct WorthPoint {
    /// The round; 0 is the start. The last one may be unfinished.
    pub round: u32,
    /// By seat.
    pub worth: Vec<Money>,
}

/// What a deed has earned, for all its owners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct DeedRent {
    /// Which deed.
    pub field: Field,
    /// Who collected the most of it.
    pub owner: Seat,
    /// The rent paid.
    pub rent: Money,
    /// How many times rent was paid.
    pub visits: u32,
}

/// A turn that changed the chances.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TurningPoint {
    /// The turn's round.
    pub round: u32,
    /// The weightiest thing that happened in it.
    pub event: Event,
    /// Whose chance of winning rose the most.
    pub seat: Seat,
    /// That chance before the turn, estimated by playouts.
    pub before: f64,
    /// And after it.
    pub after: f64,
}

/// Reviews a game from its history, in time that grows with its length and no faster.
pub fn review(game: &Match<Position>) -> Review {
    let (mut position, steps) = game.replay();
    let mut reviewer = Reviewer::new(&position);
    let mut events = Vec::new();
    for step in steps {
        step.apply(&mut position, &mut events).expect("every step was accepted once");
        events.drain(..).for_each(|event| reviewer.note(event, &position));
    }
    reviewer.finish(&position)
}

struct Reviewer {
    worth: Vec<WorthPoint>,
    /// Rent and visits, by deed and collector.
    rents: BTreeMap<(Field, Seat), (Money, u32)>,
    /// The position in which the present turn began, and its weightiest event so far.
    turn_start: Position,
    highlight: Option<Event>,
    /// The turns that moved the players' shares of all prospects most.
    candidates: Vec<Turn>,
}

struct Turn {
    shift: f32,
    event: Event,
    before: Position,
    after: Position,
}

impl Reviewer {
    fn new(origin: &Position) -> Self {
        Self {
            worth: vec![WorthPoint::of(origin.round - 1, origin)],
            rents: BTreeMap::new(),
            turn_start: origin.clone(),
            highlight: None,
            candidates: Vec::new(),
        }
    }

    /// Takes an event, and the position after the step that it belongs to.
    fn note(&mut self, event: Event, position: &Position) {
        match event {
            Event::Paid {
                to: Party::Seat(owner), amount, cause: Cause::Rent { field }, ..
            } => {
                self.add_rent(field, owner, amount);
            }
            // What a bankrupt player had left goes towards the rent.
            Event::WentBankrupt { creditor: Some(owner), assets, .. } => {
                if let Some(Event::Owes { debt }) = self.highlight
                    && let Cause::Rent { field } = debt.cause
                {
                    self.add_rent(field, owner, assets.cash);
                }
            }
            Event::TurnBegan { .. } => return self.end_turn(position),
            _ => {}
        }
        if weight(&event) > self.highlight.as_ref().map_or(0, weight) {
            self.highlight = Some(event);
        }
    }

    fn add_rent(&mut self, field: Field, owner: Seat, amount: Money) {
        let (rent, visits) = self.rents.entry((field, owner)).or_default();
        (*rent, *visits) = (*rent + amount, *visits + 1);
    }

    fn end_turn(&mut self, position: &Position) {
        if position.round > self.turn_start.round {
            self.worth.push(WorthPoint::of(self.turn_start.round, position));
        }
        if let Some(event) = self.highlight.take() {
            let (before, after) = (shares(&self.turn_start), shares(position));
            let shift = before.iter().zip(after).map(|(a, b)| (a - b).abs()).sum();
            let place = self.candidates.partition_point(|turn| turn.shift >= shift);
            if place < CANDIDATES {
                let (before, after) = (self.turn_start.clone(), position.clone());
                self.candidates.insert(place, Turn { shift, event, before, after });
                self.candidates.truncate(CANDIDATES);
            }
        }
        self.turn_start.clone_from(position);
    }

    fn finish(mut self, position: &Position) -> Review {
        self.end_turn(position);
        self.worth.push(WorthPoint::of(position.round, position));
        self.candidates.sort_by_key(|turn| (turn.before.round, turn.before.on_turn));
        let mut points: Vec<_> = self.candidates.iter().filter_map(Turn::examined).collect();
        while points.len() > TURNING_POINTS {
            let swing = |index: &usize| points[*index].after - points[*index].before;
            let least = (0..points.len()).min_by(|a, b| swing(a).total_cmp(&swing(b)));
            points.remove(least.expect("there are points"));
        }
        Review { worth: self.worth, rents: by_deed(&self.rents), turning_points: points }
    }
}

impl Turn {
    fn examined(&self) -> Option<TurningPoint> {
        let [before, after] =
            [&self.before, &self.after].map(|at| Chances::of(at, 0, PLAYOUTS).shares);
        let rise = |seat: &Seat| after[*seat] - before[*seat];
        let seat = (0..after.len()).max_by(|a, b| rise(a).total_cmp(&rise(b)))?;
        let (round, event) = (self.before.round, self.event);
        (rise(&seat) >= SWING).then(|| TurningPoint {
            round,
            event,
            seat,
            before: before[seat],
            after: after[seat],
        })
    }
}

impl WorthPoint {
    fn of(round: u32, position: &Position) -> Self {
        Self { round, worth: (0..position.seats).map(|seat| position.worth(seat)).collect() }
    }
}

fn by_deed(rents: &BTreeMap<(Field, Seat), (Money, u32)>) -> Vec<DeedRent> {
    let deed = |field| {
        let collectors = || rents.range((field, 0)..(field, Rules::MAX_SEATS));
        let (&(_, owner), _) = collectors().max_by_key(|(_, earned)| earned.0)?;
        let rent = collectors().map(|(_, earned)| earned.0).sum();
        Some(DeedRent {
            field,
            owner,
            rent,
            visits: collectors().map(|(_, earned)| earned.1).sum(),
        })
    };
    let mut deeds: Vec<_> = Field::DEEDS.iter().filter_map(deed).collect();
    deeds.sort_by_key(|deed| Reverse(deed.rent));
    deeds
}

/// A quick stand-in for the chances of winning: each seat's share of the squared prospects.
fn shares(position: &Position) -> [f32; Rules::MAX_SEATS] {
    let (appraiser, mut squares) = (Appraiser::new(position), [0.0; Rules::MAX_SEATS]);
    position
        .playing
        .iter()
        .for_each(|seat| squares[seat] = appraiser.prospects(seat).max(1.0).powi(2));
    let total: f32 = squares.iter().sum();
    squares.map(|square| square / total)
}

/// How well an event explains a turn; 0 if not at all. Deeds count for more than their price.
fn weight(event: &Event) -> Money {
    match *event {
        Event::WentBankrupt { .. } | Event::Left { .. } => Money::MAX,
        Event::Owes { debt } => debt.amount + 1,
        Event::Paid { amount, cause, .. } if cause != Cause::Salary => amount,
        Event::Traded { trade } => 4 * (trade.give.deeds | trade.take.deeds).price() + 1,
        Event::Bought { field, .. } | Event::AuctionWon { field, .. } => 2 * field.title().price,
        Event::Built { cost, .. } => cost,
        _ => 0,
    }
}
