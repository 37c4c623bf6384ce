//! Hints before a decision, and remarks after it.

use maud::{Markup, html};
use spillebord_core::MatchError;
use spillebord_host::{Help, Played};
use spillebord_text::yatzy::{box_name, coach as words};
use spillebord_text::{Language, Say, t};
use spillebord_yatzy::{Action, Level, Odds, Play, Rated, Situation, Solution, Verdict};

use super::pad::zero_guard;
use super::{Panel, Scene, Study, dice_picture};
use crate::look::chart::{Bar, bars};
use crate::look::{Icon, Tone, icon};
use crate::screen::{Problem, sheet};

/// How many plays a hint shows before the rest are folded away.
const PLAYS_SHOWN: usize = 5;

/// The place for a progress bar, at a table that needs a solution which takes a while.
pub fn readiness(scene: &Scene) -> Markup {
    let has_bot = scene.players().iter().any(|player| player.bot == Some(Level::Perfect));
    let is_wanted = Solution::is_slow(*scene.rules()) && (scene.hints() || has_bot);
    html! { @if is_wanted { .readiness data-panel=(Panel::Readiness) {} } }
}

/// What `then` makes of the solution; until that is ready, a progress bar.
pub fn with_solution(study: &Study, then: impl FnOnce(&Solution) -> Markup) -> Markup {
    match study.coach.solvers.yatzy_if_ready(*study.scene.rules()) {
        Ok(solution) => then(&solution),
        Err(share) => progress(study, share),
    }
}

pub fn progress(study: &Study, share: f64) -> Markup {
    let lang = study.scene.lang;
    if study.coach.solvers.lacks_room(*study.scene.rules()) {
        return html! { p.note { (t!(lang, "offline-no-room")) } };
    }
    html! {
        label.coach.solving data-again {
            span { (t!(lang, "web-yatzy-solving")) } b.num { (lang.percent(share, 0)) }
            progress value={ (format!("{share:.3}")) } {}
        }
    }
}

pub fn hint(study: &Study) -> Result<Help<Markup>, Problem> {
    let (scene, lang) = (&study.scene, study.scene.lang);
    let body = |situation: Situation| {
        html! {
            .hint {
                .stack {
                    .row.between {
                        (dice_picture(situation.dice()))
                        span.badge { (t!(lang, "web-yatzy-rolls-left", rolls = situation.rolls_left())) }
                    }
                    (with_solution(study, |solution| ranking(lang, solution, &situation)))
                    @if scene.players().len() > 1 { p.small.muted { (words::opponents_note(lang)) } }
                }
                @if situation.rolls_left() > 0 { .stack.odds { (odds(lang, &situation)) } }
            }
        }
    };
    let help = match study.coach.situation(study.seat()?) {
        Err(MatchError::Rule(too_early)) => Help::free(html! { p { (too_early.say(lang)) } }),
        faced => faced?.map(body),
    };
    Ok(help.map(|body| sheet(lang, &t!(lang, "web-yatzy-hint"), body)))
}

fn ranking(lang: Language, solution: &Solution, situation: &Situation) -> Markup {
    let Ok(advice) = solution.advise(situation) else { return html! {} };
    let list = |plays: &[Rated]| {
        let dearest = plays.last().map_or(0.0, |rated| rated.cost);
        html! { ul.plays { @for rated in plays { li { (option(lang, situation, rated, dearest)) } } } }
    };
    let (first, rest) = advice.options.split_at(advice.options.len().min(PLAYS_SHOWN));
    html! {
        p.coach.verdict { (icon(Icon::Hint)) span { (words::hint(lang, situation, &advice)) } }
        (list(first))
        p.small.muted { (t!(lang, "web-yatzy-costs")) }
        @if !rest.is_empty() {
            details.fold {
                summary { (t!(lang, "web-yatzy-other-plays", count = rest.len())) }
                (list(rest))
            }
        }
    }
}

