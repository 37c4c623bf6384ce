//! `spillebord yatzy`.

mod advise;
mod score;
mod simulate;
mod solve;

use clap::Subcommand;

use crate::context::Context;
use crate::failure::Outcome;

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Show what some dice score in every box
    Score(score::Score),
    /// Rank every way to play some dice, by the score that it leads to
    Advise(advise::Advise),
    /// Work out the mean score of perfect play
    Solve(solve::Solve),
    /// Let a bot play many games, and show what it scored
    Simulate(simulate::Simulate),
}

impl Command {
    pub fn run(self, context: &Context) -> Outcome {
        match self {
            Self::Score(command) => command.run(context),
            Self::Advise(command) => command.run(context),
            Self::Solve(command) => command.run(context),
            Self::Simulate(command) => command.run(context),
        }
    }
}
