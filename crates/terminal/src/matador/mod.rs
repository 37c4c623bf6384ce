//! Matador in the terminal.

mod coach;
mod deeds;
mod exits;
mod menu;
mod picture;
mod review;
mod trade;

use spillebord_core::Seat;
use spillebord_host::{Help, Sight};
use spillebord_matador::{Action, Decision, Event, Position, Review, Rules};
use spillebord_text::{Language, Words};

use crate::dialogue::{Flow, Question, Word};
use crate::draw::{self, bold, dim};
use crate::play::{Screen, Session};

/// Matador's rules on the command line.
pub type RuleFlags = crate::RuleFlags<Rules>;

type Game<'a> = Sight<'a, Position>;

impl Screen for Position {
    type Flags = ();

    const AIDS: &'static [Word] = &[Word::Hint, Word::Odds];

    fn picture(lang: Language, game: &Game) -> String {
        draw::stack([picture::board(lang, game), picture::players(lang, game)])
    }

    fn scene(session: &Session<Self>, seat: Seat) -> String {
        menu::scene(session.lang, &session.sight(), seat)
    }

    fn question(lang: Language, game: &Game, seat: Seat) -> Question {
        menu::question(lang, game, seat)
    }

    fn answer(session: &mut Session<Self>, seat: Seat, typed: &str) -> Flow {
        menu::answer(session, seat, typed)
    }

    /// A turn includes its extra rolls. It pauses before one only for a player who can build.
    fn automatic(game: &Game, seat: Seat) -> Option<Action> {
        let view = game.view_of(seat);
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

    fn aid(session: &Session<Self>, seat: Seat, word: Word) -> Flow<Help<String>> {
        let (lang, game, coach) = (session.lang, &session.sight(), session.coach());
        Ok(match word {
            Word::Odds => coach.chances(seat)?.map(|chances| coach::chances(lang, game, &chances)),
            _ => coach.hint(seat)?.map(|hint| coach::hint(lang, game, seat, hint)),
        })
    }

    fn follow_up(session: &mut Session<Self>, events: &[Event]) -> Flow {
        exits::check_on_bots(session, events)
    }

    fn result(session: &Session<Self>) -> Flow<String> {
        Ok(picture::players(session.lang, &session.sight()))
    }

    fn draw_review(lang: Language, game: &Game, review: &Review) -> String {
        review::draw(lang, game, review)
    }

    fn score(lang: Language, score: f64, _: usize) -> String {
        lang.money(score.round() as i64)
    }
}
