//! The coach at the table: hints, opinions on trades, the chances of winning and a bot's reasons.

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_host::{Help, MatadorHint};
use spillebord_matador::{Action, Chances, Money, Opinion};
use spillebord_text::matador::{chances_note, chances_title, hint_text, opinion_text};
use spillebord_text::t;

use super::forms::{encoded, read_trade};
use super::{Panel, Scene, Study};
use crate::look::chart::{Bar, bars, shares};
use crate::look::{Icon, Tone, icon};
use crate::screen::{Problem, sheet};

/// The button that asks for a hint, where there is a decision to be helped with.
pub fn hint_button(scene: &Scene) -> Markup {
    html! {
        @if scene.hints() && scene.view().must_decide() {
            form data-ask=(Panel::Hint) data-into="matador-hint" {
                input type="hidden" name="seat" value=[scene.seat()];
                button.btn.small.quiet.ask aria-keyshortcuts="H" {
                    (icon(Icon::Hint)) (t!(scene.lang, "web-matador-hint"))
                }
            }
        }
    }
}

pub fn hint(study: &Study) -> Result<Help<Markup>, Problem> {
    Ok(study.coach.hint(study.seat()?)?.map(|hint| advice(&study.scene, hint)))
}

/// What the expert would do and why, with a button that does it.
fn advice(scene: &Scene, MatadorHint { hint, opinion }: MatadorHint) -> Markup {
    let (lang, view) = (scene.lang, scene.view());
    // Bankruptcy has its own button, which asks first; and with real dice the keypad rolls.
    let is_button =
        hint.action != Action::GoBankrupt && !(hint.action == Action::Roll && scene.real_dice());
    html! {
        .coach.advice {
            @if let Some(opinion) = opinion { (weighed(scene, &opinion)) }
            form data-act {
                p { (icon(Icon::Hint)) " " (hint_text(lang, &hint, &view, scene.players())) }
                @if is_button {
                    button.btn.small name="action" value=(encoded(hint.action)) {
                        (t!(lang, "web-matador-do-it"))
                    }
                }
            }
        }
    }
}

/// The opinion of the trade that stands in the composer, or why it can't be made.
pub fn draft_opinion(study: &Study) -> Result<Help<Markup>, Problem> {
    let (scene, seat) = (&study.scene, study.seat()?);
    let opinion = study.coach.opinion(seat, &read_trade(study.form, &scene.view_of(seat))?)?;
    Ok(opinion.map(|opinion| html! { .coach.advice { (weighed(scene, &opinion)) } }))
}

/// What each side gains, as bars and in words.
fn weighed(scene: &Scene, opinion: &Opinion) -> Markup {
    let lang = scene.lang;
    let bar = |seat: Seat, gain: Money| Bar {
        label: scene.name(seat).to_owned(),
        value: gain as f64,
        text: String::new(),
        tone: if gain < 0 { Tone::Bad } else { Tone::Good },
    };
    let own = scene.seat().map(|seat| bar(seat, opinion.gain));
    let gains: Vec<_> =
        own.into_iter().chain([bar(opinion.partner, opinion.partner_gain)]).collect();
    html! {
        .opinion {
            p { (opinion_text(lang, opinion, scene.players())) }
            div aria-hidden="true" { (bars(&gains)) }
        }
    }
}

/// Each player's chance of winning.
pub fn chances_sheet(study: &Study) -> Result<Help<Markup>, Problem> {
    Ok(study.coach.chances(study.seat()?)?.map(|chances| forecast(&study.scene, chances)))
}

fn forecast(scene: &Scene, chances: Chances) -> Markup {
    let (lang, view) = (scene.lang, scene.view());
    let bar = |seat: Seat| Bar {
        label: scene.name(seat).to_owned(),
        value: chances.shares[seat],
        text: lang.percent(chances.shares[seat], 0),
        tone: Tone::Seat(seat),
    };
    let mut rows: Vec<_> = view.playing().iter().map(bar).collect();
    rows.sort_by(|a, b| b.value.total_cmp(&a.value));
    let body = html! {
        .chances { (shares(&rows)) }
        p.small.muted { (chances_note(lang, &chances)) }
    };
    sheet(lang, &chances_title(lang), body)
}

/// A bot's reason for the last move, as a speech bubble. Screen readers hear it from the log.
pub fn bubble(scene: &Scene) -> Markup {
    html! {
        @if let Some(remark) = scene.remark {
            @let words = remark.words(scene.lang, scene.players());
            p.remark data-seat=(remark.seat) data-key=(words) aria-hidden="true" {
                (scene.avatar(remark.seat)) span { (words) }
            }
        }
    }
}
