//! A small client: break a random code from the keyboard.
//!
//! `cargo run -p spillebord-mastermind --example break_a_code`

use std::error::Error;

use spillebord_mastermind::{Action, BREAKER, Game, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::solo(Rules::default(), None);
    let board = game.view(BREAKER).board();
    println!("Guess {} pegs, each from 1 to {}.", board.pegs(), board.last_colour());
    let mut lines = std::io::stdin().lines();
    while !game.is_over() {
        let Some(line) = lines.next() else {
            game.act(Action::GiveUp)?;
            break;
        };
        match board.read_code(&line?) {
            Ok(guess) => {
                let clue = game.guess(guess)?.ok_or("the program gives the clues")?;
                let left = game.view(BREAKER).guesses_left();
                println!("{} black, {} white; {left} guesses left", clue.black, clue.white);
            }
            Err(why) => println!("{why}"),
        }
    }
    let secret = game.view(BREAKER).secret().ok_or("the end shows the code")?;
    println!("The code was {secret}.");
    Ok(())
}
