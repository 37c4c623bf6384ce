//! The one way in which a front end changes a match.

use std::sync::Arc;

use spillebord_core::{Change, Command, Match, Refusal, Seat};

use crate::{BotMove, BotTurn, Coach, Help, Hosted, Refused, Remark, Sight, Solvers};

/// Keeps each change before the table makes it. `()` keeps nothing.
pub trait Keeper<P: Hosted> {
    /// Why a command was refused, or couldn't be kept.
    type Error: From<Refused<P>>;

    /// Keeps what is about to happen to the match `before`. After an error, it doesn't happen.
    fn keep(&mut self, before: &Match<P>, change: &Change<P>) -> Result<(), Self::Error>;
}

impl<P: Hosted> Keeper<P> for () {
    type Error = Refused<P>;

    fn keep(&mut self, _: &Match<P>, _: &Change<P>) -> Result<(), Self::Error> {
        Ok(())
    }
}

/// A match in play. Every change is kept before anyone is told of it.
#[derive(Clone, Debug)]
pub struct Table<P: Hosted, K = ()> {
    game: Arc<Match<P>>,
    remark: Option<Remark<P>>,
    keeper: K,
}

impl<P: Hosted, K: Keeper<P>> Table<P, K> {
    /// Lays a table for a match.
    pub fn new(game: Match<P>, keeper: K) -> Self {
        Self { game: game.into(), remark: None, keeper }
    }

    /// The match. A clone is a snapshot, which is copied only if play goes on meanwhile.
    pub fn game(&self) -> &Arc<Match<P>> {
        &self.game
    }

    /// What keeps the changes.
    pub fn keeper(&self) -> &K {
        &self.keeper
    }

    /// The table as people see it when they all share one screen.
    pub fn sight(&self) -> Sight<'_, P> {
        Sight::shared(&self.game)
    }

    /// The coach for the match as it is.
    pub fn coach<'a>(&'a self, solvers: &'a Solvers) -> Coach<'a, P> {
        Coach::new(&self.game, solvers)
    }

    /// What the bot that made the latest move said of it.
    pub fn remark(&self) -> Option<&Remark<P>> {
        self.remark.as_ref()
    }

    /// Carries out a person's decision. A bot's seat is refused.
    pub fn act(&mut self, seat: Seat, action: P::Action) -> Result<Vec<P::Event>, K::Error> {
        if self.game.players().get(seat).is_some_and(|player| player.bot.is_some()) {
            return Err(Refused::<P>::from(Refusal::NotYourTurn).into());
        }
        self.run(Command::Act { seat, action })
    }

    /// The turn of the bot that has to decide now.
    pub fn bot_turn(&self) -> Option<BotTurn<P>> {
        let (seat, level) = self.game.bot_to_act()?;
        BotTurn::new(&self.game, seat, level).ok()
    }

    /// Carries out a bot's decision.
    pub fn play(&mut self, decided: BotMove<P>) -> Result<Vec<P::Event>, K::Error> {
        let (BotMove { seat, action, why }, last) = (decided, self.remark.clone());
        let events = self.run(Command::Act { seat, action })?;
        let is_news = |why: &P::Why| last.is_none_or(|last| (last.seat, &last.why) != (seat, why));
        self.remark = why.map(|why| Remark { seat, is_news: is_news(&why), why });
        Ok(events)
    }

    /// Gives help out to be shown, once its seat is marked. After the end it marks nobody.
    pub fn show<T>(&mut self, help: Help<T>) -> Result<T, K::Error> {
        let is_unmarked = |&seat: &Seat| !self.game.players()[seat].hinted && !self.game.is_over();
        if let Some(seat) = help.seat.filter(is_unmarked) {
            self.run(Command::Hint { seat })?;
        }
        Ok(help.advice)
    }

    /// Carries out any command, for any seat.
    pub fn run(&mut self, command: Command<P>) -> Result<Vec<P::Event>, K::Error> {
        let is_move =
            matches!(command, Command::Act { .. } | Command::Dice { .. } | Command::Undo { .. });
        let keep = |before: &Match<P>, change: &Change<P>| self.keeper.keep(before, change);
        let events = Arc::make_mut(&mut self.game).run_if(command, keep)?;
        self.remark.take_if(|_| is_move);
        Ok(events)
    }
}
