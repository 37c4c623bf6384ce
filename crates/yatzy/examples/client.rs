//! A small client that knows no rule: you against the easy bot, a line at a time.
//!
//! `cargo run -p spillebord-yatzy --example client`

use std::error::Error;

use spillebord_yatzy::{Easy, Event, Game, Level, Player, Rules, Setup};

fn main() -> Result<(), Box<dyn Error>> {
    let players = vec![Player::person("You")?, Player::bot("Bot", Level::Easy)?];
    let mut game = Game::with_setup(Setup::new(Rules::default(), players))?;
    let mut lines = std::io::stdin().lines();
    while let Some(player) = game.player_on_turn() {
        let outcome = if player.bot.is_some() {
            Ok(game.play(&Easy)?)
        } else if !game.view().can_score() {
            Ok(game.roll()?)
        } else {
            prompt(&game);
            let Some(line) = lines.next() else { break };
            obey(&mut game, line?.trim())
        };
        match outcome {
            Ok(events) => events.iter().for_each(|event| tell(&game, event)),
            Err(refusal) => println!("Sorry: {refusal}."),
        }
    }
    Ok(())
}

fn prompt(game: &Game) {
    let view = game.view();
    for choice in view.choices() {
        println!("  {:<16}{:>3}", choice.category, choice.score);
    }
    let or_keep = if view.can_hold() { ", or the dice to keep" } else { "" };
    println!("You have {}. Type a box{or_keep}.", view.dice());
}

fn obey(game: &mut Game, typed: &str) -> Result<Vec<Event>, Box<dyn Error>> {
    Ok(match typed.parse() {
        Ok(category) => game.score(category)?,
        Err(_) => game.keep(typed.parse()?)?,
    })
}

fn tell(game: &Game, event: &Event) {
    let name = |seat: &usize| &game.players()[*seat].name;
    match event {
        Event::Scored { seat, category, score } => {
            println!("{}: {score} in {category}", name(seat))
        }
        Event::BonusEarned { seat, bonus } => println!("{}: {bonus} in bonus", name(seat)),
        Event::GameOver { standings } => {
            for standing in standings {
                println!("{}. {} {}", standing.place, name(&standing.seat), standing.score);
            }
        }
        _ => {}
    }
}
