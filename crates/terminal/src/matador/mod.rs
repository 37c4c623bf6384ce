//! Matador in the terminal.

mod coach;
mod deeds;
mod exits;
mod menu;
mod picture;
mod review;
mod trade;

use spillebord_core::{Level, Match, Seat};
use spillebord_matador::{Action, Decision, Event, Position, Review, Rules};
use spillebord_table::Solvers;
use spillebord_text::{Language, Words};

use crate::dialogue::{Flow, Question, Word};
use crate::draw::{self, bold, dim};
use crate::play::{Screen, Session};

/// Matador's rules on the command line.
pub type RuleFlags = crate::RuleFlags<Rules>;

type Game = Match<Position>;

impl Screen for Position {
    type Flags = ();
    type Review = Review;

    const AIDS: &'static [Word] = &[Word::Hint, Word::Odds];
    const LEVEL_NAMES: &'static [(Level, &'static str)] =
        &[(Level::Easy, "plain"), (Level::Medium, "trader")];

    fn picture(lang: Language, game: &Game) -> String {
        draw::stack([picture::board(lang, game), picture::players(lang, game)])
    }

    fn scene(session: &Session<Self>, seat: Seat) -> String {
        menu::scene(session.lang, session.game(), seat)
    }

    fn question(lang: Language, game: &Game, seat: Seat) -> Question {
        menu::question(lang, game, seat)
    }

    fn answer(session: &mut Session<Self>, seat: Seat, typed: &str) -> Flow {
        menu::answer(session, seat, typed)
    }

    /// A turn includes its extra rolls. It pauses before one only for a player who can build.
    fn automatic(game: &Game, seat: Seat) -> Option<Action> {
        let view = game.view(Some(seat));
        let is_extra_roll = matches!(view.decision(), Decision::Roll { doubles: 1.., .. });
        (is_extra_roll && !game.real_dice() && view.buildable().is_empty()).then_some(Action::Roll)
    }

    fn tell(lang: Language, game: &Game, event: &Event) -> Option<String> {
        if let Event::TurnBegan { .. } = event {
            return Some(String::new());
        }
        let line = Self::narrate(lang, event, game.rules(), game.players())?;
        Some(match event {
            Event::Drew { .. } => draw::aside(line),
            Event::Bid { .. } | Event::Passed { .. } => dim(line),
            Event::Traded { .. } | Event::WentBankrupt { .. } | Event::Left { .. } => bold(line),
            Event::Ended { .. } => format!("\n{}", bold(line)),
            _ => line,
        })
    }

    fn reason(lang: Language, game: &Game, seat: Seat) -> Option<String> {
        coach::reason(lang, game, seat)
    }

    fn aid(session: &Session<Self>, seat: Seat, word: Word) -> Flow<String> {
        match word {
            Word::Odds => Ok(coach::chances(session.lang, session.game())),
            _ => coach::hint(session.lang, session.game(), seat),
        }
    }

    fn follow_up(session: &mut Session<Self>, events: &[Event]) -> Flow {
        exits::check_on_bots(session, events)
    }

    fn result(session: &Session<Self>) -> Flow<String> {
        Ok(picture::players(session.lang, session.game()))
    }

    fn review(game: &Game, _: &Solvers) -> Flow<Review> {
        Ok(spillebord_matador::review(game))
    }

    fn draw_review(lang: Language, game: &Game, review: &Review) -> String {
        review::draw(lang, game, review)
    }

    fn score(lang: Language, score: f64, _: usize) -> String {
        lang.money(score.round() as i64)
    }
}
