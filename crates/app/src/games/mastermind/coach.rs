//! The codes that remain, a hint, the review and the running averages.

use maud::{Markup, html};
use spillebord_core::Refusal;
use spillebord_host::{Contest, Side};
use spillebord_mastermind::{Hint, Judged, Remaining, Review, Verdict};
use spillebord_text::{Language, Say, mastermind as words, t};

use super::{Scene, pegs};
use crate::look::chart::{Bar, bars, shares};
use crate::look::{Icon, Tone, icon};
use crate::screen::{Problem, sheet};

/// The least that a whole bar stands for, in guesses, so that a trifle looks like one.
const GRAVE_LOSS: f64 = 0.5;

pub fn remaining(scene: &Scene) -> Result<Markup, Problem> {
    if !scene.hints() {
        return Err(Refusal::HintsOff.into());
    }
    Ok(html! { @if let Some(coach) = scene.view().coach() { (coach.remaining().say(scene.lang)) } })
}

pub fn hint(lang: Language, hint: Hint) -> Markup {
    let body = html! {
        .coach.stack.center.suggestion {
            p.eyebrow { (icon(Icon::Hint)) " " (hint.method.say(lang)) }
            (pegs::code(lang, hint.guess))
            p { (hint.say(lang)) }
        }
        (bars(&[
            Bar {
                label: t!(lang, "web-mastermind-fit-now"),
                value: hint.remaining.count() as f64,
                text: words::count(lang, hint.remaining),
                tone: Tone::Plain,
            },
            Bar {
                label: t!(lang, "web-mastermind-fit-after"),
                value: hint.rating.expected_left,
                text: words::codes(lang, hint.rating.expected_left),
                tone: Tone::Gold,
            },
        ]))
        button.btn.primary.big type="button" data-fill=(hint.guess) autofocus {
            (t!(lang, "web-mastermind-use-hint"))
        }
    };
    sheet(lang, &t!(lang, "web-mastermind-hint"), body)
}

pub fn review(scene: &Scene, review: &Review) -> Markup {
    let lang = scene.lang;
    // Each guess divides the codes that remain, so their bars are on a logarithmic scale.
    let codes = |label, remaining: Remaining| Bar {
        label,
        value: (1.0 + remaining.count() as f64).ln(),
        text: words::count(lang, remaining),
        tone: Tone::Plain,
    };
    let label = |judged: &Judged| t!(lang, "web-mastermind-row", row = judged.row);
    let start =
        review.guesses.first().map(|first| codes(t!(lang, "web-mastermind-start"), first.before));
    let narrowing = review.guesses.iter().map(|judged| codes(label(judged), judged.after));
    let whole_bar = review.guesses.iter().map(|judged| judged.loss).fold(GRAVE_LOSS, f64::max);
    let loss = |judged: &Judged| Bar {
        label: label(judged),
        value: judged.loss / whole_bar,
        text: lang.decimal(judged.loss, 2),
        tone: if judged.verdict > Verdict::Good { Tone::Bad } else { Tone::Gold },
    };
    html! {
        .stack.mastermind-review data-pegs=(scene.rules().board().pegs()) {
            p.coach { (icon(Icon::Hint)) " " (review.say(lang)) }
            @if start.is_some() {
                .grid {
                    section.card.stack {
                        h2 { (t!(lang, "web-mastermind-narrowing")) }
                        (bars(&start.into_iter().chain(narrowing).collect::<Vec<_>>()))
                        p.small.muted { (t!(lang, "web-mastermind-narrowing-note")) }
                    }
                    section.card.stack {
                        h2 { (t!(lang, "web-mastermind-losses")) }
                        (shares(&review.guesses.iter().map(loss).collect::<Vec<_>>()))
                        p.small.muted { (t!(lang, "web-mastermind-losses-note")) }
                    }
                }
                ol.card.judged { @for judged in &review.guesses { li { (guess(scene, judged)) } } }
            }
        }
    }
}

fn guess(scene: &Scene, judged: &Judged) -> Markup {
    let lang = scene.lang;
    let is_good = judged.verdict <= Verdict::Good;
    html! {
        .board {
            .line {
                span.number { (judged.row) }
                (pegs::code(lang, judged.guess))
                (pegs::clue(lang, scene.rules().board(), Some(judged.clue)))
            }
        }
        .stack {
            p.row {
                span.badge.good[is_good].bad[judged.verdict == Verdict::Weak] { (judged.verdict.say(lang)) }
                b.num { (words::count(lang, judged.before)) " → " (words::count(lang, judged.after)) }
            }
            p { (judged.say(lang)) }
            @if judged.verdict != Verdict::Best {
                p.row.better { span.eyebrow { (t!(lang, "web-mastermind-better")) } (pegs::code(lang, judged.best.guess)) }
            }
        }
    }
}

/// The guesses that each of the players has needed under these rules, and who leads.
pub fn averages(lang: Language, contest: &Contest) -> Markup {
    let bar = |side: &Side| Bar {
        label: t!(lang, "web-mastermind-side", name = side.name, codes = side.games),
        value: side.mean,
        text: lang.decimal(side.mean, 2),
        tone: Tone::Seat(side.seat),
    };
    let chart = |title: String, sides: &[Side]| {
        html! { @if !sides.is_empty() { h3.small.muted { (title) } (bars(&sides.iter().map(bar).collect::<Vec<_>>())) } }
    };
    html! {
        @if !contest.series.is_empty() || !contest.all_time.is_empty() {
            section.card.stack {
                h2.eyebrow { (t!(lang, "web-mastermind-averages")) }
                (chart(t!(lang, "contest-series"), &contest.series))
                @if !contest.series.is_empty() { p { (contest.say(lang)) } }
                (chart(t!(lang, "contest-all-time"), &contest.all_time))
            }
        }
    }
}
