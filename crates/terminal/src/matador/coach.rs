//! Hints, opinions of trades, chances of winning, and the expert's reasons.

use spillebord_core::{Level, Refusal, Seat};
use spillebord_matador::{self as matador, Decision, Trade};
use spillebord_text::matador as words;
use spillebord_text::{Language, t};

use super::{Game, picture};
use crate::dialogue::{Flow, Word};
use crate::draw::{self, Grid, bold, dim};

/// What the expert would do; and of an offer, also what it thinks.
pub fn hint(lang: Language, game: &Game, seat: Seat) -> Flow<String> {
    let view = game.view(Some(seat));
    let hint = matador::hint(&view).ok_or(Refusal::NothingToDecide)?;
    let advice = words::hint_text(lang, &hint, &view, game.players());
    Ok(match view.decision() {
        Decision::Offer(offer) => draw::stack([opinion(lang, game, seat, &offer.trade)?, advice]),
        _ => advice,
    })
}

/// What a trade is worth to `seat` and to the other side.
pub fn opinion(lang: Language, game: &Game, seat: Seat, trade: &Trade) -> Flow<String> {
    let opinion = matador::opinion(&game.view(Some(seat)), trade)?;
    Ok(words::opinion_text(lang, &opinion, game.players()))
}

/// How to ask for an opinion.
pub fn invitation(lang: Language) -> String {
    dim(t!(lang, "term-matador-ask-coach", hint = Word::Hint.name(lang)))
}

/// Each player's estimated chance of winning, as bars.
pub fn chances(lang: Language, game: &Game) -> String {
    const LONGEST_BAR: usize = 36;
    let view = game.view(None);
    let chances = matador::win_chances(&view, &mut game.throwaway());
    let mut grid = Grid::default().left(&[2]);
    for seat in view.playing() {
        let (name, share) = (picture::name(game, seat).to_owned(), chances.shares[seat]);
        grid.row([name, lang.percent(share, 0), draw::bar(share, LONGEST_BAR)]);
    }
    let note = dim(words::chances_note(lang, &chances));
    format!("{}\n{grid}\n{note}", bold(words::chances_title(lang)))
}

/// Why an expert in `seat` does what it is about to, unless that is routine.
pub fn reason(lang: Language, game: &Game, seat: Seat) -> Option<String> {
    game.players()[seat].bot.filter(|&level| level == Level::Expert)?;
    words::remark(lang, seat, &matador::hint(&game.view(Some(seat)))?, game.players())
}
