//! The coach at the table: hints, opinions on trades, the chances of winning and a bot's reasons.

use maud::{Markup, html};
use spillebord_core::{Player, Seat};
use spillebord_matador::{self as matador, Action, Decision, Money, Opinion, View, win_chances};
use spillebord_text::matador::{
    chances_note, chances_title, hint_text, opinion_text, remark as spoken_reason,
};
use spillebord_text::{Language, t};

use super::forms::{encoded, read_trade};
use super::{Scene, Study};
use crate::look::chart::{Bar, bars, shares};
use crate::look::{Icon, Tone, avatar, icon};
use crate::screen::{Form, Problem, sheet};

/// The button that asks for a hint, where there is a decision to be helped with.
pub fn hint_button(scene: &Scene) -> Markup {
    html! {
        @if scene.hints() && scene.view().must_decide() {
            form data-ask="hint" data-into="matador-hint" {
                button.btn.small.quiet.ask aria-keyshortcuts="H" {
                    (icon(Icon::Hint)) (t!(scene.lang, "web-matador-hint"))
                }
            }
        }
    }
}

/// What the expert would do and why, with a button that does it.
pub fn hint(scene: &Scene) -> Markup {
    let (lang, view) = (scene.lang, scene.view());
    let Some(hint) = matador::hint(&view) else { return html! {} };
    let opinion = match view.decision() {
        Decision::Offer(offer) => matador::opinion(&view, &offer.trade).ok(),
        _ => None,
    };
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
pub fn draft_opinion(scene: &Scene, form: &Form) -> Result<Markup, Problem> {
    let view = scene.view();
    let opinion = matador::opinion(&view, &read_trade(form, &view)?)?;
    Ok(html! { .coach.advice { (weighed(scene, &opinion)) } })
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
pub fn chances_sheet(study: &Study) -> Markup {
    let (scene, lang, view) = (&study.scene, study.scene.lang, study.scene.view());
    let chances = win_chances(&view, &mut study.game.throwaway());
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

/// What the expert says as it moves from `view`, unless the move is routine.
pub fn reason(lang: Language, view: &View, players: &[Player]) -> Option<String> {
    spoken_reason(lang, view.seat()?, &matador::hint(view)?, players)
}

/// A bot's reason for the last move, as a speech bubble. Screen readers hear it from the log.
pub fn bubble(scene: &Scene) -> Markup {
    html! {
        @if let Some(remark) = scene.remark {
            @let words = remark.words(scene.lang);
            p.remark data-seat=(remark.seat) data-key=(words) aria-hidden="true" {
                (avatar(remark.seat, scene.name(remark.seat))) span { (words) }
            }
        }
    }
}
