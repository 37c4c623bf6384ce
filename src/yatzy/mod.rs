//! `spillebord yatzy`.

mod advise;
mod score;
mod simulate;
mod solve;

use clap::Subcommand;
use spillebord_terminal::PlayFlags;
use spillebord_yatzy::Position;

use crate::context::Context;
use crate::failure::Outcome;
use crate::play;

#[derive(Debug, Subcommand)]
pub enum Command {
    Play(PlayFlags<Position>),
    Score(score::Score),
    Advise(advise::Advise),
    Solve(solve::Solve),
    Simulate(simulate::Simulate),
    Review(play::Review),
}

impl Command {
    pub fn run(self, context: &Context) -> Outcome {
        match self {
            Self::Play(flags) => play::play(flags, context),
            Self::Score(command) => command.run(context),
            Self::Advise(command) => command.run(context),
            Self::Solve(command) => command.run(context),
            Self::Simulate(command) => command.run(context),
            Self::Review(command) => command.run::<Position>(context),
        }
    }
}
