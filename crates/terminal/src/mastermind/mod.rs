//! Mastermind in the terminal.

mod picture;
mod review;
mod setup;
mod turn;

use spillebord_core::{Match, Player, Seat};
use spillebord_mastermind::{BREAKER, Event, Position, Review, Rules};
use spillebord_table::Solvers;
use spillebord_text::{Language, Say, Words, t};

use crate::dialogue::{Console, Flow, Question, Word};
use crate::draw::{self, bold};
use crate::play::{Screen, Session};

pub use setup::RoleFlag;

/// Mastermind's rules on the command line.
pub type RuleFlags = crate::RuleFlags<Rules>;

type Game = Match<Position>;

impl Screen for Position {
    type Flags = RoleFlag;
    type Review = Review;

    const HAS_DICE: bool = false;
    const AIDS: &'static [Word] = &[Word::Hint];

    fn ask_players(console: &mut Console, flags: &RoleFlag, last: &[Player]) -> Flow<Vec<Player>> {
        setup::ask_players(console, flags.role, last)
    }

    fn seat(flags: &RoleFlag, players: Vec<Player>) -> Vec<Player> {
        setup::seat(flags.role, players)
    }

    fn swapped(players: &[Player]) -> Option<Vec<Player>> {
        Some(setup::swapped(players))
    }

    fn picture(lang: Language, game: &Game) -> String {
        picture::board(lang, game)
    }

    fn scene(session: &Session<Self>, seat: Seat) -> String {
        turn::scene(session.lang, session.game(), seat)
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
            // A person knows what they guessed, and to call it a probe would be a hint.
            Event::Guessed { .. } if game.players()[BREAKER].bot.is_none() => None,
            Event::Ended { .. } => Some(format!("\n{}", bold(line))),
            _ => Some(line),
        }
    }

    fn aid(session: &Session<Self>, seat: Seat, _: Word) -> Flow<String> {
        let (lang, game) = (session.lang, session.game());
        let coach = game.view(Some(seat)).coach().filter(|_| seat == BREAKER);
        let coach = coach.ok_or_else(|| t!(lang, "term-mastermind-no-hint"))?;
        Ok(coach.hint(&mut game.throwaway()).say(lang))
    }

    fn result(session: &Session<Self>) -> Flow<String> {
        let (lang, game) = (session.lang, session.game());
        let records = session.store.records::<Self>()?;
        Ok(draw::stack([picture::board(lang, game), review::averages(lang, game, &records)]))
    }

    fn review(game: &Game, _: &Solvers) -> Flow<Review> {
        Ok(game.view(None).review())
    }

    fn draw_review(lang: Language, _: &Game, review: &Review) -> String {
        review::draw(lang, review)
    }
}
