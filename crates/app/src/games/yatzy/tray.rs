//! The dice, and whatever the device can do with them next.

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_text::{Language, id, t};
use spillebord_yatzy::{Dice, Hold, ROLLS, View};

use super::{Panel, Scene, coach};
use crate::At;
use crate::look::{Icon, Key, Keypad, blank_die, die, icon};

pub fn tray(scene: &Scene) -> Markup {
    let (lang, view) = (scene.lang, scene.view());
    let Some(seat) = view.on_turn() else { return html! {} };
    let (round, rounds) = (view.round(), view.rounds());
    let moment = format!("{round} {seat} {} {}", view.rolls_left(), view.dice());
    html! {
        (coach::readiness(scene))
        @if !scene.coached.is_empty() {
            #yatzy-coach data-panel={ (Panel::Coach) "?for=" (scene.coached.len()) } aria-live="polite" {}
        }
        section.felt.tray data-dice=(view.rules().dice()) data-moment=(moment)
            aria-label=(t!(lang, "web-yatzy-dice")) {
            header {
                (scene.avatar(seat))
                p data-key=(moment) tabindex="-1" data-focus[!view.can_roll()] { (prompt(scene, seat)) }
                @if scene.players()[seat].bot.is_some() && !scene.real_dice() && scene.undoer().is_some() {
                    (undo(scene, "small"))
                }
                span.round.num title=(t!(lang, "web-yatzy-round")) { (round) "/" (rounds) }
            }
            @if let Some((_, count)) = scene.dice_wanted() {
                (keypad(scene, "dice", view.dice().kept(view.hold()), count, &moment))
            } @else if scene.real_dice() && view.is_my_turn() && view.dice().is_empty() {
                (keypad(scene, "final-dice", Dice::NONE, view.rules().dice(), &moment))
            } @else {
                form #yatzy-roll data-act { .dice data-key=(moment) { (dice(lang, &view)) } }
            }
            @if !scene.seats.is_empty() { .buttons { (buttons(scene)) } }
        }
        @if !scene.seats.is_empty() && !scene.real_dice() { (shortcuts(scene)) }
    }
}

fn shortcuts(scene: &Scene) -> Markup {
    let dice = format!("1–{}", scene.rules().dice());
    let playing = [
        ("R", id!("web-yatzy-roll")),
        (&dice, id!("web-yatzy-keep")),
        ("↑ ↓", id!("yatzy-label-box")),
    ];
    let coaching = [("H", id!("web-yatzy-hint")), ("C", id!("web-yatzy-coach"))];
    let shortcuts = playing.into_iter().chain(coaching.into_iter().filter(|_| scene.hints()));
    html! {
        p.shortcuts { @for (keys, what) in shortcuts { span { kbd { (keys) } " " (t!(scene.lang, what)) } } }
    }
}

fn may_be_helped(scene: &Scene) -> bool {
    scene.hints() && !scene.seats.is_empty()
}

fn prompt(scene: &Scene, seat: Seat) -> Markup {
    let (lang, view, name) = (scene.lang, scene.view(), scene.name(seat));
    let step = if scene.dice_wanted().is_some() {
        id!("web-yatzy-step-enter")
    } else if !view.is_my_turn() {
        return html! { b { (name) } " " (t!(lang, "web-yatzy-is-playing")) " " span.thinking {} };
    } else if view.can_hold() {
        id!("web-yatzy-step-hold")
    } else if view.can_score() {
        id!("web-yatzy-step-score")
    } else if scene.real_dice() {
        id!("web-yatzy-step-final")
    } else {
        id!("web-yatzy-step-roll")
    };
    html! { b { (name) } " · " (t!(lang, step)) }
}

