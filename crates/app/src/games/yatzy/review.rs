//! A finished game split into luck and mistakes.

use maud::{Markup, html};
use spillebord_text::yatzy::{box_name, coach as words};
use spillebord_text::{Language, id, t};
use spillebord_yatzy::{Mistake, PlayerReview, Recorded, Review, TurnReview, Verdict};

use super::retry::when;
use super::{Panel, Scene, Study, coach, dice_picture};
use crate::look::chart::{Curves, Series};
use crate::look::{Icon, Tone, icon};
use crate::screen::Problem;

/// How many of a player's mistakes are shown before the rest are folded away.
const MISTAKES_SHOWN: usize = 3;

pub fn review(study: &Study) -> Result<Markup, Problem> {
    let scene = &study.scene;
    if scene.is_over()
        && let Err(share) = study.coach.solvers.yatzy_if_ready(*scene.rules())
    {
        return Ok(coach::progress(study, share));
    }
    let review = study.review()?;
    let mut players: Vec<_> = review.players.iter().collect();
    players.sort_by_key(|player| !scene.holds(player.seat));
    Ok(html! {
        .stack.yatzy-review {
            section.card { (outlooks(scene, &review)) }
            @for (place, player) in players.into_iter().enumerate() {
                (card(scene, &review, player, place == 0))
            }
        }
    })
}

fn outlooks(scene: &Scene, review: &Review) -> Markup {
    let lang = scene.lang;
    let line = |player: &PlayerReview| Series {
        name: scene.name(player.seat).to_owned(),
        tone: Tone::Seat(player.seat),
        values: [player.expected]
            .into_iter()
            .chain(player.turns.iter().map(|t| t.outlook))
            .collect(),
    };
    let first_turn = review.players.iter().filter_map(|player| player.turns.first()).next_back();
    html! {
        (Curves {
            title: &t!(lang, "web-yatzy-outlook"),
            x_label: &t!(lang, "web-yatzy-round"),
            series: &review.players.iter().map(line).collect::<Vec<_>>(),
            first_x: first_turn.map_or(0, |turn| turn.round - 1),
            format: &|points| lang.decimal(points, 0),
        })
    }
}

fn card(scene: &Scene, review: &Review, player: &PlayerReview, is_open: bool) -> Markup {
    let (lang, name) = (scene.lang, scene.name(player.seat));
    html! {
        section.card.stack {
            h2.row { (scene.avatar(player.seat)) (name) }
            (equation(lang, player))
            p.muted { (words::review_notes(lang, review, player).join(" ")) }
            details.fold open[is_open] {
                summary { (t!(lang, "web-yatzy-turn-by-turn")) }
                .grid {
                    .stack { (turns(scene, player)) }
                    @if !player.costliest.is_empty() { .stack { (costliest(lang, player)) } }
                }
            }
        }
    }
}

fn costliest(lang: Language, player: &PlayerReview) -> Markup {
    let retry = |(index, mistake)| self::mistake(lang, player, index, mistake);
    let mut mistakes = player.costliest.iter().enumerate().map(retry);
    html! {
        h3 { (t!(lang, "web-yatzy-costliest")) }
        @for mistake in mistakes.by_ref().take(MISTAKES_SHOWN) { (mistake) }
        @if mistakes.len() > 0 {
            details.fold {
                summary { (t!(lang, "web-yatzy-other-mistakes", count = mistakes.len())) }
                .stack { @for mistake in mistakes { (mistake) } }
            }
        }
    }
}

/// Expected score + luck − mistakes = final score.
fn equation(lang: Language, player: &PlayerReview) -> Markup {
    let [expected, luck, mistakes] = words::rounded(player);
    let terms = [
        ("expected", id!("web-yatzy-term-expected"), lang.decimal(expected, 1)),
        ("luck", id!("web-yatzy-term-luck"), signed(lang, luck)),
        ("mistakes", id!("web-yatzy-term-mistakes"), signed(lang, -mistakes)),
        ("score", id!("web-yatzy-term-score"), format!("= {}", player.score)),
    ];
    html! {
        dl.equation {
            @for (term, name, value) in terms {
                div data-term=(term) {
                    dt.eyebrow { (t!(lang, name)) }
                    dd.num { (value) }
                }
            }
        }
    }
}

fn signed(lang: Language, points: f64) -> String {
    let sign = match (10.0 * points).round() {
        0.0 => "",
        ..0.0 => "−",
        _ => "+",
    };
    format!("{sign}{}", lang.decimal(points.abs(), 1))
}

/// Each turn's luck as a bar from a zero line, with its mistakes stacked on the losing side.
fn turns(scene: &Scene, player: &PlayerReview) -> Markup {
    let (lang, sheet) = (scene.lang, scene.rules().sheet());
    let loss = |turn: &TurnReview| turn.mistakes - turn.luck.min(0.0);
    let most = |of: &dyn Fn(&TurnReview) -> f64| player.turns.iter().map(of).fold(1.0, f64::max);
    let (left, right) = (most(&loss), most(&|turn| turn.luck));
    let percent = |points: f64| format!("{:.1}%", 100.0 * points / (left + right));
    let bar = |term: &str, from: f64, length: f64| {
        html! { rect data-term=(term) x=(percent(left + from)) width=(percent(length)) height="100%" {} }
    };
    html! {
        table.turns {
            thead {
                tr {
                    th scope="col" { (t!(lang, "web-yatzy-round")) }
                    th scope="col" data-term="luck" { (t!(lang, "web-yatzy-term-luck")) }
                    th scope="col" data-term="mistakes" { (t!(lang, "web-yatzy-term-mistakes")) }
                }
            }
            tbody {
                @for turn in &player.turns {
                    tr {
                        th scope="row" {
                            small { (turn.round) " " }
                            span {
                                (box_name(lang, sheet, turn.category)) " " b { (turn.score) }
                                @if turn.recorded != Recorded::EveryRoll { "*" }
                            }
                            svg aria-hidden="true" {
                                (bar("mistakes", -loss(turn), turn.mistakes))
                                (bar("luck", turn.luck.min(0.0), turn.luck.abs()))
                                line x1=(percent(left)) x2=(percent(left)) y2="100%" {}
                            }
                        }
                        td { (signed(lang, turn.luck)) }
                        td { @if turn.mistakes >= Verdict::MISTAKE { (signed(lang, -turn.mistakes)) } }
                    }
                }
            }
        }
        @if player.unrecorded_turns > 0 { p.small.muted { "* " (t!(lang, "web-yatzy-unrecorded")) } }
    }
}

/// What was played and what it cost. What was better is folded, so that it can be tried again.
fn mistake(lang: Language, player: &PlayerReview, index: usize, mistake: &Mistake) -> Markup {
    let Mistake { round, verdict } = mistake;
    let situation = &verdict.situation;
    html! {
        article.mistake {
            p.eyebrow { (when(lang, *round, situation)) }
            .row.between {
                (dice_picture(situation.dice().sorted()))
                button.btn.small type="button"
                    data-sheet={ (Panel::Retry) "?player=" (player.seat) "&mistake=" (index) } {
                    (icon(Icon::Again)) (t!(lang, "web-yatzy-try-again"))
                }
            }
            .play {
                span { (coach::play(lang, situation, verdict.chosen.play)) }
                (coach::cost(lang, verdict.cost(), player.costliest[0].verdict.cost()))
            }
            details.fold {
                summary { (t!(lang, "web-yatzy-what-was-better")) }
                .play.best { span { (coach::play(lang, situation, verdict.best.play)) } }
            }
        }
    }
}
