use std::fmt::Debug;
use std::sync::Arc;

use clap::Args;
use spillebord_core::{Die, Player, Seat};
use spillebord_host::{Help, Hosted, Sight, Solvers};
use spillebord_text::{Language, input};

use super::{Session, Word, seating};
use crate::dialogue::{Console, Flow, Question};

/// What the terminal needs from a game. Set-up, bots, real dice, undo, files and what follows a
/// game are the same for all of them.
pub trait Screen: Hosted {
    /// The game's own flags for `play`, besides its rules.
    type Flags: Args + Clone + Debug + Default + PartialEq;

    /// Which of [`Word::Hint`], [`Word::Odds`] and [`Word::Coach`] the game answers.
    const AIDS: &'static [Word];

    /// Asks who plays, and offers those who played `last`.
    fn ask_players(console: &mut Console, _: &Self::Flags, last: &[Player]) -> Flow<Vec<Player>> {
        seating::ask_players::<Self>(console, last)
    }

    /// The seats that the players on the command line take.
    fn seat(_: &Self::Flags, players: Vec<Player>) -> Vec<Player> {
        players
    }

    /// Starts, in the background, whatever solving the game will want.
    fn prepare(_: &Sight<Self>, _: &Arc<Solvers>) {}

    /// Waits for the solver, with a progress bar if that takes long.
    fn await_solver(_: Language, _: &Self::Rules, _: &Solvers) {}

    /// The whole position.
    fn picture(lang: Language, game: &Sight<Self>) -> String;

    /// What is shown before `seat` is asked.
    fn scene(session: &Session<Self>, seat: Seat) -> String;

    /// What `seat` is asked.
    fn question(lang: Language, game: &Sight<Self>, seat: Seat) -> Question;

    /// Carries out what was typed in answer.
    fn answer(session: &mut Session<Self>, seat: Seat, typed: &str) -> Flow;

    /// A move that goes without asking.
    fn automatic(_: &Sight<Self>, _: Seat) -> Option<Self::Action> {
        None
    }

    /// The real dice that play waits for, as they were typed.
    fn read_dice(_: &Sight<Self>, typed: &str) -> Flow<Vec<Die>> {
        Ok(input::dice(typed)?)
    }

    /// An event as it is told in play.
    fn tell(lang: Language, game: &Sight<Self>, event: &Self::Event) -> Option<String>;

    /// Whatever the game has to add once `events` have been told.
    fn follow_up(_: &mut Session<Self>, _events: &[Self::Event]) -> Flow {
        Ok(())
    }

    /// The answer to one of the [`AIDS`](Self::AIDS).
    fn aid(session: &Session<Self>, seat: Seat, word: Word) -> Flow<Help<String>>;

    /// Whether what is written down can be corrected, with [`Word::Correct`].
    fn can_correct(_: &Sight<Self>) -> bool {
        false
    }

    /// Makes a correction, beginning with what was typed after the word.
    fn correct(_: &mut Session<Self>, _typed: &str) -> Flow {
        Ok(())
    }

    /// What is shown when the game is over.
    fn result(session: &Session<Self>) -> Flow<String> {
        Ok(Self::picture(session.lang, &session.sight()))
    }

    /// The review, as charts and words.
    fn draw_review(lang: Language, game: &Sight<Self>, review: &Self::Review) -> String;

    /// What the players can do with the review once they have seen it.
    fn after_review(_: &mut Session<Self>, _: &Self::Review) -> Flow {
        Ok(())
    }

    /// A score in the statistics, or a mean of scores with that many decimals.
    fn score(lang: Language, score: f64, decimals: usize) -> String {
        lang.decimal(score, decimals)
    }
}
