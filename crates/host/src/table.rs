//! The one way in which a front end changes a match.

use std::sync::Arc;

use spillebord_core::{Change, Command, Level, Match, Refusal, SavedGame, Seat};
use spillebord_text::Language;

use crate::opening::could_peek;
use crate::seating::{anonymous, is_unnamed};
use crate::{
    BotMove, BotTurn, Coach, Help, Hosted, Proposal, Refused, Remark, Sight, Solvers, Stance,
};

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
    proposal: Option<Proposal<P>>,
    /// What has been taken back since the last move forward, in a game that keeps a secret.
    undone: Vec<P::Event>,
    keeper: K,
}

impl<P: Hosted, K: Keeper<P>> Table<P, K> {
    /// Lays a table for a match.
    pub fn new(game: Match<P>, keeper: K) -> Self {
        Self { game: game.into(), remark: None, proposal: None, undone: Vec::new(), keeper }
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

    /// The proposal to end the game that waits for an answer.
    pub fn proposal(&self) -> Option<&Proposal<P>> {
        self.proposal.as_ref()
    }

    /// Carries out a person's decision at the screen that everybody shares. A bot's seat is refused.
    pub fn act(&mut self, seat: Seat, action: P::Action) -> Result<Vec<P::Event>, K::Error> {
        if self.game.players().get(seat).is_some_and(|player| player.bot.is_some()) {
            return Err(Refused::<P>::from(Refusal::NotYourTurn).into());
        }
        self.run_from(&self.sight().seats, Command::Act { seat, action })
    }

    /// The turn of the bot that has to decide now.
    pub fn bot_turn(&self) -> Option<BotTurn<P>> {
        let (seat, level) = self.game.bot_to_act().filter(|_| self.proposal.is_none())?;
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

    /// The whole saved game, for a file that the players can read. Whoever it would help is marked.
    pub fn save(&mut self) -> Result<SavedGame<P>, K::Error> {
        if let Some(seat) = could_peek(&self.game) {
            self.run(Command::Mark { seat })?;
        }
        Ok(self.game.save())
    }

    /// Lets a bot mind a seat, or a person take it. A bot's own seat leaves its name behind, so
    /// that nobody's results are filed under that.
    pub fn hand_over(
        &mut self,
        lang: Language,
        seat: Seat,
        bot: Option<Level>,
    ) -> Result<Vec<P::Event>, K::Error> {
        let was_bots = self.game.players().get(seat).is_some_and(|player| player.owner().is_some());
        if was_bots && bot.is_none() {
            self.run(Command::Rename { seat, name: anonymous(lang, seat, self.game.players()) })?;
        }
        self.run(Command::HandOver { seat, bot })
    }

    /// Carries out any command, for a seat that speaks for itself alone.
    pub fn run(&mut self, command: Command<P>) -> Result<Vec<P::Event>, K::Error> {
        self.run_from(&[], command)
    }

    /// Carries out any command. An answer about ending early counts for all seats of the `screen`.
    pub fn run_from(
        &mut self,
        screen: &[Seat],
        command: Command<P>,
    ) -> Result<Vec<P::Event>, K::Error> {
        match command {
            Command::HandOver { .. } | Command::Rename { .. } if self.game.is_over() => {
                Err(Refused::<P>::from(Refusal::SeatsAreFinal).into())
            }
            Command::Act { seat, action } if P::stance(&action) == Some(Stance::End) => {
                match Proposal::seconded(
                    self.proposal.as_ref(),
                    &self.game,
                    (seat, action),
                    screen,
                )? {
                    Proposal { seat, action, waiting_for } if waiting_for.is_empty() => {
                        self.change(Command::Act { seat, action })
                    }
                    open => {
                        self.proposal = Some(open);
                        Ok(Vec::new())
                    }
                }
            }
            Command::Act { seat, action }
                if P::stance(&action) == Some(Stance::PlayOn) && self.proposal.is_some() =>
            {
                self.game.check_seat(seat).map_err(Refused::<P>::from)?;
                self.proposal = None;
                Ok(Vec::new())
            }
            command => self.change(command),
        }
    }

    fn change(&mut self, command: Command<P>) -> Result<Vec<P::Event>, K::Error> {
        let is_undo = matches!(command, Command::Undo { .. });
        let is_move = is_undo || matches!(command, Command::Act { .. } | Command::Dice { .. });
        let changes_who_has_say = matches!(command, Command::HandOver { .. });
        let heir = self.heir(&command);
        let keep = |before: &Match<P>, change: &mut Change<P>| {
            // A bot remembers nothing.
            let has_learned = |&seat: &Seat| {
                is_undo
                    && before.players()[seat].owner().is_none()
                    && P::gives_away(&[&self.undone, change.events()].concat())
            };
            if let Some(seat) = P::SEEKER.filter(has_learned).or(heir) {
                change.mark(seat);
            }
            self.keeper.keep(before, change)
        };
        let events = Arc::make_mut(&mut self.game).run_if(command, keep)?;
        self.proposal.take_if(|_| is_move || changes_who_has_say);
        if is_move {
            self.remark = None;
            self.undone.retain(|_| is_undo);
            self.undone.extend(events.iter().filter(|_| is_undo && P::SEEKER.is_some()).cloned());
        }
        Ok(events)
    }

    /// The seat that the command gives to someone else than the person who has played it so far.
    fn heir(&self, command: &Command<P>) -> Option<Seat> {
        let Command::Rename { seat, name } = command else { return None };
        let old = &self.game.players().get(*seat)?.name;
        (self.sight().has_played(*seat) && !is_unnamed(old) && old.key() != name.key())
            .then_some(*seat)
    }
}
