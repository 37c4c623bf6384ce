//! Averages, records and each player's history, by rule set.

use maud::{Markup, html};
use spillebord_host::{Cut, GameResult, Kind, Record, Score, with_game};
use spillebord_text::{Language, Say, t};

use super::{bookmarks, bot_label, date, document, heading, topbar};
use crate::look::chart::{Bar, Curves, Series, bars};
use crate::look::{Icon, Tone, avatar, icon, illustration, initials};
use crate::screen::{Form, Problem, Screen};
use crate::{Route, Surroundings, Visitor};

/// How many players one page lists, and how many of a player's games.
const MAX_RECORDS: usize = 500;
const MAX_GAMES: u32 = 200;
/// How many seat colours there are, and so how many players a chart compares.
const COLOURS: usize = 8;

pub fn page(around: &Surroundings, visitor: Visitor, asked: &Form) -> Result<Markup, Problem> {
    let lang = visitor.lang;
    let kind = if asked.flag("game") {
        asked.choice("game")?
    } else {
        let latest = bookmarks(around, visitor)?.into_iter().find(|room| room.game.is_over);
        latest.map_or(Kind::ALL[0], |room| room.game.kind)
    };
    let main = with_game!(kind, P => {
        let records = around.store.records::<P>(&visitor.sees())?;
        let is_asked_for = |record: &&Record<_>| asked.get("of") == Some(&key(record));
        match records.iter().find(is_asked_for) {
            Some(record) => history::<P>(lang, record, &around.store.history::<P>(&visitor.sees(), record, MAX_GAMES)?),
            None => overview::<P>(lang, &records),
        }
    });
    let body = html! { (topbar(lang)) main.page.results { (main) } };
    Ok(document(lang, &t!(lang, "web-statistics"), None, body))
}

/// What tells a record from the game's others, in an address.
fn key<R: serde::Serialize>(record: &Record<R>) -> String {
    let who = (record.bot, record.bot.is_none().then_some(&record.owner.0));
    serde_json::to_string(&(who, &record.rules)).expect("rules are plain data")
}

fn name<R>(lang: Language, record: &Record<R>) -> String {
    record.bot.map_or_else(|| record.name.clone(), |level| bot_label(lang, level))
}

fn overview<P: Screen>(lang: Language, records: &[Record<P::Rules>]) -> Markup {
    let shown = &records[..records.len().min(MAX_RECORDS)];
    let mut rule_sets: Vec<_> = shown.chunk_by(|a, b| a.rules == b.rules).collect();
    rule_sets
        .sort_by_key(|set| std::cmp::Reverse(set.iter().map(|record| record.games).sum::<u32>()));
    html! {
        (heading(lang, Route::Start, &t!(lang, "web-statistics")))
        nav.tabs {
            @for kind in Kind::ALL {
                a href={ (Route::Results) "?game=" (kind) } aria-current=[(kind == P::KIND).then_some("page")] { (kind.say(lang)) }
            }
        }
        @for set in &rule_sets { (rule_set::<P>(lang, set)) }
        @if records.is_empty() {
            .card.stack.empty {
                span.thumbnail { (illustration(P::KIND)) }
                p { (t!(lang, "web-no-records", game = P::title(lang))) }
                a.btn.primary href=(Route::Setup(P::KIND)) { (icon(Icon::Play)) (t!(lang, "web-new-game")) }
            }
        }
        a.btn href=(Route::Data) { (icon(Icon::People)) (t!(lang, "data-title")) }
        @if shown.len() < records.len() { p.note { (t!(lang, "web-records-cut", max = MAX_RECORDS)) } }
    }
}

