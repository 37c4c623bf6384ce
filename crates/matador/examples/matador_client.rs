//! A small client that knows no rule: you against two bots, picking from a numbered list.
//!
//! `cargo run -p spillebord-matador --example matador_client`

use std::error::Error;

use spillebord_matador::{Game, Level, Player, RuleOptions, Rules, Setup};

fn main() -> Result<(), Box<dyn Error>> {
    let players = vec![
        Player::person("You")?,
        Player::bot("Peter", Level::Easy)?,
        Player::bot("Lise", Level::Medium)?,
    ];
    let rules =
        Rules::new(RuleOptions { quick: true, max_rounds: Some(30), ..Default::default() })?;
    let mut game = Game::with_setup(Setup::new(rules, players))?;
    let mut lines = std::io::stdin().lines();
    while !game.is_over() {
        if let Some(events) = game.play_bot() {
            events.iter().for_each(|event| println!("{event:?}"));
            continue;
        }
        let (view, actions) = (game.view(), game.view().actions());
        println!("\n{:?}, with {} kr", view.decision(), view.me().map_or(0, |me| me.cash));
        actions.iter().enumerate().for_each(|(number, action)| println!("{number:>3} {action:?}"));
        let Some(line) = lines.next() else { break };
        match line?.trim().parse().ok().and_then(|number: usize| actions.get(number)) {
            Some(&action) => game.act(action)?.iter().for_each(|event| println!("{event:?}")),
            None => println!("Type one of the numbers."),
        }
    }
    for standing in game.view().standings() {
        let name = &game.players()[standing.seat].name;
        println!("{}. {name} {} kr", standing.place, standing.score);
    }
    Ok(())
}
