//! A bot of your own, measured against the game's.
//!
//! `cargo run --release -p spillebord-mastermind --example home_made_breaker`

use std::collections::HashSet;

use spillebord_mastermind::{
    Action, BREAKER, Bot, Code, Computer, Game, GameError, Level, Position, Random, Rules, View,
};

const GAMES: u64 = 200;

/// Of the codes that fit, plays one that can get the most different clues.
struct ManyClues;

impl Bot<Position> for ManyClues {
    fn choose(&self, view: &View<'_>, _: &mut Random) -> Option<Action> {
        let fits = |&code: &Code| view.ruled_out_by(code).is_none();
        let fitting: Vec<Code> = view.board().codes().filter(fits).collect();
        let clues = |guess: &Code| {
            fitting.iter().map(|secret| secret.clue(*guess)).collect::<HashSet<_>>().len()
        };
        let code = fitting.iter().copied().take(50).max_by_key(clues)?;
        Some(Action::Guess { code })
    }
}

fn mean_guesses(bot: &impl Bot<Position>) -> Result<f64, GameError> {
    let mut total = 0;
    for seed in 0..GAMES {
        let mut game = Game::solo(Rules::default(), Some(seed));
        while !game.is_over() {
            game.play(bot)?;
        }
        total += game.view(BREAKER).score().unwrap_or_default();
    }
    Ok(total as f64 / GAMES as f64)
}

fn main() -> Result<(), GameError> {
    println!("home-made {:.2}", mean_guesses(&ManyClues)?);
    for level in [Level::Easy, Level::Medium, Level::Perfect] {
        println!("{level:9} {:.2}", mean_guesses(&Computer(level))?);
    }
    Ok(())
}
