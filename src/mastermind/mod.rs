//! `spillebord mastermind`.

mod advise;
mod clue;
mod simulate;
mod solve;

use clap::Subcommand;
use spillebord_mastermind::{Error, Position};
use spillebord_terminal::PlayFlags;
use spillebord_terminal::draw::{Bar, bars};
use spillebord_text::{Language, Say, excerpt, t};

use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::play;

#[derive(Debug, Subcommand)]
pub enum Command {
    Play(PlayFlags<Position>),
    Clue(clue::Clue),
    Advise(advise::Advise),
    Solve(solve::Solve),
    Simulate(simulate::Simulate),
    Review(play::Review),
}

impl Command {
    pub fn run(self, context: &Context) -> Outcome {
        match self {
            Self::Play(flags) => play::play(flags, context),
            Self::Clue(command) => command.run(context),
            Self::Advise(command) => command.run(context),
            Self::Solve(command) => command.run(context),
            Self::Simulate(command) => command.run(context),
            Self::Review(command) => command.run::<Position>(context),
        }
    }
}

/// The complaint about a code or a row on the command line.
fn misread(lang: Language, typed: &str, why: &Error) -> Failure {
    let mut lines = t!(lang, "mastermind-cli-misread", typed = excerpt(typed), why = why.say(lang));
    if matches!(why, Error::WrongLength { .. } | Error::NoSuchColour { .. }) {
        lines = format!("{lines}\n{}", t!(lang, "mastermind-cli-other-board"));
    }
    Failure::message(lines).of_usage()
}

/// How many secrets took 1, 2, 3, … guesses, as a chart.
fn guesses_chart(lang: Language, found_after: &[u64]) -> String {
    let bar = |(guesses, &secrets): (usize, &u64)| Bar {
        label: t!(lang, "mastermind-cli-guesses", guesses = guesses),
        figure: lang.number(secrets as i64),
        value: secrets as f64,
    };
    bars((1..).zip(found_after).skip_while(|&(_, &secrets)| secrets == 0).map(bar))
}
