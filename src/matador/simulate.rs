//! `spillebord matador simulate`.

use clap::Args;
use serde::Serialize;
use spillebord_core::Player;
use spillebord_matador::{Event, Position, Report, Share, Simulation, Strategy};
use spillebord_terminal::draw::{self, Bar, Grid, Progress};
use spillebord_terminal::{at_least_one, matador::RuleFlags};
use spillebord_text::{Language, Say, Words, excerpt, t};

use crate::context::Context;
use crate::failure::{Failure, Outcome};

/// The highest round limit with which a game is narrated.
const MAX_LOG_ROUNDS: u32 = 10_000;

#[derive(Args, Debug)]
pub struct Simulate {
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    games: Option<u32>,
    #[arg(long, value_name = "A,B,…", num_args = 1..)]
    #[arg(default_value = "expert,expert,expert,expert")]
    bots: Vec<String>,
    #[arg(long)]
    log: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    report: Report,
    /// Text, because JavaScript rounds large numbers.
    seed: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    log: Option<Vec<Event>>,
}

impl Simulate {
    pub fn run(self, context: &Context) -> Outcome {
        let lang = context.lang;
        let simulation = Simulation {
            rules: self.rules.rules().map_err(Failure::usage)?,
            bots: self.bots(lang)?,
            games: self.games.unwrap_or(if self.log { 1 } else { 10_000 }).into(),
            seed: context.seed_or_fresh(),
        };
        let log = self.log.then(|| first_game(lang, &simulation)).transpose()?;
        let answer =
            Answer { report: play(lang, &simulation)?, seed: simulation.seed.to_string(), log };
        context.print(&answer, || answer.text(lang))
    }

    fn bots(&self, lang: Language) -> Outcome<Vec<Strategy>> {
        let names = self.bots.iter().flat_map(|list| list.split([',', ';', ' ']));
        let read = |name: &str| {
            let unknown = || t!(lang, "matador-cli-no-such-bot", name = excerpt(name));
            name.parse().map_err(|_| Failure::message(unknown()).of_usage())
        };
        names.filter(|name| !name.is_empty()).map(read).collect()
    }
}

fn first_game(lang: Language, simulation: &Simulation) -> Outcome<Vec<Event>> {
    if simulation.rules.max_rounds() > Some(MAX_LOG_ROUNDS) {
        let message = t!(lang, "matador-cli-log-too-long", most = MAX_LOG_ROUNDS);
        return Err(Failure::message(message).of_usage());
    }
    simulation.first_game().map_err(Failure::usage)
}

fn play(lang: Language, simulation: &Simulation) -> Outcome<Report> {
    let bar = Progress::new(t!(lang, "matador-cli-playing"));
    simulation.run_with_progress(|share| bar.set(share)).map_err(Failure::usage)
}

impl Answer {
    fn text(&self, lang: Language) -> String {
        let report = &self.report;
        let seats = (1..=report.bots.len()).map(|number| number.to_string());
        let parts = [
            self.log.as_ref().map(|events| narration(lang, report, events)),
            Some(draw::bold(Position::rules_summary(lang, &report.rules))),
            Some(self.summary(lang)),
            Some(wins(lang, t!(lang, "matador-cli-bot"), names(report), &report.bot_shares)),
            Some(wins(lang, t!(lang, "matador-cli-seat"), seats, &report.seat_shares)),
            Some(lengths(lang, report)),
            Some(earnings(lang, report)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
    }

    fn summary(&self, lang: Language) -> String {
        let Report { games, unfinished, player_turns, median_rounds, .. } = self.report;
        let count = |count: u64| lang.number(count as i64);
        let median = median_rounds.map_or("–".into(), |rounds| count(rounds.into()));
        let mut grid = Grid::default();
        grid.row([t!(lang, "matador-cli-games"), count(games)])
            .row([t!(lang, "matador-cli-unfinished-games"), count(unfinished)])
            .row([t!(lang, "matador-cli-median"), median])
            .row([t!(lang, "matador-cli-turns"), count(player_turns)])
            .row([t!(lang, "matador-cli-seed"), self.seed.clone()]);
        grid.to_string()
    }
}

/// The bots' names, numbered so that those of a kind can be told apart.
fn names(report: &Report) -> impl Iterator<Item = String> {
    report.bots.iter().zip(1..).map(|(bot, number)| format!("{bot} {number}"))
}

fn narration(lang: Language, report: &Report, events: &[Event]) -> String {
    let player = |name: String| Player::person(&name).expect("the names are short");
    let players: Vec<_> = names(report).map(player).collect();
    let heading = |round: u32| draw::bold(t!(lang, "matador-cli-round", round = round));
    let (mut lines, mut current) = (vec![heading(1)], 1);
    for event in events {
        match *event {
            Event::TurnBegan { round, .. } if round > current => {
                lines.extend([String::new(), heading(round)]);
                current = round;
            }
            _ => lines.extend(Position::narrate(lang, event, &report.rules, &players)),
        }
    }
    lines.join("\n")
}

fn wins(
    lang: Language,
    heading: String,
    labels: impl Iterator<Item = String>,
    shares: &[Share],
) -> String {
    let headings = [heading, t!(lang, "matador-cli-wins"), t!(lang, "matador-cli-interval")];
    let mut grid = Grid::new(headings).left(&[3]);
    for (label, &Share { share, low, high }) in labels.zip(shares) {
        let interval = format!("{}–{}", lang.decimal(100.0 * low, 1), lang.percent(high, 1));
        grid.row([label, lang.percent(share, 1), interval, draw::bar(share, 36)]);
    }
    grid.to_string()
}

fn lengths(lang: Language, report: &Report) -> String {
    let bar = |label, games: u64| {
        let value = games as f64 / report.games as f64;
        Bar { label, figure: lang.percent(value, 1), value }
    };
    let finished = report.lengths.iter().map(|span| {
        let [from, to] = [span.from, span.to].map(|round| lang.number(round.into()));
        bar(if from == to { from } else { format!("{from}–{to}") }, span.games)
    });
    let unfinished = bar(t!(lang, "matador-cli-unfinished"), report.unfinished);
    let heading = draw::bold(t!(lang, "matador-cli-lengths"));
    format!("{heading}\n{}", draw::bars(finished.chain([unfinished])))
}

fn earnings(lang: Language, report: &Report) -> String {
    let headings = t!(
        lang,
        [
            "matador-cli-average-game",
            "matador-cli-invested",
            "matador-deed-rent",
            "matador-cli-rent-per-krone",
        ]
    );
    let mut grid = Grid::new(headings);
    for earned in &report.groups {
        grid.row([
            earned.group.say(lang),
            lang.money(earned.invested.round() as i64),
            lang.money(earned.rent.round() as i64),
            lang.decimal(earned.rent / earned.invested.max(1.0), 2),
        ]);
    }
    grid.to_string()
}