fn rule_set<P: Screen>(lang: Language, records: &[Record<P::Rules>]) -> Markup {
    let has_wins = records.iter().any(|record| record.wins > 0);
    let address = |record| {
        let mut query = form_urlencoded::Serializer::new(String::new());
        format!(
            "{}?{}",
            Route::Results,
            query.append_pair("game", P::GAME).append_pair("of", &key(record)).finish()
        )
    };
    html! {
        section.card.stack {
            h2 { (P::rules_summary(lang, &records[0].rules)) }
            (record_holder::<P>(lang, records))
            table.data.standings {
                thead { tr {
                    th { (t!(lang, "web-stat-player")) }
                    th { (t!(lang, "web-stat-games")) }
                    @if has_wins { th { (t!(lang, "web-stat-wins")) } }
                    th { (t!(lang, "web-stat-mean")) }
                    th { (t!(lang, "web-stat-best")) }
                } }
                tbody {
                    @for (rank, record) in records.iter().enumerate() {
                        tr {
                            th scope="row" {
                                a href=(address(record)) {
                                    @if record.bot.is_some() { span.avatar.bot { (icon(Icon::Bot)) } }
                                    @else { (avatar(rank % COLOURS, &initials(&record.name, []))) }
                                    span { (name(lang, record)) } (icon(Icon::Next))
                                }
                            }
                            td { (lang.number(record.games.into())) }
                            @if has_wins { td { (lang.number(record.wins.into())) } }
                            td.num { (P::score(lang, record.mean, 1)) }
                            td.num { b { (best::<P>(lang, record)) } }
                        }
                    }
                }
            }
            (footnotes(lang, records.iter().map(|record| [record.best_hinted, record.best_stopped])))
            @if records.len() > 1 { (means::<P>(lang, records)) }
        }
    }
}

fn record_holder<P: Screen>(lang: Language, records: &[Record<P::Rules>]) -> Markup {
    let has = |is_bot| {
        records.iter().any(|record| record.bot.is_some() == is_bot && record.best.is_some())
    };
    let title = if has(true) && has(false) {
        t!(lang, "web-stat-best-of-people")
    } else {
        t!(lang, "web-stat-best")
    };
    html! {
        @if let Some(holder) = spillebord_host::record_holder(records) {
            p.coach.record {
                (icon(Icon::Trophy))
                span.about { span.eyebrow { (title) } b { (name(lang, holder)) } }
                span.num { (best::<P>(lang, holder)) }
            }
        }
    }
}

fn means<P: Screen>(lang: Language, records: &[Record<P::Rules>]) -> Markup {
    let bar = |(rank, record): (usize, &Record<_>)| Bar {
        label: name(lang, record),
        value: record.mean,
        text: P::score(lang, record.mean, 1),
        tone: if record.bot.is_some() { Tone::Plain } else { Tone::Seat(rank) },
    };
    let best: Vec<_> = records.iter().take(COLOURS).enumerate().map(bar).collect();
    html! { h3.eyebrow { (t!(lang, "web-stat-mean")) } (bars(&best)) }
}

fn history<P: Screen>(lang: Language, record: &Record<P::Rules>, games: &[GameResult]) -> Markup {
    let figure = |label: String, value: String| html! { .card { dt.eyebrow { (label) } dd.num { (value) } } };
    let scores: Vec<_> = games.iter().map(|game| game.score as f64).collect();
    let lost: Vec<_> = games.iter().filter_map(|game| game.points_lost).collect();
    let first = 1 + record.games as usize - games.len().min(record.games as usize);
    html! {
        div {
            (heading(lang, format!("{}?game={}", Route::Results, P::GAME), &name(lang, record)))
            p.muted.subtitle { (P::title(lang)) " · " (P::rules_summary(lang, &record.rules)) }
        }
        dl.figures {
            (figure(t!(lang, "web-stat-games"), lang.number(record.games.into())))
            @if games.iter().any(|game| game.place.is_some()) {
                (figure(t!(lang, "web-stat-wins"), lang.number(record.wins.into())))
            }
            (figure(t!(lang, "web-stat-mean"), P::score(lang, record.mean, 1)))
            (figure(t!(lang, "web-stat-best"), best::<P>(lang, record)))
            @if let Some(lost) = record.mean_points_lost { (figure(t!(lang, "web-stat-lost"), lang.decimal(lost, 1))) }
        }
        .grid {
            (trend(lang, &t!(lang, "web-stat-scores"), scores, first, Tone::Good, &|score| P::score(lang, score, usize::from(score.abs() < 20.0))))
            (trend(lang, &t!(lang, "web-stat-lost-chart"), lost, 1, Tone::Bad, &|points| lang.decimal(points, 0)))
        }
        (game_list::<P>(lang, games))
    }
}

