//! Beside the board: the players by worth, and what concerns the whole table.

use maud::{Markup, html};
use spillebord_matador::PlayerStatus;
use spillebord_text::t;

use super::pieces::{hand, piece};
use super::{Panel, Scene, odds};
use crate::look::{Icon, icon};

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
