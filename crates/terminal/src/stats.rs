//! Each player's averages, records and history, by game and by rules.

use serde::Serialize;
use spillebord_core::Name;
use spillebord_host::{Cut, GameResult, Owner, Record};
use spillebord_store::{Scope, Store, StoreError};
use spillebord_text::{Id, Language, Say, id, t};

use crate::draw::{self, Grid, Series, dim};
use crate::play::Screen;

/// Marks what was reached with hints.
const HINTED: &str = "*";
/// Marks a game that was stopped early.
const STOPPED: &str = "†";
/// How many of a player's games are listed one by one. The charts take them all.
const GAMES_LISTED: usize = 10;
/// How many people's curves share a chart.
const CURVES: usize = 6;

/// One player's figures under one set of rules.
#[derive(Clone, Debug, Serialize)]
pub struct PlayerStats<R> {
    #[serde(flatten)]
    record: Record<R>,
    /// The latest games, oldest first.
    history: Vec<GameResult>,
}

/// The figures of a game's players, or of one of them, each with the `last` games.
pub fn gather<P: Screen>(
    store: &Store,
    player: Option<&Name>,
    last: u32,
) -> Result<Vec<PlayerStats<P::Rules>>, StoreError> {
    let is_wanted = |record: &Record<P::Rules>| {
        player.is_none_or(|player| record.owner == Owner::person(player))
    };
    let with_history = |record| {
        Ok(PlayerStats { history: store.history::<P>(&Scope::All, &record, last)?, record })
    };
    store.records::<P>(&Scope::All)?.into_iter().filter(is_wanted).map(with_history).collect()
}

/// A table for each set of rules, with the points lost over time. `in_full` adds the history.
pub fn draw<P: Screen>(lang: Language, stats: &[PlayerStats<P::Rules>], in_full: bool) -> String {
    let section = |players: &[PlayerStats<P::Rules>]| {
        let rules = P::rules_summary(lang, &players[0].record.rules);
        let mut blocks = vec![format!("{}\n{}", draw::heading(&P::title(lang)), dim(rules))];
        blocks.push(records::<P>(lang, players));
        if in_full {
            blocks.extend(players.iter().map(|player| history::<P>(lang, &player.history)));
            blocks.push(chart(lang, id!("stats-scores"), players, |game| Some(game.score as f64)));
        }
        blocks.push(chart(lang, id!("stats-points-lost"), players, |game| game.points_lost));
        if players.iter().any(|player| player.record.hinted_games > 0) {
            blocks.push(dim(format!("{HINTED} {}", t!(lang, "stats-hinted"))));
        }
        if players.iter().any(|player| player.record.stopped_games > 0) {
            blocks.push(dim(format!("{STOPPED} {}", Cut::Stopped.say(lang))));
        }
        draw::stack(blocks)
    };
    draw::stack(stats.chunk_by(|a, b| a.record.rules == b.record.rules).map(section))
}

fn records<P: Screen>(lang: Language, players: &[PlayerStats<P::Rules>]) -> String {
    let records = || players.iter().map(|player| &player.record);
    let has_wins = records().any(|record| record.wins > 0);
    let has_losses = records().any(|record| record.mean_points_lost.is_some());
    let shown = [true, true, has_wins, true, true, has_losses];
    let columns = |cells| only(shown, cells);
    let headings = t!(
        lang,
        ["stats-player", "stats-games", "stats-wins", "stats-mean", "stats-best", "stats-lost"]
    );
    let mut grid = Grid::new(columns(headings));
    for record in records() {
        let hinted =
            (record.hinted_games > 0).then(|| format!(" ({}{HINTED})", record.hinted_games));
        grid.row(columns([
            name(lang, record),
            lang.number(record.games.into()) + &hinted.unwrap_or_default(),
            lang.number(record.wins.into()),
            P::score(lang, record.mean, 2),
            marked(
                record.best.map_or("–".into(), |best| P::score(lang, best as f64, 0)),
                record.best_hinted,
                record.best_stopped,
            ),
            record.mean_points_lost.map(|lost| lang.decimal(lost, 1)).unwrap_or_default(),
        ]));
    }
    grid.to_string()
}

fn history<P: Screen>(lang: Language, games: &[GameResult]) -> String {
    let games = &games[games.len().saturating_sub(GAMES_LISTED)..];
    let has_places = games.iter().any(|game| game.place.is_some());
    let has_losses = games.iter().any(|game| game.points_lost.is_some());
    let shown = [true, true, has_places, has_losses];
    let columns = |cells| only(shown, cells);
    let headings = t!(lang, ["stats-date", "stats-score", "stats-place", "stats-lost"]);
    let mut grid = Grid::new(columns(headings));
    for game in games {
        let penalty = game.cut.filter(|cut| cut.is_penalty());
        let score =
            penalty.map_or_else(|| P::score(lang, game.score as f64, 0), |cut| cut.say(lang));
        grid.row(columns([
            game.date.clone(),
            marked(score, game.hinted, game.cut == Some(Cut::Stopped)),
            game.place.map(|place| place.to_string()).unwrap_or_default(),
            game.points_lost.map(|lost| lang.decimal(lost, 1)).unwrap_or_default(),
        ]));
    }
    grid.to_string()
}

/// The cells of the columns that are `shown`.
fn only<const N: usize>(shown: [bool; N], cells: [String; N]) -> impl Iterator<Item = String> {
    cells.into_iter().zip(shown).filter_map(|(cell, is_shown)| is_shown.then_some(cell))
}

/// A curve for each player who has at least two games with such a value.
fn chart<R>(
    lang: Language,
    title: Id,
    players: &[PlayerStats<R>],
    value: fn(&GameResult) -> Option<f64>,
) -> String {
    let curve = |player: &PlayerStats<R>| Series {
        name: name(lang, &player.record),
        values: player.history.iter().filter_map(value).collect(),
    };
    let curves: Vec<_> =
        players.iter().map(curve).filter(|curve| curve.values.len() > 1).take(CURVES).collect();
    if curves.is_empty() {
        return String::new();
    }
    format!(
        "{}\n{}",
        draw::bold(t!(lang, title)),
        draw::lines(lang, &curves, &t!(lang, "stats-games"), 1)
    )
}

fn name<R>(lang: Language, record: &Record<R>) -> String {
    match record.bot {
        Some(level) => t!(lang, "stats-bot", level = level.say(lang)),
        None => spillebord_text::excerpt(&record.name),
    }
}

/// The figures stay under each other, with or without the mark.
fn marked(figure: String, hinted: bool, stopped: bool) -> String {
    let marks = [(hinted, HINTED), (stopped, STOPPED)].map(|(is, mark)| if is { mark } else { "" });
    format!("{figure}{:1}", marks.concat())
}
