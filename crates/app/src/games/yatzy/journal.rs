//! The latest turns, with their dice drawn, and any corrections.

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_text::yatzy::box_name;
use spillebord_text::{Words, t};
use spillebord_yatzy::{Amendment, Choice, Dice, Event, Position};

use super::pad::written;
use super::{Scene, dice_picture};

/// A whole round at the largest table.
const TURNS_SHOWN: usize = spillebord_yatzy::MAX_PLAYERS;

/// How many paragraphs of the rules stand in until a turn has been played.
const RULES_SHOWN: usize = 2;

struct Turn {
    seat: Seat,
    /// Unknown if only the score was written.
    dice: Option<Dice>,
    entry: Choice,
}

enum Line<'a> {
    Turn(Turn),
    Correction(&'a Event),
}

pub fn journal(scene: &Scene) -> Markup {
    let (lang, lines) = (scene.lang, lines(scene));
    html! {
        section.card.journal {
            div {
                @if lines.is_empty() {
                    h2.eyebrow { (t!(lang, "web-how-to-play")) }
                    @for rule in Position::how_to_play(lang, scene.rules()).iter().take(RULES_SHOWN) {
                        p.muted { (rule) }
                    }
                } @else {
                    h2.eyebrow { (t!(lang, "web-yatzy-latest-turns")) }
                    ol.list { @for one in lines.iter().rev().take(TURNS_SHOWN) { (line(scene, one)) } }
                }
            }
            details.fold { summary { (t!(lang, "web-yatzy-every-roll")) } #log-place data-slot {} }
        }
    }
}

fn line(scene: &Scene, line: &Line) -> Markup {
    match *line {
        Line::Turn(ref played) => turn(scene, played),
        Line::Correction(event) => {
            html! { li.muted { (scene.narrate(scene.lang, std::slice::from_ref(event)).concat()) } }
        }
    }
}

fn turn(scene: &Scene, &Turn { seat, dice, entry }: &Turn) -> Markup {
    let name = scene.name(seat);
    html! {
        li {
            (scene.avatar(seat))
            span.sr-only { (name) }
            span.box { (box_name(scene.lang, scene.rules().sheet(), entry.category)) }
            @if let Some(dice) = dice { (dice_picture(dice.sorted())) }
            span.points { (written(entry.score, false)) }
        }
    }
}

/// The dice behind an entry, if its turn is recent and they are known.
pub fn dice_of(scene: &Scene, seat: Seat, entry: Choice) -> Option<Dice> {
    lines(scene).into_iter().find_map(|line| match line {
        Line::Turn(turn) if (turn.seat, turn.entry) == (seat, entry) => turn.dice,
        _ => None,
    })
}

fn lines<'a>(scene: &Scene<'a>) -> Vec<Line<'a>> {
    let (mut lines, mut lying) = (Vec::new(), None);
    let explain = |dice: Option<Dice>, Choice { category, score }| {
        dice.filter(|&dice| scene.rules().score(category, dice) == Ok(score))
    };
    for event in scene.events {
        match *event {
            Event::Rolled { dice, .. } | Event::FinalDice { dice, .. } => lying = Some(dice),
            Event::Scored { seat, category, score } => {
                let entry = Choice { category, score };
                lines.push(Line::Turn(Turn { seat, dice: explain(lying.take(), entry), entry }));
            }
            Event::Corrected { seat, ref amendments, .. } => {
                for line in &mut lines {
                    if let Line::Turn(turn) = line
                        && turn.seat == seat
                    {
                        turn.entry = Amendment::follow(amendments, turn.entry);
                        turn.dice = explain(turn.dice, turn.entry);
                    }
                }
                lines.push(Line::Correction(event));
            }
            _ => {}
        }
    }
    lines
}
