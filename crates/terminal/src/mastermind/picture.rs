//! The board. Every peg carries its symbol, and every clue its numbers.

use std::collections::BTreeMap;

use anstyle::{Ansi256Color, Style};
use spillebord_mastermind::{Clue, Code, Colour, Remark};
use spillebord_text::{Id, Language, Say, id, t};

use super::Game;
use crate::draw::{self, Grid, bold, dim};

const BLACK: Ansi256Color = Ansi256Color(16);
const WHITE: Ansi256Color = Ansi256Color(231);
/// The signs for a guess that earlier clues rule out, each with its legend.
const PROBE: (&str, Id) = ("*", id!("term-mastermind-probe"));
const RULED_OUT: (&str, Id) = ("!", id!("term-mastermind-ruled-out"));

fn peg(colour: Colour) -> String {
    /// Each colour's paint, and the ink that shows on it.
    const PAINTS: [(u8, Ansi256Color); 12] = [
        (160, WHITE),
        (27, WHITE),
        (28, WHITE),
        (226, BLACK),
        (91, WHITE),
        (208, BLACK),
        (44, BLACK),
        (218, BLACK),
        (94, WHITE),
        (248, BLACK),
        (118, BLACK),
        (18, WHITE),
    ];
    let (paint, ink) = PAINTS[colour.index()];
    draw::styled(ink.on(Ansi256Color(paint)).bold(), format!(" {colour} "))
}

fn pegs(code: Code) -> String {
    code.pegs().iter().map(|&colour| peg(colour)).collect::<Vec<_>>().join(" ")
}

/// On grey, so that black is black on a dark screen too.
fn marks(clue: Clue, pegs: usize) -> String {
    let on_grey = |ink: Ansi256Color| -> Style { ink.on(Ansi256Color(245)) };
    [
        draw::styled(on_grey(BLACK), "●".repeat(clue.black.into())),
        draw::styled(on_grey(WHITE), "○".repeat(clue.white.into())),
        draw::styled(on_grey(Ansi256Color(238)), "·".repeat(pegs.saturating_sub(clue.marks()))),
    ]
    .concat()
}

/// Every row, and then the secret or, until it is out, the colours and the guesses left.
pub fn board(lang: Language, game: &Game) -> String {
    let view = game.public_view();
    let sign = |remark: Remark| if remark.is_probe { PROBE } else { RULED_OUT };
    let mut legends = BTreeMap::new();
    let mut grid = Grid::default().left(&[1, 2, 3]);
    for line in view.lines() {
        let sign = view.remark(line.row, game.hints()).map(sign);
        legends.extend(sign);
        let number = dim(format!("{:>2}.", line.row));
        let guess = pegs(line.guess) + sign.map_or(" ", |(sign, _)| sign);
        let clue = line.clue.map(|clue| [marks(clue, view.board().pegs()), clue.say(lang)]);
        grid.row([number, guess].into_iter().chain(clue.unwrap_or([bold("?"), String::new()])));
    }
    if let Some(secret) = view.secret() {
        grid.rule().row([String::new(), pegs(secret)]);
    }
    let legends = legends.into_iter().map(|(sign, id)| dim(format!("{sign} {}", t!(lang, id))));
    let mut blocks = vec![grid.to_string(), Vec::from_iter(legends).join("\n")];
    if !game.is_over() {
        let named =
            view.board().palette().map(|colour| format!("{} {}", peg(colour), colour.say(lang)));
        let left = t!(lang, "term-mastermind-left", count = view.guesses_left());
        blocks.push(format!("{}\n{left}", draw::flow(&named.collect::<Vec<_>>())));
    }
    draw::stack(blocks)
}
