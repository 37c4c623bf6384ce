//! Where codes and clues are entered: whatever the device can do next.

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_mastermind::{ActionKind, BREAKER, Clue, Code, Stage};
use spillebord_text::{Id, id, t};

use super::{Panel, Scene, acting, may, pegs};
use crate::look::{Icon, icon};
use crate::screen::{Problem, sheet};

#[derive(Clone, Copy, strum::Display, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Step {
    Make,
    Answer,
    Mend,
    Reveal,
    Guess,
}

pub fn dock(scene: &Scene) -> Markup {
    let (lang, view) = (scene.lang, scene.view());
    let Some(seat) = view.to_act() else { return html! {} };
    let step = match view.stage() {
        Stage::Making => Step::Make,
        Stage::Answering => Step::Answer,
        Stage::Contradiction => Step::Mend,
        Stage::Revealing => Step::Reveal,
        Stage::Guessing | Stage::Over { .. } => Step::Guess,
    };
    let (mood, words) = match scene.holds(seat) {
        true if view.stage() == Stage::Guessing && !view.rows().is_empty() => {
            ("do", t!(lang, "web-mastermind-reuse"))
        }
        true => ("do", t!(lang, "web-mastermind-do-" + step)),
        false => ("wait", t!(lang, "web-mastermind-wait-" + step)),
    };
    html! {
        section.card.dock data-step=(step) data-moment=(view.rows().len())
            aria-label=(t!(lang, "web-mastermind-next")) {
            (prompt(scene, seat, &words))
            div data-key={ (mood) (step) (view.rows().len()) } { @if scene.holds(seat) { (entry(scene)) } }
            footer { (status(scene)) (ways_out(scene)) }
        }
    }
}

fn prompt(scene: &Scene, seat: Seat, words: &str) -> Markup {
    let name = scene.name(seat);
    html! {
        header {
            (scene.avatar(seat))
            @if scene.holds(seat) {
                p { b { (name) } " · " (words) }
            } @else {
                p tabindex="-1" data-focus data-key="waiting" { b { (name) } " " (words) " " span.thinking {} }
            }
        }
    }
}

fn entry(scene: &Scene) -> Markup {
    let (lang, view) = (scene.lang, scene.view());
    let nothing = || html! {};
    match (view.stage(), view.unanswered()) {
        (Stage::Making, _) => html! {
            (code_form(scene, ActionKind::TypeSecret, id!("web-mastermind-hide"), nothing()))
            form data-act {
                (acting(ActionKind::KeepInMind))
                button.btn.wide { (t!(lang, "web-mastermind-keep-in-mind")) }
            }
        },
        (Stage::Answering, Some(guess)) => {
            clue_form(scene, acting(ActionKind::GiveClue), guess, Clue::new(0, 0))
        }
        (Stage::Contradiction, _) => html! {
            p.muted.small { (t!(lang, "web-mastermind-how-to-mend")) }
            button.btn.primary.big.wide type="button" data-sheet=(Panel::Secret) data-focus {
                (t!(lang, "web-mastermind-type-code"))
            }
        },
        (Stage::Revealing, _) => {
            code_form(scene, ActionKind::Reveal, id!("web-mastermind-show"), nothing())
        }
        _ => {
            let hint = html! {
                @if scene.hints() {
                    button.btn.tool type="button" data-sheet=(scene.for_seat(Panel::Hint)) aria-keyshortcuts="H" {
                        (icon(Icon::Hint)) (t!(lang, "web-mastermind-hint"))
                    }
                }
            };
            code_form(scene, ActionKind::Guess, id!("web-mastermind-guess"), hint)
        }
    }
}

fn code_form(scene: &Scene, kind: ActionKind, label: Id, beside: Markup) -> Markup {
    let lang = scene.lang;
    let is_overlooked = kind == ActionKind::TypeSecret && scene.holds(BREAKER);
    html! {
        form.stack.code-form data-act data-masked[is_overlooked]
            data-pegs=(scene.rules().board().pegs()) {
            (acting(kind))
            (pegs::keypad(lang, scene.rules().board()))
            .buttons {
                (beside)
                @if kind == ActionKind::Guess && scene.rules().board().repeats() {
                    button.btn.tool type="button" data-fill-rest aria-keyshortcuts="F" {
                        (icon(Icon::Fast)) (t!(lang, "web-mastermind-fill"))
                    }
                }
                @if is_overlooked {
                    label.switch {
                        input.unmask type="checkbox"; span { (t!(lang, "web-mastermind-unmask")) }
                    }
                }
                button.btn.primary.big data-focus { (t!(lang, label)) }
            }
            p.keyboard { (t!(lang, "web-mastermind-keys-code")) }
        }
    }
}

