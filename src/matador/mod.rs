//! `spillebord matador`.

mod odds;
mod simulate;

use clap::Subcommand;
use spillebord_matador::Position;
use spillebord_terminal::PlayFlags;

use crate::context::Context;
use crate::failure::Outcome;
use crate::play;

#[derive(Debug, Subcommand)]
pub enum Command {
    Play(PlayFlags<Position>),
    Odds(odds::Odds),
    Simulate(simulate::Simulate),
    Review(play::Review),
}

impl Command {
    pub fn run(self, context: &Context) -> Outcome {
        match self {
            Self::Play(flags) => play::play(flags, context),
            Self::Odds(command) => command.run(context),
            Self::Simulate(command) => command.run(context),
            Self::Review(command) => command.run::<Position>(context),
        }
    }
}
