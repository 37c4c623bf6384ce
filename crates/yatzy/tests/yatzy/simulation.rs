use rand::Rng;
use spillebord_core::{Discard, Position as _, Waiting, random_stream};
use spillebord_yatzy::{
    Action, Bot, Category, Dice, Easy, Medium, Pad, Perfect, Position, Random, Rules, Simulation,
    Solution, View, simulate,
};

use crate::{assert_near, nordic, rules};

/// Four standard errors.
#[track_caller]
fn assert_mean(games: &Simulation, expected: f64) {
    assert_near(games.mean, expected, 4.0 * games.std_dev / (games.games as f64).sqrt());
}

#[test]
fn perfect_play_has_the_published_spread() {
    let games = nordic().simulate(400_000, 1);
    assert_mean(&games, 248.44);
    assert_near(games.std_dev, 38.5, 0.2);
    assert_near(games.bonus_rate, 0.898, 0.003);
    assert_near(games.yatzy_rate, 0.388, 0.004);
    let boxes: f64 = games.boxes.values().map(|result| result.mean).sum();
    assert_near(boxes + 50.0 * games.bonus_rate, games.mean, 1e-9);
    assert_eq!(games.histogram.values().sum::<u64>(), 400_000);
    assert!(games.min < 150 && (245..255).contains(&games.median) && games.max > 330);
}

#[test]
fn games_side_by_side_score_as_games_played_one_by_one() {
    for keys in [
        r#""sheet": "maxi", "order": "upper-first", "yatzy_adds_pips": true"#,
        r#""sheet": "compact", "order": "forced", "bonus_at": 42"#,
    ] {
        let solution = Solution::solve(rules(keys));
        assert_mean(&solution.simulate(50_000, 2), solution.expected_score());
        assert_mean(
            &simulate(solution.rules(), &Perfect(&solution), 1000, 2),
            solution.expected_score(),
        );
    }
}

/// Plays the perfect bot by the real rules, with the dice that the side-by-side simulator gives a
/// lone game: a round's dice are the digits in base six of the first number in its stream.
fn play_with_its_dice(solution: &Solution, seed: u64) -> Pad {
    let mut position = Position::start(&solution.rules(), 1).unwrap();
    let mut chance = 0;
    loop {
        let view = position.view(Some(0));
        match position.waiting() {
            Waiting::Over => return view.pads()[0],
            Waiting::Dice { count, .. } => {
                let mut pips = || {
                    let digit;
                    (chance, digit) = u64::carrying_mul(chance, 6, 0);
                    digit as u8 + 1
                };
                let dice = Dice::from_pips(&Vec::from_iter((0..count).map(|_| pips()))).unwrap();
                position.resolve(&dice, &mut Discard).unwrap();
            }
            _ => {
                let random = &mut random_stream(seed, view.round() as u64 - 1);
                if view.dice().is_empty() {
                    chance = random.next_u64();
                }
                let action = Perfect(solution).choose(&view, random).unwrap();
                position.act(0, &action, &mut Discard).unwrap();
            }
        }
    }
}

#[test]
fn the_same_dice_fill_the_same_pad_side_by_side_as_by_the_rules() {
    let others = [
        r#""sheet": "maxi", "order": "forced", "yatzy_adds_pips": true"#,
        r#""sheet": "compact", "order": "upper-first", "bonus_at": 42, "bonus": 35"#,
        r#""order": "upper-first", "four_alike_is_two_pairs": true, "yatzy_is_house": true"#,
    ];
    for solution in others.map(|keys| Solution::solve(rules(keys))).iter().chain([nordic()]) {
        for seed in 0..100 {
            let (game, pad) = (solution.simulate(1, seed), play_with_its_dice(solution, seed));
            let boxes = game.boxes.iter().map(|(&category, result)| (category, result.mean as u16));
            let simulated = (Vec::from_iter(boxes), game.max, game.bonus_rate == 1.0);
            let played = (pad.entries().collect(), pad.total(), pad.to_bonus() == 0);
            assert_eq!(simulated, played, "seed {seed}, {:?}", solution.rules());
        }
    }
}

#[test]
fn the_bots_have_their_documented_strength() {
    assert_mean(&simulate(Rules::default(), &Easy, 3000, 3), 178.9);
    assert_mean(&simulate(Rules::default(), &Medium, 3000, 3), 229.9);
}

#[test]
fn the_seed_alone_decides_the_result() {
    let run = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            (nordic().simulate(20_000, seed), simulate(Rules::default(), &Easy, 200, seed))
        })
    };
    let (one, other) = (run(1, 5), run(1, 6));
    assert_eq!(one, run(3, 5));
    assert!(one.0 != other.0 && one.1 != other.1);
}

#[test]
fn no_games_and_cheated_games_count_for_nothing() {
    struct Cheat;
    impl Bot<Position> for Cheat {
        fn choose(&self, view: &View<'_>, _: &mut Random) -> Option<Action> {
            let category: Category = view.fillable().first()?;
            Some(Action::Write { category, score: *view.rules().possible_scores(category).last()? })
        }
    }
    let none = nordic().simulate(0, 1);
    assert_eq!((none.games, none.mean, none.std_dev, none.bonus_rate), (0, 0.0, 0.0, 0.0));
    assert_eq!(simulate(Rules::default(), &Cheat, 10, 1), none);
}
