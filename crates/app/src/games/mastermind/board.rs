//! The rows, with ruled-out guesses and suspect clues marked on them.

use maud::{Markup, html};
use spillebord_mastermind::{
    ActionKind, BREAKER, Clue, Code, Diagnosis, Line, MAKER, Remark, Stage, Suspect,
};
use spillebord_text::{Say, id, t};

use super::{Panel, Scene, acting, may, pegs};
use crate::look::{Icon, icon};
use crate::screen::{Problem, sheet};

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
            @if let Some(diagnosis) = diagnosis.filter(|it| suspects.is_empty() || !it.complete) {
                p.note.bad { (diagnosis.say(lang)) }
            }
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
            @if own_code(scene).is_some() && !scene.is_over() {
                .remark {
                    button.btn.small type="button" data-sheet=(Panel::OwnCode) {
                        (icon(Icon::Eye)) (t!(scene.lang, "web-mastermind-see-own-code"))
                    }
                }
            }
        }
    }
}

/// The code that the maker typed, unless the breaker plays at the same device.
fn own_code(scene: &Scene) -> Option<Code> {
    scene.view_of(MAKER).secret().filter(|_| scene.holds(MAKER) && !scene.holds(BREAKER))
}

/// The maker's code is sent only when they ask, since the breaker may sit beside them.
pub fn own_code_sheet(scene: &Scene) -> Result<Markup, Problem> {
    let code = own_code(scene).ok_or_else(Problem::not_your_seat)?;
    let lang = scene.lang;
    let body = html! {
        .board.unveiled.center {
            p.eyebrow { (t!(lang, "web-mastermind-the-code")) }
            (pegs::code(lang, code))
        }
    };
    Ok(sheet(lang, &t!(lang, "web-mastermind-see-own-code"), body))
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
            } @else if let Some(Remark { by, is_probe }) = view.remark(line.row, scene.hints()) {
                @let id = if is_probe { id!("web-mastermind-probe") } else { id!("web-mastermind-ruled-out") };
                p.remark.probe { (t!(lang, id, row = by)) }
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
