//! Hints, which each game has in its own shape.

use serde::Serialize;
use spillebord_core::Seat;
use spillebord_host::{self as host, Hosted, Solvers, Table};
use spillebord_mastermind as mastermind;
use spillebord_matador as matador;
use spillebord_text::{self as text, Language, Say};
use spillebord_yatzy as yatzy;

use crate::rpc::{Reply, reply};

/// A game whose hints the engine can write.
pub trait Coached: Hosted {
    /// The result of `hint`. May wait for a solver.
    fn hinted(table: &mut Table<Self>, seat: Seat, lang: Language, solvers: &Solvers) -> Reply;
}

#[derive(Serialize)]
struct Hinted<A, H> {
    action: A,
    text: String,
    hint: H,
}

#[derive(Serialize)]
struct YatzyHint {
    options: Vec<yatzy::Rated>,
    odds: Vec<yatzy::Odds>,
}

#[derive(Serialize)]
struct MatadorHint {
    why: matador::Why,
    limit: Option<matador::Money>,
    chances: matador::Chances,
}

impl Coached for yatzy::Position {
    fn hinted(table: &mut Table<Self>, seat: Seat, lang: Language, solvers: &Solvers) -> Reply {
        let host::YatzyHint { situation, advice } = table.show(table.coach(solvers).hint(seat)?)?;
        let mut text = text::yatzy::coach::hint(lang, &situation, &advice);
        if table.game().players().len() > 1 {
            text = format!("{text} {}", text::yatzy::coach::opponents_note(lang));
        }
        let action = situation.action(advice.best().play)?;
        let hint = YatzyHint { options: advice.options, odds: situation.odds() };
        reply(Hinted { action, text, hint })
    }
}

impl Coached for mastermind::Position {
    fn hinted(table: &mut Table<Self>, seat: Seat, lang: Language, solvers: &Solvers) -> Reply {
        let hint = table.show(table.coach(solvers).hint(seat)?)?;
        let text = format!("{} {}", hint.remaining.say(lang), hint.say(lang));
        reply(Hinted { action: mastermind::Action::Guess { code: hint.guess }, text, hint })
    }
}

impl Coached for matador::Position {
    fn hinted(table: &mut Table<Self>, seat: Seat, lang: Language, solvers: &Solvers) -> Reply {
        let hint = table.show(table.coach(solvers).hint(seat)?)?.hint;
        let chances = table.show(table.coach(solvers).chances(seat)?)?;
        let game = table.game();
        let text = text::matador::hint_text(lang, &hint, &game.view(Some(seat)), game.players());
        let matador::Hint { action, why, limit } = hint;
        reply(Hinted { action, text, hint: MatadorHint { why, limit, chances } })
    }
}