/// A button that makes the play, with its cost as a bar.
fn option(lang: Language, situation: &Situation, rated: &Rated, dearest: f64) -> Markup {
    let is_best = rated.cost < Verdict::MISTAKE;
    let (field, values, guard) = match situation.action(rated.play) {
        Ok(Action::Roll { hold }) => ("hold", hold.places().map(|p| p.to_string()).collect(), None),
        Ok(Action::Score { category }) => {
            let rules = situation.rules();
            let score = rules.score(category, situation.dice()).unwrap_or_default();
            let guard = zero_guard(lang, &box_name(lang, rules.sheet(), category), score);
            ("box", vec![category.to_string()], guard)
        }
        _ => return html! {},
    };
    html! {
        form data-act {
            @for value in values { input type="hidden" name=(field) value=(value); }
            button.play.best[is_best] name="do" value=(if field == "box" { "score" } else { "roll" })
                data-confirm=[guard] {
                span { (play(lang, situation, rated.play)) }
                @if is_best {
                    span.badge.gold { (icon(Icon::Check)) (t!(lang, "web-yatzy-best")) }
                } @else {
                    (cost(lang, rated.cost, dearest))
                }
            }
        }
    }
}

/// What a play costs, as a bar that the dearest one would fill, and as a number.
pub fn cost(lang: Language, points: f64, dearest: f64) -> Markup {
    html! {
        svg data-tone="bad" aria-hidden="true" {
            rect width={ (format!("{:.0}%", (100.0 * points / dearest).max(3.0))) } height="100%" rx="3" {}
        }
        b.num { "−" (lang.decimal(points, 1)) }
    }
}

/// A play in words, with the dice to keep drawn.
pub fn play(lang: Language, situation: &Situation, play: Play) -> Markup {
    match play {
        Play::Keep(dice) if !dice.is_empty() => {
            html! { (t!(lang, "web-yatzy-keep")) " " (dice_picture(dice)) }
        }
        _ => html! { (words::play(lang, situation, play)) },
    }
}

fn odds(lang: Language, situation: &Situation) -> Markup {
    let rules = situation.rules();
    let bar = |Odds { category, probability }| Bar {
        label: box_name(lang, rules.sheet(), category),
        value: probability,
        // A chance in a thousand is still a chance.
        text: lang.percent(probability, if (1e-9..0.1).contains(&probability) { 1 } else { 0 }),
        tone: Tone::Plain,
    };
    html! {
        h3 { (t!(lang, "web-yatzy-odds")) }
        (bars(&situation.odds().into_iter().map(bar).collect::<Vec<_>>()))
        p.small.muted { (words::odds_note(lang, rules)) }
    }
}

/// What the coach thinks of the last decision of the seats that it is switched on for.
pub fn remark(study: &Study) -> Result<Help<Markup>, Problem> {
    let (scene, lang) = (&study.scene, study.scene.lang);
    let solution = match study.coach.solvers.yatzy_if_ready(*scene.rules()) {
        Ok(solution) => solution,
        Err(share) => return Ok(Help::free(progress(study, share))),
    };
    let judge = |Played { seat, situation, play }| {
        let name = scene.addressee(seat);
        html! { @if let Ok(judged) = solution.judge(&situation, play) { (verdict(lang, name, &judged)) } }
    };
    Ok(match study.coach.last_play(&scene.coached)? {
        Some(played) => played.map(judge),
        None => Help::free(html! {
            p.coach.verdict {
                (icon(Icon::Eye))
                span {
                    (t!(lang, "web-yatzy-coach-watches"))
                    @if scene.players().len() > 1 { " " (words::opponents_note(lang)) }
                }
            }
        }),
    })
}

/// The verdict, after the name of whom it is about if that could be several people.
pub fn verdict(lang: Language, name: Option<&str>, judged: &Verdict) -> Markup {
    let is_mistake = judged.is_mistake();
    html! {
        p.verdict.coach[is_mistake].note[!is_mistake].good[!is_mistake] {
            (icon(if is_mistake { Icon::Hint } else { Icon::Check }))
            span { @if let Some(name) = name { b { (name) ": " } } (words::verdict(lang, judged)) }
        }
    }
}