/// A figure from game to game, beside its mean over the last ten.
fn trend(
    lang: Language,
    title: &str,
    values: Vec<f64>,
    first_x: usize,
    tone: Tone,
    format: &dyn Fn(f64) -> String,
) -> Markup {
    const WINDOW: usize = 10;
    if values.len() < 2 {
        return html! {};
    }
    let windows = (1..=values.len()).map(|end| &values[end.saturating_sub(WINDOW)..end]);
    let means = windows.map(|window| window.iter().sum::<f64>() / window.len() as f64).collect();
    let series = &[
        Series { name: t!(lang, "web-stat-each-game"), tone, values },
        Series {
            name: t!(lang, "web-stat-running-mean", count = WINDOW),
            tone: Tone::Gold,
            values: means,
        },
    ];
    html! { .card { (Curves { title, x_label: &t!(lang, "web-stat-games"), series, first_x, format }) } }
}

fn game_list<P: Screen>(lang: Language, games: &[GameResult]) -> Markup {
    let has_places = games.iter().any(|game| game.place.is_some());
    let has_losses = games.iter().any(|game| game.points_lost.is_some());
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| "–".to_owned());
    html! {
        section.card.stack {
            h2 { (t!(lang, "web-stat-latest")) }
            table.data {
                thead { tr {
                    th { (t!(lang, "web-stat-date")) }
                    @if has_places { th { (t!(lang, "web-stat-place")) } }
                    th { (t!(lang, "web-result")) }
                    @if has_losses { th { (t!(lang, "web-stat-lost")) } }
                } }
                tbody {
                    @for game in games.iter().rev() {
                        tr {
                            td { (date(&game.date)) }
                            @if has_places {
                                td { span.badge.gold[game.place == Some(1)] { (or_dash(game.place.map(|place| place.to_string()))) } }
                            }
                            td.num { b { (marked::<P>(lang, game.score, game.hinted, game.cut)) } }
                            @if has_losses { td { (or_dash(game.points_lost.map(|lost| lang.decimal(lost, 1)))) } }
                        }
                    }
                }
            }
            (footnotes(lang, games.iter().map(|game| [game.hinted, game.cut == Some(Cut::Stopped)])))
        }
    }
}

fn best<P: Screen>(lang: Language, record: &Record<P::Rules>) -> String {
    let cut = record.best_stopped.then_some(Cut::Stopped);
    record.best.map_or("–".into(), |best| marked::<P>(lang, best, record.best_hinted, cut))
}

/// A score, with a star if it was reached with help, and a dagger if the game was stopped.
fn marked<P: Screen>(lang: Language, score: i64, hinted: bool, cut: Option<Cut>) -> String {
    let outcome = P::outcome(lang, &Score { seat: 0, place: None, score, cut });
    outcome + if hinted { "*" } else { "" } + if cut == Some(Cut::Stopped) { "†" } else { "" }
}

/// What the marks mean, where any score has them.
fn footnotes(lang: Language, marks: impl Iterator<Item = [bool; 2]>) -> Markup {
    let [hinted, stopped] = marks.fold([false; 2], |[a, b], [c, d]| [a || c, b || d]);
    html! {
        @if hinted { p.small.muted { "* " (t!(lang, "web-with-help")) } }
        @if stopped { p.small.muted { "† " (Cut::Stopped.say(lang)) } }
    }
}
