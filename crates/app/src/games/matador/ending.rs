//! Ending the game early, which takes everyone's agreement, and going home from it.

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_matador::{Action, When};
use spillebord_text::{Say, t};

use super::Scene;
use super::bar::phrase;
use super::forms::encoded;
use crate::Route;
use crate::look::{Icon, icon};
use crate::screen::sheet;

/// A proposal that waits for answers, or an end that can still be called off.
pub fn notice(scene: &Scene) -> Markup {
    let lang = scene.lang;
    let answer = |action, label: String, is_main| {
        html! { button.btn.small.primary[is_main] name="action" value=(encoded(action)) { (label) } }
    };
    let play_on = answer(Action::PlayOn, t!(lang, "web-matador-play-on"), false);
    html! {
        @if let Some(proposal) = scene.proposal {
            @let is_asked = proposal.waiting_for.iter().any(|&seat| scene.holds(seat));
            form.note.notice.asking data-act data-key={ (proposal.seat) (encoded(proposal.action)) } {
                span role="status" {
                    (t!(lang, "web-matador-proposes", name = scene.name(proposal.seat), what = phrase(scene, proposal.action))) " "
                    (t!(lang, "web-matador-awaiting", names = lang.list(proposal.waiting_for.iter().map(|&seat| scene.name(seat)))))
                }
                @if !scene.seats.is_empty() {
                    .buttons { (play_on) @if is_asked { (answer(proposal.action, t!(lang, "web-matador-agree"), true)) } }
                }
            }
        } @else if scene.view().allows(&Action::PlayOn) {
            form.note.notice.asking data-act data-key="last-round" {
                span { (t!(lang, "matador-last-round", round = scene.view().round())) }
                (play_on)
            }
        }
    }
}

pub fn bedtime(scene: &Scene) -> Markup {
    let lang = scene.lang;
    let body = html! {
        p { (t!(lang, "web-matador-about-pausing")) }
        a.btn.primary href=(Route::Start) { (icon(Icon::Moon)) (t!(lang, "web-matador-another-day")) }
        @if let Some(seat) = scene.seat() {
            hr;
            p { (t!(lang, "web-matador-about-stopping")) }
            @for action in [When::AfterRound, When::Now].map(|when| Action::Stop { when }) {
                @let label = phrase(scene, action);
                (exit(scene, seat, action, &label, format!("{label}. {}", stop_question(scene, seat))))
            }
        }
        @let playing = scene.view().playing();
        @let ours: Vec<_> = playing.iter().filter(|&seat| scene.holds(seat)).collect();
        @if !ours.is_empty() {
            hr;
            p { (t!(lang, "web-matador-about-leaving")) }
        }
        @for seat in ours {
            @let name = scene.name(seat);
            @let question = t!(lang, "web-matador-sure-leave", name = name);
            (exit(scene, seat, Action::Leave, &t!(lang, "web-matador-leaves", name = name), question))
        }
    };
    sheet(lang, &t!(lang, "web-matador-bedtime"), body)
}

/// Says who else has a say.
fn stop_question(scene: &Scene, seat: Seat) -> String {
    let (lang, others) = (scene.lang, scene.others_with_say(seat));
    let elsewhere: Vec<_> = others
        .iter()
        .filter(|&&other| !scene.holds(other))
        .map(|&other| scene.name(other))
        .collect();
    match (&others[..], &elsewhere[..]) {
        ([], _) => t!(lang, "matador-stop-alone"),
        (_, []) => t!(lang, "matador-stop-together"),
        _ => t!(lang, "web-matador-ask-others", names = lang.list(&elsewhere)),
    }
}

/// A button that is always shown, with the reason if it can't be used now.
fn exit(scene: &Scene, seat: Seat, action: Action, label: &str, question: String) -> Markup {
    let refusal = scene.view_of(seat).check(&action).err();
    html! {
        form.field data-act {
            input type="hidden" name="seat" value=(seat);
            button.btn.danger name="action" value=(encoded(action))
                data-confirm=(question) disabled[refusal.is_some()]
            {
                @if action == Action::Leave { (scene.avatar(seat)) }
                (label)
            }
            @if let Some(refusal) = refusal { small.center { (refusal.say(scene.lang)) } }
        }
    }
}
