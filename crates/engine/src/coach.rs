//! Hints and reviews, which each game has in its own shape.

use serde::Serialize;
use spillebord_core::{Match, Position, Refusal, Seat};
use spillebord_mastermind as mastermind;
use spillebord_matador as matador;
use spillebord_table::Solvers;
use spillebord_text::{self as text, Language, Say};
use spillebord_yatzy as yatzy;

use crate::rpc::{Reply, reply, under};

/// A game with a coach. Both methods may wait for a solver.
pub trait Coached: Position {
    /// The result of `hint`, for a seat that has to decide.
    fn hint(game: &Match<Self>, seat: Seat, lang: Language, solvers: &Solvers) -> Reply;

    /// The result of `review`.
    fn review(game: &Match<Self>, solvers: &Solvers) -> Reply;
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
    fn hint(game: &Match<Self>, seat: Seat, lang: Language, solvers: &Solvers) -> Reply {
        let situation = game.view(Some(seat)).situation().ok_or(yatzy::Error::NotRolled)?;
        let advice = solvers.yatzy(*game.rules()).advise(&situation)?;
        let mut text = text::yatzy::coach::hint(lang, &situation, &advice);
        if game.players().len() > 1 {
            text = format!("{text} {}", text::yatzy::coach::opponents_note(lang));
        }
        let action = situation.action(advice.best().play)?;
        let hint = YatzyHint { options: advice.options, odds: situation.odds() };
        reply(Hinted { action, text, hint })
    }

    fn review(game: &Match<Self>, solvers: &Solvers) -> Reply {
        reply(under("review", solvers.review_yatzy(game)?))
    }
}

impl Coached for mastermind::Position {
    fn hint(game: &Match<Self>, seat: Seat, lang: Language, _: &Solvers) -> Reply {
        let coach = game.view(Some(seat)).coach().filter(|_| seat == mastermind::BREAKER);
        let hint = coach.ok_or(mastermind::Error::OnlyBreaker)?.hint(&mut game.throwaway());
        let text = format!("{} {}", hint.remaining.say(lang), hint.say(lang));
        reply(Hinted { action: mastermind::Action::Guess { code: hint.guess }, text, hint })
    }

    fn review(game: &Match<Self>, _: &Solvers) -> Reply {
        reply(under("review", game.view(None).review()))
    }
}

impl Coached for matador::Position {
    fn hint(game: &Match<Self>, seat: Seat, lang: Language, _: &Solvers) -> Reply {
        let view = game.view(Some(seat));
        let hint = matador::hint(&view).ok_or(Refusal::NothingToDecide)?;
        let text = text::matador::hint_text(lang, &hint, &view, game.players());
        let matador::Hint { action, why, limit } = hint;
        let chances = matador::win_chances(&view, &mut game.throwaway());
        reply(Hinted { action, text, hint: MatadorHint { why, limit, chances } })
    }

    fn review(game: &Match<Self>, _: &Solvers) -> Reply {
        reply(under("review", matador::review(game)))
    }
}
