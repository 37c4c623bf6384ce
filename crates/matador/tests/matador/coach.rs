//! Chances of winning, and reviews.

use spillebord_core::random_stream;
use spillebord_matador::{Group::*, *};

use crate::table::*;

fn chances(table: &Table) -> Vec<f64> {
    win_chances(&table.view(), &mut random_stream(1, 0)).shares
}

fn played_by_experts(seed: u64, rules: Rules) -> Game {
    let players = ["A", "B", "C"].map(|name| Player::bot(name, Level::Expert).unwrap()).into();
    let mut game =
        Game::with_setup(Setup { seed: Some(seed), ..Setup::new(rules, players) }).unwrap();
    while game.play_bot().is_some() {}
    game
}

#[test]
fn chances_are_even_at_the_start_and_follow_the_hotels() {
    let even = chances(&Table::of(4));
    assert!(even.iter().all(|share| (share - 0.25).abs() < 0.08), "{even:?}");
    assert!((even.iter().sum::<f64>() - 1.0).abs() < 1e-9);
    assert!(chances(&Table::of(3).built(1, Grey, &[5; 3]).built(1, Red, &[5; 3]))[1] > 0.9);
}

#[test]
fn chances_respect_the_end_of_the_game() {
    let mut table = Table::of(3).built(0, Grey, &[5; 3]).holding(2, 150_000);
    table.play(Action::Stop { when: When::AfterRound });
    assert_eq!(chances(&table), [0.0, 0.0, 1.0]);
    table.play(Action::Stop { when: When::Now });
    assert_eq!(chances(&table), [0.0, 0.0, 1.0]);
}

#[test]
fn a_review_has_everyones_worth_after_each_round() {
    for max_rounds in [None, Some(12)] {
        let game = played_by_experts(
            1,
            Rules::new(RuleOptions { max_rounds, ..Default::default() }).unwrap(),
        );
        let (worth, view) = (review(game.as_match()).worth, game.view());
        assert!(worth.iter().map(|point| point.round).eq(0..=view.round()));
        assert_eq!(worth[0].worth, [30_000; 3]);
        let at_the_end = Vec::from_iter(view.players().iter().map(|player| player.worth));
        assert_eq!(worth.last().unwrap().worth, at_the_end);
    }
}

#[test]
fn a_review_counts_the_rent_that_each_deed_earned() {
    let game = played_by_experts(
        2,
        Rules::new(RuleOptions { max_rounds: Some(15), ..Default::default() }).unwrap(),
    );
    let (events, rents) = (game.as_match().events(), review(game.as_match()).rents);
    assert_eq!(game.view().playing().len(), 3);
    assert!(rents.len() > 3 && rents.is_sorted_by_key(|deed| -deed.rent));
    for DeedRent { field, rent, visits, .. } in rents {
        let payments = events.iter().filter_map(|event| match *event {
            Event::Paid { amount, cause, .. } if cause == (Cause::Rent { field }) => Some(amount),
            _ => None,
        });
        assert_eq!((payments.clone().sum(), payments.count()), (rent, visits as usize));
    }
}

#[test]
fn turning_points_are_few_in_order_and_things_that_happened() {
    let game = played_by_experts(3, Rules::default());
    let (events, points) = (game.as_match().events(), review(game.as_match()).turning_points);
    assert!((1..=5).contains(&points.len()) && points.is_sorted_by_key(|point| point.round));
    for point in points {
        assert!(events.contains(&point.event) && point.after - point.before >= 0.1);
    }
}

#[test]
fn a_game_that_has_not_begun_has_an_empty_review() {
    let review = review(Game::new(Rules::default(), &["Peter", "Lise"]).unwrap().as_match());
    assert!(review.rents.is_empty() && review.turning_points.is_empty());
}