fn clue_form(scene: &Scene, action: Markup, guess: Code, clue: Clue) -> Markup {
    let lang = scene.lang;
    html! {
        form.stack.clue-form data-act data-pegs=(guess.pegs().len()) {
            (action)
            (pegs::code(lang, guess))
            @let [black, white] = t!(lang, ["web-mastermind-mark-black", "web-mastermind-mark-white"]);
            @for (mark, name, given) in [("black", black, clue.black), ("white", white, clue.white)] {
                fieldset.segmented {
                    legend { i class={ "pin " (mark) } {} (name) }
                    div {
                        @for count in 0..=guess.pegs().len() {
                            @let is_given = count == usize::from(given);
                            label {
                                input type="radio" name=(mark) value=(count) checked[is_given]
                                    data-focus[is_given && mark == "black"];
                                span { (count) }
                            }
                        }
                    }
                }
            }
            button.btn.primary.big { (t!(lang, "web-mastermind-give-clue")) }
            p.keyboard {
                (t!(lang, "web-mastermind-keys-clue"))
                @if guess.pegs().len() > 9 { " " (t!(lang, "web-mastermind-keys-ten")) }
            }
        }
    }
}

fn status(scene: &Scene) -> Markup {
    let view = scene.view();
    let is_open = matches!(view.stage(), Stage::Guessing | Stage::Answering);
    html! {
        p.status {
            @if is_open { b { (t!(scene.lang, "web-mastermind-left", guesses = view.guesses_left())) } }
            @if is_open && scene.hints() { " " span data-panel=(Panel::Remaining) {} }
        }
    }
}

fn ways_out(scene: &Scene) -> Markup {
    let lang = scene.lang;
    let give_up = t!(lang, ["web-mastermind-end-give-up", "web-mastermind-confirm-give-up"]);
    let abandon = t!(lang, ["web-mastermind-end-abandon", "web-mastermind-confirm-abandon"]);
    let ending = |kind: ActionKind, [label, question]: [String; 2]| {
        html! {
            @if may(scene, kind) && scene.view().to_act() == Some(kind.seat()) {
                form data-act {
                    (acting(kind))
                    button.btn.quiet.small data-confirm=(question) { (icon(Icon::Flag)) (label) }
                }
            }
        }
    };
    html! {
        @if may(scene, ActionKind::GiveClue) {
            button.btn.quiet.small type="button" data-sheet=(Panel::Secret) {
                (t!(lang, "web-mastermind-type-code"))
            }
        } @else { (ending(ActionKind::GiveUp, give_up)) (ending(ActionKind::Abandon, abandon)) }
    }
}

/// Changes the clue of an earlier row.
pub fn correction(scene: &Scene, row: usize) -> Result<Markup, Problem> {
    let line = scene.view().lines().into_iter().find(|line| line.row == row);
    let (guess, clue) =
        line.and_then(|line| Some((line.guess, line.clue?))).ok_or_else(Problem::not_found)?;
    let action =
        html! { (acting(ActionKind::Correct)) input type="hidden" name="row" value=(row); };
    let body = clue_form(scene, action, guess, clue);
    Ok(sheet(scene.lang, &t!(scene.lang, "web-mastermind-correct", row = row), body))
}

/// Takes the code that the maker had in mind: to play on if the rules allow, or else to end.
pub fn late_secret(scene: &Scene) -> Markup {
    let lang = scene.lang;
    let (kind, help, label) =
        if may(scene, ActionKind::Reveal) && !may(scene, ActionKind::TypeSecret) {
            (ActionKind::Reveal, id!("web-mastermind-reveal-help"), id!("web-mastermind-show"))
        } else {
            (ActionKind::TypeSecret, id!("web-mastermind-type-help"), id!("web-mastermind-play-on"))
        };
    let body = html! { p.muted { (t!(lang, help)) } (code_form(scene, kind, label, html! {})) };
    sheet(lang, &t!(lang, "web-mastermind-type-code"), body)
}
