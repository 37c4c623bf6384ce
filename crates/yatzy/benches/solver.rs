//! The solver and the coach. Every benchmark checks its answer.

use std::hint::black_box;

use criterion::Criterion;
use spillebord_yatzy::{Categories, Category, Easy, Game, Rules, Situation, Solution};

const EXPECTED: f64 = 248.439989;

fn assert_near(found: f64, wanted: f64, within: f64) {
    assert!((found - wanted).abs() <= within, "{found} is not within {within} of {wanted}");
}

fn whole_games(criterion: &mut Criterion, solution: &Solution) {
    let mut group = criterion.benchmark_group("nordic");
    group.sample_size(10).sampling_mode(criterion::SamplingMode::Flat);
    group.bench_function("solve", |b| {
        b.iter(|| assert_near(Solution::solve(solution.rules()).expected_score(), EXPECTED, 1e-3));
    });
    group.bench_function("simulate a million", |b| {
        b.iter(|| assert_near(solution.simulate(1_000_000, 1).mean, EXPECTED, 0.15));
    });
}

fn coaching(criterion: &mut Criterion, solution: &Solution) {
    let (rules, dice) = (solution.rules(), "1 3 3 5 6".parse().unwrap());
    let opening = Situation::new(rules, dice, 2, Categories::NONE, 0).unwrap();
    let mut game = Game::new(rules, &["Ada"]).unwrap();
    while !game.is_over() {
        game.play(&Easy).unwrap();
    }
    criterion.bench_function("score", |b| {
        b.iter(|| assert_eq!(rules.score(black_box(Category::OnePair), black_box(dice)), Ok(6)));
    });
    criterion.bench_function("advise", |b| {
        let best = || solution.advise(black_box(&opening)).unwrap().best();
        b.iter(|| assert_near(best().expected, 245.754774, 1e-3));
    });
    criterion.bench_function("odds", |b| {
        b.iter(|| assert_eq!(black_box(&opening).odds()[6].probability, 1.0));
    });
    criterion.bench_function("review", |b| {
        b.iter(|| {
            let player = solution.review(game.as_match()).unwrap().players.remove(0);
            assert_eq!(player.expected + player.luck - player.mistakes, f64::from(player.score));
        });
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let solution = Solution::solve(Rules::default());
    whole_games(&mut criterion, &solution);
    coaching(&mut criterion, &solution);
    criterion.final_summary();
}
