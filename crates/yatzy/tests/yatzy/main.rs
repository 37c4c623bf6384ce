//! The crate as its users meet it.

#[cfg(feature = "solver")]
mod coach;
mod conformance;
mod correction;
#[cfg(feature = "solver")]
mod obvious;
mod play;
mod saving;
mod scoring;
#[cfg(feature = "solver")]
mod simulation;
#[cfg(feature = "solver")]
mod solver;

use spillebord_yatzy::{Dice, Game, Player, RuleOptions, Rules, Setup};

fn dice(typed: &str) -> Dice {
    typed.parse().unwrap()
}

/// Rules from the inside of their JSON object.
fn rules(keys: &str) -> Rules {
    Rules::new(serde_json::from_str::<RuleOptions>(&format!("{{{keys}}}")).unwrap()).unwrap()
}

fn setup(rules: Rules, seats: usize, seed: u64) -> Setup<Rules> {
    let players = (0..seats).map(|seat| Player::person(&format!("P{seat}")).unwrap()).collect();
    Setup { seed: Some(seed), ..Setup::new(rules, players) }
}

fn seeded(rules: Rules, seats: usize, seed: u64) -> Game {
    Game::with_setup(setup(rules, seats, seed)).unwrap()
}

fn with_real_dice(rules: Rules, seats: usize) -> Game {
    Game::with_setup(Setup { real_dice: true, ..setup(rules, seats, 0) }).unwrap()
}

fn finish(mut game: Game, bot: &dyn spillebord_yatzy::Bot<spillebord_yatzy::Position>) -> Game {
    while !game.is_over() {
        game.play(bot).unwrap();
    }
    game
}

#[cfg(feature = "solver")]
fn nordic() -> &'static spillebord_yatzy::Solution {
    use {spillebord_yatzy::Solution, std::sync::LazyLock};
    static SOLUTION: LazyLock<Solution> = LazyLock::new(|| Solution::solve(Rules::default()));
    &SOLUTION
}

#[cfg(feature = "solver")]
#[track_caller]
fn assert_near(found: f64, wanted: f64, within: f64) {
    assert!((found - wanted).abs() <= within, "{found} is not within {within} of {wanted}");
}
