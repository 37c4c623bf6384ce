//! The rows, with probes and suspect clues marked on them.

use maud::{Markup, html};
use spillebord_mastermind::{ActionKind, Clue, Diagnosis, Line, Stage, Suspect};
use spillebord_text::{Say, t};

use super::{Panel, Scene, acting, may, pegs};
use crate::look::{Icon, icon};

/// Empty rows are drawn until the board has this many.
const ROWS_DRAWN: usize = 10;

pub fn region(scene: &Scene) -> Markup {
    html! {
        // The diagnosis takes a search, so the board with it comes as a panel.
        @if scene.view().stage() == Stage::Contradiction {
            div data-key="diagnosis" data-panel=(Panel::Diagnosis) { (board(scene, None)) }
        } @else {
            div data-key="board" { (board(scene, None)) }
        }
    }
}

pub fn board(scene: &Scene, diagnosis: Option<&Diagnosis>) -> Markup {
    let (lang, view) = (scene.lang, scene.view());
    let (board, lines) = (view.board(), view.lines());
    let suspects = diagnosis.map_or(&[][..], |diagnosis| &diagnosis.suspects);
    let next = lines.len() + 1;
    let last =
        if scene.is_over() { 0 } else { ROWS_DRAWN.max(next).min(view.rules().max_guesses()) };
    html! {
        section.board data-pegs=(board.pegs()) aria-label=(t!(lang, "web-mastermind-board")) {
            (shield(scene))
            ol {
                @for line in &lines {
                    (row(scene, line, suspects.iter().find(|suspect| suspect.row == line.row)))
                }
                @for number in next..=last {
                    li.line.empty.next[number == next && view.stage() == Stage::Guessing]
                        aria-hidden="true" {
                        span.number { (number) } (pegs::holes(board)) (pegs::clue(lang, board, None))
                    }
                }
            }
            @if let Some(diagnosis) = diagnosis.filter(|_| suspects.is_empty()) {
                p.note.bad { (diagnosis.say(lang)) }
            }
        }
    }
}

/// The top of the board, where the code is hidden until the end.
fn shield(scene: &Scene) -> Markup {
    let view = scene.view();
    html! {
        .line.shield.loaded[view.stage() != Stage::Making] {
            span.number { (icon(if scene.is_over() { Icon::Eye } else { Icon::Lock })) }
            @match view.secret().filter(|_| scene.is_over()) {
                Some(secret) => (pegs::code(scene.lang, secret)),
                None => (pegs::holes(view.board())),
            }
            (pegs::clue(scene.lang, view.board(), None))
        }
    }
}

fn row(scene: &Scene, line: &Line, suspect: Option<&Suspect>) -> Markup {
    let (lang, view) = (scene.lang, scene.view());
    let (guess, clue) = (pegs::code(lang, line.guess), pegs::clue(lang, view.board(), line.clue));
    let is_wrong = suspect.is_some() || line.true_clue.is_some();
    html! {
        li.line.suspect[is_wrong].open[line.clue.is_none()] data-row=(line.row) {
            span.number { (line.row) }
            @if may(scene, ActionKind::Guess) {
                button.bare type="button" data-fill=(line.guess)
                    title=(t!(lang, "web-mastermind-copy")) { (guess) }
            } @else { (guess) }
            @if line.clue.is_some() && may(scene, ActionKind::Correct) {
                button.bare.correct type="button" data-sheet={ (Panel::Correct) "?row=" (line.row) } {
                    span.sr-only { (t!(lang, "web-mastermind-correct", row = line.row)) ": " } (clue)
                }
            } @else { (clue) }
            @if let Some(suspect) = suspect {
                .remark {
                    span { (t!(lang, "web-mastermind-could-be")) }
                    @for &clue in &suspect.could_be { (correction(scene, line.row, clue)) }
                }
            } @else if let Some(truth) = line.true_clue {
                p.remark { (t!(lang, "web-mastermind-should-be")) (pegs::clue(lang, view.board(), Some(truth))) }
            } @else if let Some(by) = view.ruled_out_by(line.guess).filter(|_| line.probe) {
                p.remark.probe { (t!(lang, "web-mastermind-probe", row = by)) }
            }
        }
    }
}

/// A clue that would make some code fit. The maker chooses it with a tap.
fn correction(scene: &Scene, row: usize, clue: Clue) -> Markup {
    let marks = pegs::clue(scene.lang, scene.rules().board(), Some(clue));
    html! {
        @if may(scene, ActionKind::Correct) {
            form data-act {
                (acting(ActionKind::Correct))
                input type="hidden" name="black" value=(clue.black);
                input type="hidden" name="white" value=(clue.white);
                button.could-be name="row" value=(row) {
                    span.sr-only { (t!(scene.lang, "web-mastermind-correct", row = row)) ": " } (marks)
                }
            }
        } @else { span.could-be { (marks) } }
    }
}
