//! The latest turns, with their dice drawn.

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_text::yatzy::box_name;
use spillebord_text::{Words, t};
use spillebord_yatzy::{Category, Dice, Event, Position};

use super::pad::written;
use super::{Scene, dice_picture};
use crate::look::avatar;

/// A whole round at the largest table.
const TURNS_SHOWN: usize = spillebord_yatzy::MAX_PLAYERS;

/// How many paragraphs of the rules stand in until a turn has been played.
const RULES_SHOWN: usize = 2;

struct Turn {
    seat: Seat,
    /// Unknown if only the score was written.
    dice: Option<Dice>,
    category: Category,
    score: u16,
}

pub fn journal(scene: &Scene) -> Markup {
    let (lang, turns) = (scene.lang, turns(scene));
    html! {
        section.card.journal {
            div {
                @if turns.is_empty() {
                    h2.eyebrow { (t!(lang, "web-how-to-play")) }
                    @for rule in Position::how_to_play(lang, scene.rules()).iter().take(RULES_SHOWN) {
                        p.muted { (rule) }
                    }
                } @else {
                    h2.eyebrow { (t!(lang, "web-yatzy-latest-turns")) }
                    ol.list { @for turn in turns.iter().rev().take(TURNS_SHOWN) { (line(scene, turn)) } }
                }
            }
            details.fold { summary { (t!(lang, "web-yatzy-every-roll")) } #log-place data-slot {} }
        }
    }
}

fn line(scene: &Scene, &Turn { seat, dice, category, score }: &Turn) -> Markup {
    let name = scene.name(seat);
    html! {
        li {
            (avatar(seat, name))
            span.sr-only { (name) }
            span.box { (box_name(scene.lang, scene.rules().sheet(), category)) }
            @if let Some(dice) = dice { (dice_picture(dice.sorted())) }
            span.points { (written(score, false)) }
        }
    }
}

fn turns(scene: &Scene) -> Vec<Turn> {
    let (mut turns, mut lying) = (Vec::new(), None);
    for event in scene.events {
        match *event {
            Event::Rolled { dice, .. } | Event::FinalDice { dice, .. } => lying = Some(dice),
            Event::Scored { seat, category, score } => {
                let dice =
                    lying.take().filter(|&dice| scene.rules().score(category, dice) == Ok(score));
                turns.push(Turn { seat, dice, category, score });
            }
            _ => {}
        }
    }
    turns
}
