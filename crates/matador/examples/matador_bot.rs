//! A home-made bot, measured against three `plain` ones.
//!
//! `cargo run --release -p spillebord-matador --example matador_bot`

use spillebord_matador::{
    Action, Bot, Decision, Game, Player, Position, Random, RuleOptions, Rules, Setup, Strategy,
    View,
};

const GAMES: usize = 1000;

/// Buys every deed, borrowing if it has to, and builds with its last krone. It leaves the
/// other decisions to `plain`.
struct Spendthrift;

impl Bot<Position> for Spendthrift {
    fn choose(&self, view: &View, _: &mut Random) -> Option<Action> {
        let action = match view.decision() {
            Decision::Buy { .. } if view.allows(&Action::Buy) => Some(Action::Buy),
            Decision::Buy { .. } => {
                view.mortgageable().first().map(|field| Action::Mortgage { field })
            }
            Decision::Roll { .. } => view.buildable().last().map(|field| Action::Build { field }),
            _ => None,
        };
        action.or_else(|| Strategy::Plain.decide(view))
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::new(RuleOptions { max_rounds: Some(100), ..Default::default() })?;
    let players = ["A", "B", "C", "D"].map(Player::person).into_iter().collect::<Result<_, _>>()?;
    let setup = Setup::new(rules, players);
    let mut wins = 0;
    for number in 0..GAMES {
        let mut game = Game::with_setup(Setup { seed: Some(number as u64), ..setup.clone() })?;
        let mine = number % setup.players.len();
        while let Some(seat) = game.to_act() {
            game.play(if seat == mine { &Spendthrift } else { &Strategy::Plain })?;
        }
        wins += usize::from(game.view().winners().contains(mine));
    }
    println!("It wins {wins} of {GAMES} games; a fair share is {}.", GAMES / 4);
    Ok(())
}
