//! Hints, opinions of trades and chances of winning.

use spillebord_core::Seat;
use spillebord_host::MatadorHint;
use spillebord_matador::{Chances, Position, Trade};
use spillebord_text::matador as words;
use spillebord_text::{Language, t};

use super::{Game, picture};
use crate::dialogue::{Flow, Word};
use crate::draw::{self, Grid, bold, dim};
use crate::play::Session;

pub fn hint(lang: Language, game: &Game, seat: Seat, hint: MatadorHint) -> String {
    let advice = words::hint_text(lang, &hint.hint, &game.view_of(seat), game.players());
    let opinion = hint.opinion.map(|opinion| words::opinion_text(lang, &opinion, game.players()));
    draw::stack([opinion.unwrap_or_default(), advice])
}

/// Shows the proposer what a trade is worth to each side.
pub fn opinion(session: &mut Session<Position>, trade: &Trade) -> Flow {
    let (opinion, players) =
        (session.coach().opinion(trade.from, trade)?, session.sight().players());
    session.advise(opinion.map(|opinion| words::opinion_text(session.lang, &opinion, players)))
}

/// How to ask for an opinion.
pub fn invitation(lang: Language) -> String {
    dim(t!(lang, "term-matador-ask-coach", hint = Word::Hint.name(lang)))
}

/// Each player's estimated chance of winning, as bars.
pub fn chances(lang: Language, game: &Game, chances: &Chances) -> String {
    const LONGEST_BAR: usize = 36;
    let view = game.public_view();
    let mut grid = Grid::default().left(&[2]);
    for seat in view.playing() {
        let (name, share) = (picture::name(game, seat).to_owned(), chances.shares[seat]);
        grid.row([name, lang.percent(share, 0), draw::bar(share, LONGEST_BAR)]);
    }
    let note = dim(words::chances_note(lang, chances));
    format!("{}\n{grid}\n{note}", bold(words::chances_title(lang)))
}
