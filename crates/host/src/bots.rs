//! A bot's move, worked out apart from its table so that nobody waits for the lock meanwhile.

use spillebord_core::{Level, Match, Player, Random, Refusal, Seat};
use spillebord_text::Language;

use crate::{Hosted, Solvers};

/// All that a bot needs in order to think.
pub struct BotTurn<P: Hosted> {
    /// The seat that it thinks for.
    pub seat: Seat,
    /// How well it plays.
    pub level: Level,
    rules: P::Rules,
    position: P,
    random: Random,
}

/// What a bot has decided, for [`Table::play`](crate::Table::play).
pub struct BotMove<P: Hosted> {
    pub(crate) seat: Seat,
    /// What it does.
    pub action: P::Action,
    pub(crate) why: Option<P::Why>,
}

/// A bot's reason for the latest move.
#[derive(Clone, Debug)]
pub struct Remark<P: Hosted> {
    /// The bot's seat.
    pub seat: Seat,
    /// Whether it differs from the remark on the move before.
    pub is_news: bool,
    pub(crate) why: P::Why,
}

impl<P: Hosted> BotTurn<P> {
    /// The turn that a bot of this level would have in `seat`.
    pub fn new(game: &Match<P>, seat: Seat, level: Level) -> Result<Self, Refusal> {
        if !P::LEVELS.contains(&level) {
            return Err(Refusal::NoSuchLevel(level));
        }
        game.check_seat(seat)?;
        let (rules, position) = (game.rules().clone(), game.position().clone());
        Ok(Self { seat, level, rules, position, random: game.throwaway() })
    }

    /// Whether it can think without a long wait for a solver. If not, ask again in a while.
    pub fn is_ready(&self, solvers: &Solvers) -> bool {
        P::is_ready(Some(self.level), &self.rules, solvers)
    }

    /// Decides, unless the seat has nothing to decide or only a person can know the answer.
    /// May wait for a solver.
    pub fn think(self, solvers: &Solvers) -> Result<BotMove<P>, Refusal> {
        let Self { seat, level, position, mut random, .. } = self;
        let decided = P::decide(level, &position.view(Some(seat)), &mut random, solvers);
        let (action, why) = decided.ok_or(Refusal::NothingToDecide)?;
        Ok(BotMove { seat, action, why })
    }
}

impl<P: Hosted> Remark<P> {
    /// Its words.
    pub fn words(&self, lang: Language, players: &[Player]) -> String {
        P::remark(lang, self.seat, &self.why, players)
    }
}
