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
    /// Play in the terminal
    Play(PlayFlags<Position>),
    /// Show what some dice score in every box
    Score(score::Score),
    /// Rank every way to play some dice, by the score that it leads to
    Advise(advise::Advise),
    /// Work out the mean score of perfect play
    Solve(solve::Solve),
    /// Let a bot play many games, and show what it scored
    Simulate(simulate::Simulate),
    /// Review a saved game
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
