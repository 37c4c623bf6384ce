//! Pegs and marks. Every peg bears its colour's symbol, so nobody needs to see the colour.

use maud::{Markup, html};
use spillebord_mastermind::{Board, Clue, Code, Colour};
use spillebord_text::{Language, Say};

use crate::look::{Key, Keypad};

/// With more pegs than this, a clue is easier to read as two numbers than as marks.
const MAX_MARKS: usize = 6;

fn peg(colour: Colour) -> Markup {
    html! { span.peg data-peg=(colour) {} }
}

fn name(lang: Language, colour: Colour) -> String {
    format!("{colour} {}", colour.say(lang))
}

pub fn code(lang: Language, code: Code) -> Markup {
    let names: Vec<_> = code.pegs().iter().map(|&colour| name(lang, colour)).collect();
    html! {
        span.code data-pegs=(names.len()) role="img" aria-label=(names.join(", ")) {
            @for &colour in code.pegs() { (peg(colour)) }
        }
    }
}

/// A row's empty holes.
pub fn holes(board: Board) -> Markup {
    html! { span.code { @for _ in 0..board.pegs() { span.peg {} } } }
}

/// A clue; or, without one, the holes that wait for it.
pub fn clue(lang: Language, board: Board, clue: Option<Clue>) -> Markup {
    let (black, white) = clue.map_or((0, 0), |clue| (clue.black.into(), clue.white.into()));
    let is_counted = board.pegs() > MAX_MARKS;
    html! {
        span.clue.counted[is_counted] role=[clue.map(|_| "img")]
            aria-label=[clue.map(|clue| clue.say(lang))] {
            @if !is_counted {
                @for hole in 0..board.pegs() {
                    i.pin.black[hole < black].white[(black..black + white).contains(&hole)] {}
                }
            } @else if clue.is_some() {
                b.pin.black { (black) } b.pin.white { (white) }
            }
        }
    }
}

/// Slots for a code, as the field `code`, and a key for each colour.
pub fn keypad(lang: Language, board: Board) -> Keypad<'static> {
    let key = |colour: Colour| Key {
        symbol: colour.symbol(),
        name: name(lang, colour),
        picture: peg(colour),
    };
    let keys = board.palette().map(key).collect();
    Keypad { lang, field: "code", before: html! {}, slots: board.pegs(), keys }
}
