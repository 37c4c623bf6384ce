//! Beside the board: the players by worth, and what concerns the whole table.

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_matador::{Action, PlayerStatus, When};
use spillebord_text::{Say, t};

use super::bar::phrase;
use super::forms::encoded;
use super::pieces::{hand, piece};
use super::{Panel, Scene, odds};
use crate::look::{Icon, icon};
use crate::screen::sheet;

pub fn by_worth(scene: &Scene) -> Markup {
    let view = scene.view();
    let players = view.standings().into_iter().filter_map(|standing| view.player(standing.seat));
    html! {
        ol.purses aria-label=(t!(scene.lang, "web-matador-by-worth")) {
            @for player in players { li data-seat=(player.seat) { (purse(scene, &player)) } }
        }
    }
}

fn purse(scene: &Scene, player: &PlayerStatus) -> Markup {
    let (lang, view, seat) = (scene.lang, scene.view(), player.seat);
    html! {
        button.purse.active[view.on_turn() == seat && !scene.is_over()].out[!player.playing]
            type="button" data-sheet={ (Panel::Estate) "?of=" (seat) }
        {
            span.purse-car { (piece("car-body", "car")) }
            span.purse-name {
                span { (scene.name(seat)) }
                @if player.jail_tries.is_some() && player.playing {
                    span role="img" aria-label=(t!(lang, "web-matador-in-jail")) { (icon(Icon::Lock)) }
                }
            }
            @if player.playing {
                b.purse-cash.num { (lang.money(player.cash)) }
                (hand(player.deeds, view.mortgaged()))
                span.purse-worth.num { (t!(lang, "web-matador-worth-is", amount = player.worth)) }
            } @else {
                span.purse-cash { (t!(lang, "web-matador-out")) }
            }
        }
    }
}

pub fn tools(scene: &Scene) -> Markup {
    let lang = scene.lang;
    html! {
        .table-tools {
            button.btn.tool type="button" data-sheet=(Panel::Fields) {
                (icon(Icon::List)) (t!(lang, "web-matador-fields"))
            }
            (odds::switch(lang))
            @if !scene.seats.is_empty() && !scene.is_over() {
                @if scene.hints() {
                    button.btn.tool type="button" data-sheet=(scene.for_seat(Panel::Chances)) {
                        (icon(Icon::Trophy)) (t!(lang, "web-matador-forecast"))
                    }
                }
                button.btn.tool type="button" data-sheet=(Panel::Stop) {
                    (icon(Icon::Moon)) (t!(lang, "web-matador-bedtime"))
                }
            }
        }
    }
}

/// Ending the game early, and going home from it.
pub fn stop_sheet(scene: &Scene) -> Markup {
    let lang = scene.lang;
    let body = html! {
        p { (t!(lang, "web-matador-about-stopping")) }
        @if let Some(seat) = scene.seat() {
            @let [later, now] = [When::AfterRound, When::Now].map(|when| Action::Stop { when });
            (exit(scene, seat, later, &phrase(scene, later), None))
            (exit(scene, seat, now, &phrase(scene, now), Some(t!(lang, "web-matador-sure-stop"))))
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
            (exit(scene, seat, Action::Leave, &t!(lang, "web-matador-leaves", name = name), Some(question)))
        }
    };
    sheet(lang, &t!(lang, "web-matador-bedtime"), body)
}

/// A button that is always shown, with the reason if it can't be used now.
fn exit(
    scene: &Scene,
    seat: Seat,
    action: Action,
    label: &str,
    question: Option<String>,
) -> Markup {
    let refusal = scene.view_of(seat).check(&action).err();
    html! {
        form.field data-act {
            input type="hidden" name="seat" value=(seat);
            button.btn.danger[question.is_some()] name="action" value=(encoded(action))
                data-confirm=[question] disabled[refusal.is_some()]
            {
                @if action == Action::Leave { (scene.avatar(seat)) }
                (label)
            }
            @if let Some(refusal) = refusal { small.center { (refusal.say(scene.lang)) } }
        }
    }
}