fn dice(lang: Language, view: &View) -> Markup {
    html! {
        @if view.can_hold() {
            (holdable(lang, view.dice(), view.hold()))
        } @else {
            @for place in 0..view.rules().dice() {
                @match view.dice().get(place) {
                    Some(&face) => {
                        @let held = view.hold().contains(place) && view.rolls_left() > 0;
                        span.die-button.held[held] data-ahead=(ahead(place))
                            role="img" aria-label=(face) { (die(face)) }
                    }
                    None => span.die-button data-ahead=(ahead(place)) { (blank_die()) },
                }
            }
        }
    }
}

/// Every die has a name, since one may be tapped before it has landed.
fn ahead(place: usize) -> String {
    format!("die {}", place + 1)
}

/// Dice that a tap holds, as the field `hold`.
pub fn holdable(lang: Language, dice: Dice, hold: Hold) -> Markup {
    html! {
        @for (place, &face) in dice.iter().enumerate() {
            label.die-button data-ahead=(ahead(place)) {
                input type="checkbox" name="hold" value=(place) checked[hold.contains(place)]
                    aria-label=(t!(lang, "web-yatzy-hold", place = place + 1, face = face.pips()));
                (die(face))
            }
        }
    }
}

/// Takes `count` real dice, beside those that were `kept`.
fn keypad(scene: &Scene, action: &str, kept: Dice, count: usize, moment: &str) -> Markup {
    let before = html! { @if !kept.is_empty() { (super::dice_picture(kept)) } };
    let keys = Key::dice();
    html! {
        form data-act data-key={ (action) (moment) } {
            input type="hidden" name="do" value=(action);
            (Keypad { lang: scene.lang, field: "dice", before, slots: count, keys })
        }
    }
}

/// Each keeps its place all through the game, so that repeated taps on Undo meet no other.
fn buttons(scene: &Scene) -> Markup {
    let (lang, view) = (scene.lang, scene.view());
    let tool = |picture, label: String| html! { (icon(picture)) span { (label) } };
    html! {
        @if scene.real_dice() { (undo(scene, "tool")) }
        @if may_be_helped(scene) {
            button.btn.tool type="button" data-sheet=(scene.for_seat(Panel::Hint)) disabled[!view.can_score()]
                aria-keyshortcuts="H" { (tool(Icon::Hint, t!(lang, "web-yatzy-hint"))) }
        }
        @if scene.real_dice() && view.can_roll() && !view.can_hold() {
            form.real data-act {
                button.btn name="do" value="roll" data-focus { (t!(lang, "web-yatzy-roll-by-roll")) }
            }
        } @else {
            (roll_button(lang, &view))
        }
        @if let Some(seat) = scene.seat().filter(|_| scene.hints()) {
            @let is_on = scene.coached.contains(&seat);
            form.coach-switch data-post=(scene.at(At::Arrange)) {
                input type="hidden" name="do" value="coach";
                input type="hidden" name="seat" value=(seat);
                button.btn.tool #yatzy-coach-switch name="on" value=(if is_on { "" } else { "on" })
                    aria-pressed=(is_on) aria-keyshortcuts="C" {
                    (tool(Icon::Chart, t!(lang, "web-yatzy-coach")))
                }
            }
        }
    }
}

fn undo(scene: &Scene, size: &str) -> Markup {
    html! {
        form data-act {
            button class={ "btn " (size) } name="do" value="undo" disabled[scene.undoer().is_none()] {
                (icon(Icon::Undo)) span { (t!(scene.lang, "web-undo")) }
            }
        }
    }
}

fn roll_button(lang: Language, view: &View) -> Markup {
    let left = view.rolls_left();
    html! {
        button.btn.primary.big.roll form="yatzy-roll" name="do" value="roll"
            disabled[!view.can_roll()] data-focus[view.can_roll()] aria-keyshortcuts="R" {
            (t!(lang, "web-yatzy-roll"))
            span.rolls role="img" aria-label=(t!(lang, "web-yatzy-rolls-left", rolls = left)) {
                @for roll in 0..ROLLS { i.left[roll < left] {} }
            }
        }
    }
}
