//! The Markov chain, held against the engine.

use spillebord_core::{Position as _, Sink, Waiting, random_stream};
use spillebord_matador::*;

use crate::table::*;

/// Where rolls end, and what seat 0 pays in rent.
struct Counts {
    rolls: [f64; Field::COUNT],
    rents: [f64; Field::COUNT],
    turns: f64,
    car: Field,
    rolling: bool,
}

impl Sink<Event> for Counts {
    fn emit(&mut self, event: Event) {
        match event {
            Event::Rolled { seat, .. } => {
                self.rolls[self.car.index()] += f64::from(self.rolling);
                self.rolling = seat == 0;
            }
            Event::Moved { seat: 0, to, .. } => self.car = to,
            Event::Jailed { seat: 0, .. } => self.car = Field::JAIL,
            Event::TurnBegan { seat: 0, .. } => self.turns += 1.0,
            Event::Paid { amount, cause: Cause::Rent { field }, .. } => {
                self.rents[field.index()] += amount as f64;
            }
            _ => {}
        }
    }
}

/// Seat 0 drives round a board that seat 1 owns, with a newly shuffled pile every 300 rounds.
/// A pile is drawn in one order over and over, so that the odds hold only across many piles.
fn drive(policy: JailPolicy) -> Counts {
    let rules =
        Rules::new(RuleOptions { start_cash: 1_000_000, rent_in_jail: true, ..Default::default() })
            .unwrap();
    let deeds = Vec::from_iter(Field::DEEDS.iter().map(Field::number));
    let start = Table::with(rules, 2).owning(1, &deeds).0;
    let (mut position, random) = (start.clone(), &mut random_stream(1, 0));
    let (rolls, rents) = ([0.0; _], [0.0; _]);
    let mut counts = Counts { rolls, rents, turns: 0.0, car: Field::START, rolling: false };
    while counts.turns < 1_000_000.0 {
        let Waiting::Seat(seat) = position.waiting() else {
            position.resolve(&position.sample(random).unwrap(), &mut counts).unwrap();
            continue;
        };
        let view = position.view(Some(seat));
        let action = match view.decision() {
            Decision::Roll { .. } if view.round() > 300 => {
                position = reshuffled(&position, &start);
                continue;
            }
            Decision::Roll { in_jail: true, .. } if policy == JailPolicy::Leave => Action::PayFine,
            Decision::Roll { .. } => Action::Roll,
            _ => Action::PayTax { tax: Tax::Fixed },
        };
        position.act(seat, &action, &mut counts).unwrap();
    }
    counts
}

/// The start, but with the cars where they are.
fn reshuffled(position: &Position, start: &Position) -> Position {
    let cars = position.snapshot().players;
    let table = Table(start.clone()).edit(|saved| {
        (saved.players[0].field, saved.players[0].jail_misses) =
            (cars[0].field, cars[0].jail_misses);
    });
    table.0
}

#[test]
fn the_chain_agrees_with_the_engine() {
    for policy in [JailPolicy::Leave, JailPolicy::Stay] {
        let (odds, counts) = (odds(policy), drive(policy));
        let rolls: f64 = counts.rolls.iter().sum();
        assert!((rolls / counts.turns - odds.rolls_per_turn).abs() < 0.002);
        for FieldOdds { field, probability, .. } in odds.fields {
            // Four standard errors, and 2% for the pardons, which the players here keep.
            let tolerance = 4.0 * (probability / rolls).sqrt() + 0.02 * probability;
            let seen = counts.rolls[field.index()] / rolls;
            assert!((seen - probability).abs() <= tolerance, "{field}: {seen} for {probability}");
        }
        for GroupOdds { group, levels, .. } in odds.groups {
            let unbuilt =
                levels[if Group::COLOURS.contains(&group) { 0 } else { levels.len() - 1 }];
            let rents = group.fields().iter().map(|field| counts.rents[field.index()]);
            let seen = rents.sum::<f64>() / counts.turns;
            assert!((seen / unbuilt.rent - 1.0).abs() < 0.025, "{group:?}: {seen} for {unbuilt:?}");
        }
    }
}

#[test]
fn the_known_figures_hold() {
    let odds = odds(JailPolicy::Leave);
    let percent = |number| format!("{:.2}", 100.0 * odds.probability(field(number)));
    assert_eq!([11, 20, 31].map(percent), ["6.11", "3.29", "0.00"]);
    assert!((odds.fields.iter().map(|field| field.probability).sum::<f64>() - 1.0).abs() < 1e-12);
    let three_houses = odds.groups[Group::Grey as usize].levels[3];
    assert_eq!(three_houses.invested, 11_200 + 9 * 2000);
    assert_eq!(three_houses.payback_turns, 29_200.0 / three_houses.rent);
}
