//! Mastermind in the terminal.

mod picture;
mod review;
mod setup;
mod turn;

use spillebord_core::{Player, Seat};
use spillebord_host::{Help, Sight};
use spillebord_mastermind::{BREAKER, Event, Position, Review, Rules};
use spillebord_text::{Language, Say, Words};

use crate::dialogue::{Console, Flow, Question, Word};
use crate::draw::{self, bold};
use crate::play::{Screen, Session};

pub use setup::RoleFlag;

/// Mastermind's rules on the command line.
pub type RuleFlags = crate::RuleFlags<Rules>;

type Game<'a> = Sight<'a, Position>;

impl Screen for Position {
    type Flags = RoleFlag;

    const AIDS: &'static [Word] = &[Word::Hint];

    fn ask_players(console: &mut Console, flags: &RoleFlag, last: &[Player]) -> Flow<Vec<Player>> {
        setup::ask_players(console, flags.role, last)
    }

    fn seat(flags: &RoleFlag, players: Vec<Player>) -> Vec<Player> {
        setup::seat(flags.role, players)
    }

    fn picture(lang: Language, game: &Game) -> String {
        picture::board(lang, game)
    }

    fn scene(session: &Session<Self>, seat: Seat) -> String {
        turn::scene(session.lang, &session.sight(), seat)
    }

    fn question(lang: Language, game: &Game, seat: Seat) -> Question {
        turn::question(lang, game, seat)
    }

    fn answer(session: &mut Session<Self>, seat: Seat, typed: &str) -> Flow {
        turn::answer(session, seat, typed)
    }

    fn tell(lang: Language, game: &Game, event: &Event) -> Option<String> {
        let line = Self::narrate(lang, event, game.rules(), game.players())?;
        match event {
            // A person knows what they guessed.
            Event::Guessed { .. } if game.players()[BREAKER].bot.is_none() => None,
            Event::Ended { .. } => Some(format!("\n{}", bold(line))),
            _ => Some(line),
        }
    }

    fn aid(session: &Session<Self>, seat: Seat, _: Word) -> Flow<Help<String>> {
        Ok(session.coach().hint(seat)?.map(|hint| hint.say(session.lang)))
    }

    fn result(session: &Session<Self>) -> Flow<String> {
        let (lang, game) = (session.lang, &session.sight());
        Ok(draw::stack([picture::board(lang, game), review::averages(lang, &session.contest()?)]))
    }

    fn draw_review(lang: Language, _: &Game, review: &Review) -> String {
        review::draw(lang, review)
    }
}
