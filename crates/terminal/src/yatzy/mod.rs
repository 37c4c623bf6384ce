//! Yatzy in the terminal.

mod coach;
mod correct;
mod picture;
mod review;
mod turn;

use std::sync::Arc;

use spillebord_core::{Die, Seat};
use spillebord_host::{Help, Sight, Solvers};
use spillebord_text::{Language, Words};
use spillebord_yatzy::{Category, Event, Position, Review, Rules};

use crate::dialogue::{Flow, Question, Word};
use crate::draw::{bold, dim, good};
use crate::play::{Screen, Session};
pub use coach::{await_solution, draw_odds, draw_plays};

/// Yatzy's rules on the command line.
pub type RuleFlags = crate::RuleFlags<Rules>;

type Game<'a> = Sight<'a, Position>;

impl Screen for Position {
    type Flags = ();

    const AIDS: &'static [Word] = &[Word::Hint, Word::Odds, Word::Coach];

    fn prepare(game: &Game, solvers: &Arc<Solvers>) {
        coach::prepare(game, solvers);
    }

    fn await_solver(lang: Language, rules: &Rules, solvers: &Solvers) {
        await_solution(lang, *rules, solvers);
    }

    fn picture(lang: Language, game: &Game) -> String {
        picture::pad(lang, game)
    }

    fn scene(session: &Session<Self>, seat: Seat) -> String {
        turn::scene(session, seat)
    }

    fn question(lang: Language, game: &Game, seat: Seat) -> Question {
        turn::question(lang, game, seat)
    }

    fn answer(session: &mut Session<Self>, seat: Seat, typed: &str) -> Flow {
        turn::answer(session, seat, typed)
    }

    fn read_dice(game: &Game, typed: &str) -> Flow<Vec<Die>> {
        turn::read_thrown(&game.public_view(), typed)
    }

    fn tell(lang: Language, game: &Game, event: &Event) -> Option<String> {
        let line = Self::narrate(lang, event, game.rules(), game.players())?;
        Some(match event {
            Event::Held { .. } | Event::Rolled { .. } | Event::FinalDice { .. } => dim(line),
            Event::Scored { category: Category::Yatzy, score: 1.., .. }
            | Event::BonusEarned { .. } => good(line),
            Event::Scored { .. } | Event::Corrected { .. } | Event::BonusLost { .. } => line,
            Event::GameOver { .. } => format!("\n{}", bold(line)),
        })
    }

    fn aid(session: &Session<Self>, seat: Seat, word: Word) -> Flow<Help<String>> {
        match word {
            Word::Odds => coach::odds(session, seat),
            _ => coach::hint(session, seat),
        }
    }

    fn can_correct(game: &Game) -> bool {
        game.corrector(0).is_some()
    }

    fn correct(session: &mut Session<Self>, typed: &str) -> Flow {
        correct::correct(session, typed)
    }

    fn draw_review(lang: Language, game: &Game, review: &Review) -> String {
        review::draw(lang, game, review)
    }

    fn after_review(session: &mut Session<Self>, review: &Review) -> Flow {
        review::try_again(session, review)
    }
}
