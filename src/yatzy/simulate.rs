//! `spillebord yatzy simulate`.

use clap::Args;
use spillebord_core::{Level, Position as _};
use spillebord_terminal::draw::{self, Grid, Progress};
use spillebord_terminal::{at_least_one, one_of, yatzy::RuleFlags};
use spillebord_text::{Language, Say, Words, t, yatzy::box_name};
use spillebord_yatzy::{Easy, Medium, Position, Rules, Simulation, simulate_with};

use super::solve::solve;
use crate::context::Context;
use crate::failure::{Failure, Outcome};

#[derive(Args, Debug)]
pub struct Simulate {
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = at_least_one)]
    games: u32,
    #[arg(long, value_name = "LEVEL", default_value_t = Level::Perfect, ignore_case = true)]
    #[arg(value_parser = one_of(Position::LEVELS))]
    bot: Level,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Simulate {
    pub fn run(self, context: &Context) -> Outcome {
        let (lang, rules) = (context.lang, self.rules.rules().map_err(Failure::usage)?);
        let results = self.play(lang, rules, context.seed_or_fresh());
        context.print(&results, || {
            let histogram = results.histogram.iter().map(|(&score, &games)| (score.into(), games));
            let parts = [
                draw::bold(Position::rules_summary(lang, &rules)),
                self.summary(lang, &results),
                draw::histogram(lang, histogram),
                boxes(lang, rules, &results),
            ];
            parts.join("\n\n")
        })
    }

    fn play(&self, lang: Language, rules: Rules, seed: u64) -> Simulation {
        let solution = (self.bot == Level::Perfect).then(|| solve(lang, rules));
        let (games, bar) = (self.games.into(), Progress::new(t!(lang, "yatzy-cli-playing")));
        let progress = |share| bar.set(share);
        match (solution, self.bot) {
            (Some(solution), _) => solution.simulate_with(games, seed, progress),
            (None, Level::Easy) => simulate_with(rules, &Easy, games, seed, progress),
            (None, _) => simulate_with(rules, &Medium, games, seed, progress),
        }
    }

    fn summary(&self, lang: Language, results: &Simulation) -> String {
        let Simulation { min, median, max, .. } = results;
        let mut grid = Grid::default();
        grid.row([t!(lang, "yatzy-cli-bot"), self.bot.say(lang)])
            .row([t!(lang, "yatzy-cli-games"), lang.number(self.games.into())])
            .row([t!(lang, "yatzy-cli-mean"), lang.decimal(results.mean, 2)])
            .row([t!(lang, "yatzy-cli-std-dev"), lang.decimal(results.std_dev, 2)])
            .row([t!(lang, "yatzy-cli-range"), format!("{min}, {median}, {max}")])
            .row([t!(lang, "yatzy-label-bonus"), lang.percent(results.bonus_rate, 1)])
            .row([t!(lang, "yatzy-box-yatzy"), lang.percent(results.yatzy_rate, 1)]);
        grid.to_string()
    }
}

fn boxes(lang: Language, rules: Rules, results: &Simulation) -> String {
    let headings = t!(lang, ["yatzy-label-box", "yatzy-cli-mean", "yatzy-cli-zero-rate"]);
    let mut grid = Grid::new(headings);
    let mut row = |name, mean, zero_rate| {
        grid.row([name, lang.decimal(mean, 2), lang.percent(zero_rate, 1)]);
    };
    for (&category, result) in &results.boxes {
        row(box_name(lang, rules.sheet(), category), result.mean, result.zero_rate);
    }
    let bonus = f64::from(rules.bonus()) * results.bonus_rate;
    row(t!(lang, "yatzy-label-bonus"), bonus, 1.0 - results.bonus_rate);
    grid.to_string()
}
