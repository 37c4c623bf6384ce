//! `spillebord mastermind clue`.

use clap::Args;
use spillebord_mastermind::Code;
use spillebord_terminal::mastermind::RuleFlags;
use spillebord_text::{Say, mastermind::read_code};

use super::misread;
use crate::context::Context;
use crate::failure::{Failure, Outcome};

#[derive(Args, Debug)]
pub struct Clue {
    secret: String,
    guess: String,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Clue {
    pub fn run(mut self, context: &Context) -> Outcome {
        if let Ok(secret) = self.secret.parse::<Code>() {
            self.rules.suggest("pegs", secret.pegs().len());
        }
        let board = self.rules.rules().map_err(Failure::usage)?.board();
        let read = |typed| {
            read_code(context.lang, board, typed).map_err(|why| misread(context.lang, typed, &why))
        };
        let clue = read(&self.secret)?.clue(read(&self.guess)?);
        context.print(&clue, || clue.say(context.lang))
    }
}
