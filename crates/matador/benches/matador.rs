//! The simulator, the coach and long games. Every benchmark checks its answer.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use spillebord_matador::Strategy::{Expert, Plain, Trader};
use spillebord_matador::{
    Field, Game, JailPolicy, Level, Player, RuleOptions, Rules, Setup, Simulation, odds, review,
    win_chances,
};

/// Throughput is in player-turns.
fn simulating(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("simulate");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (bot, rounds, unfinished) in
        [(Plain, 100, 0.68..0.8), (Trader, 100, 0.17..0.3), (Expert, 200, 0.0..0.01)]
    {
        let rules =
            Rules::new(RuleOptions { max_rounds: Some(rounds), ..Default::default() }).unwrap();
        let simulation = Simulation { rules, bots: vec![bot; 4], games: 2000, seed: 1 };
        let report = simulation.run().unwrap();
        assert!(unfinished.contains(&(report.unfinished as f64 / 2000.0)), "{report:?}");
        group.throughput(Throughput::Elements(report.player_turns));
        group.bench_function(bot.to_string(), |b| {
            b.iter(|| assert_eq!(simulation.run().unwrap(), report));
        });
    }
}

/// A game between bots that is still going, with all its players, as this round begins.
fn game_in_round(round: u32, level: Level, seats: usize) -> Game {
    let player = |seat| Player::bot(&format!("Bot {seat}"), level).unwrap();
    let setup = Setup::new(Rules::default(), (0..seats).map(player).collect());
    let play = |seed| {
        let mut game = Game::with_setup(Setup { seed: Some(seed), ..setup.clone() }).unwrap();
        while game.view().round() < round {
            game.play_bot().filter(|_| game.view().playing().len() == seats)?;
        }
        Some(game)
    };
    (0..).find_map(play).unwrap()
}

fn coaching(criterion: &mut Criterion) {
    let game = game_in_round(10, Level::Expert, 4);
    let view = game.view();
    criterion.bench_function("chances", |b| {
        let shares = || win_chances(&view, &mut game.as_match().throwaway()).shares;
        b.iter(|| assert!((shares().iter().sum::<f64>() - 1.0).abs() < 1e-9));
    });
    criterion.bench_function("odds", |b| {
        let jail = || odds(black_box(JailPolicy::Leave)).probability(Field::JAIL);
        b.iter(|| assert!((jail() - 0.0611).abs() < 5e-5));
    });
}

fn long_games(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("six players");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for rounds in [1000, 10_000] {
        let game = game_in_round(rounds, Level::Easy, 6);
        let saved = game.save();
        group.bench_function(BenchmarkId::new("save", rounds), |b| {
            b.iter(|| assert!(game.save() == saved));
        });
        group.bench_function(BenchmarkId::new("load", rounds), |b| {
            b.iter(|| assert!(Game::load(&saved).unwrap() == game));
        });
        group.bench_function(BenchmarkId::new("review", rounds), |b| {
            b.iter(|| assert_eq!(review(game.as_match()).worth.len(), rounds as usize + 1));
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    simulating(&mut criterion);
    coaching(&mut criterion);
    long_games(&mut criterion);
    criterion.final_summary();
}
