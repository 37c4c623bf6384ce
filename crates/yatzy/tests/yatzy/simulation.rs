use spillebord_yatzy::{
    Action, Bot, Category, Easy, Medium, Perfect, Position, Random, Rules, Simulation, Solution,
    View, simulate,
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
