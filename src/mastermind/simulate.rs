//! `spillebord mastermind simulate`.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use clap::Args;
use rand::RngExt;
use rayon::prelude::*;
use serde::Serialize;
use spillebord_core::{Level, Position as _, random_stream};
use spillebord_mastermind::{BREAKER, Computer, Game, Position, Rules};
use spillebord_terminal::draw::{self, Grid, Progress};
use spillebord_terminal::{at_least_one, mastermind::RuleFlags, one_of};
use spillebord_text::{Language, Say, Words, t};

use super::guesses_chart;
use crate::context::Context;
use crate::failure::{Failure, Outcome};

#[derive(Args, Debug)]
pub struct Simulate {
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = at_least_one)]
    games: u32,
    #[arg(long, value_name = "LEVEL", default_value_t = Level::Perfect, ignore_case = true)]
    #[arg(value_parser = one_of(Position::LEVELS))]
    bot: Level,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Serialize)]
struct Answer {
    games: u32,
    /// A code that isn't broken counts as the limit plus one, here and in `max_guesses`.
    mean: f64,
    max_guesses: usize,
    unbroken: u64,
    slowest_move_ms: f64,
    /// How many codes took 1, 2, 3, … guesses.
    found_after: Vec<u64>,
}

/// The games so far.
#[derive(Clone)]
struct Tally {
    /// How many had each score, from 1.
    scores: Vec<u64>,
    slowest_move: Duration,
}

impl Simulate {
    pub fn run(self, context: &Context) -> Outcome {
        let (lang, rules) = (context.lang, self.rules.rules().map_err(Failure::usage)?);
        let Tally { scores, slowest_move } = self.play_all(lang, rules, context.seed_or_fresh());
        let total: u64 = scores.iter().zip(1..).map(|(games, score)| games * score).sum();
        let max_guesses = scores.iter().rposition(|&games| games > 0).map_or(0, |last| last + 1);
        let answer = Answer {
            games: self.games,
            mean: total as f64 / f64::from(self.games),
            max_guesses,
            unbroken: scores[rules.max_guesses()],
            slowest_move_ms: slowest_move.as_secs_f64() * 1000.0,
            found_after: scores[..max_guesses.min(rules.max_guesses())].to_vec(),
        };
        context.print(&answer, || {
            let heading = draw::bold(Position::rules_summary(lang, &rules));
            [heading, self.summary(lang, &answer), guesses_chart(lang, &answer.found_after)]
                .join("\n\n")
        })
    }

    fn play_all(&self, lang: Language, rules: Rules, seed: u64) -> Tally {
        let (bar, done) = (Progress::new(t!(lang, "mastermind-cli-playing")), AtomicU32::new(0));
        let none = Tally { scores: vec![0; rules.max_guesses() + 1], slowest_move: Duration::ZERO };
        let play = |mut tally: Tally, game: u32| {
            tally
                .play(Game::solo(rules, Some(random_stream(seed, game.into()).random())), self.bot);
            bar.set(f64::from(done.fetch_add(1, Ordering::Relaxed)) / f64::from(self.games));
            tally
        };
        (0..self.games)
            .into_par_iter()
            .fold_with(none.clone(), play)
            .reduce(|| none.clone(), Tally::and)
    }

    fn summary(&self, lang: Language, answer: &Answer) -> String {
        let slowest = format!("{} ms", lang.decimal(answer.slowest_move_ms, 1));
        let mut grid = Grid::default();
        grid.row([t!(lang, "mastermind-cli-bot"), self.bot.say(lang)])
            .row([t!(lang, "mastermind-cli-secrets"), lang.number(self.games.into())])
            .row([t!(lang, "mastermind-cli-mean"), lang.decimal(answer.mean, 3)])
            .row([t!(lang, "mastermind-cli-most"), answer.max_guesses.to_string()])
            .row([t!(lang, "mastermind-cli-unbroken"), lang.number(answer.unbroken as i64)])
            .row([t!(lang, "mastermind-cli-slowest"), slowest]);
        grid.to_string()
    }
}

impl Tally {
    fn play(&mut self, mut game: Game, level: Level) {
        loop {
            if let Some(score) = game.view(BREAKER).score() {
                return self.scores[score - 1] += 1;
            }
            let start = Instant::now();
            game.play(&Computer(level)).expect("the bot has a guess until the game is over");
            self.slowest_move = self.slowest_move.max(start.elapsed());
        }
    }

    fn and(mut self, other: Self) -> Self {
        self.scores.iter_mut().zip(other.scores).for_each(|(games, more)| *games += more);
        Self { slowest_move: self.slowest_move.max(other.slowest_move), ..self }
    }
}
