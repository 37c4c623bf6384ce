//! Commands are tried on a copy, so that a refusal or a failed write leaves the match as it was.

use super::{Match, Outcome, State, check_players};
use crate::{
    Die, Entry, Level, MatchError, Name, Player, Position, Refusal, SavedGame, Seat, Waiting,
};

/// Everything that can change a match.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields mean the same in every variant")]
pub enum Command<P: Position> {
    /// See [`Match::act`].
    Act { seat: Seat, action: P::Action },
    /// See [`Match::enter_dice`].
    Dice { seat: Seat, dice: Vec<Die> },
    /// See [`Match::undo`].
    Undo { seat: Seat },
    /// Hands the seat to a bot, or back to a person.
    HandOver { seat: Seat, bot: Option<Level> },
    /// Gives the seat's player another name.
    Rename { seat: Seat, name: Name },
    /// Notes that the seat is given a hint. Refused when hints are off.
    Hint { seat: Seat },
    /// Notes that the seat has had help of another kind.
    Mark { seat: Seat },
}

/// What an accepted command is about to do to a match.
#[derive(Debug)]
pub struct Change<P: Position> {
    state: State<P>,
    kept: usize,
    added: Vec<Entry<P>>,
    events: Vec<P::Event>,
}

impl<P: Position> Match<P> {
    /// Carries out any command.
    pub fn run(&mut self, command: Command<P>) -> Outcome<P> {
        self.run_if(command, |_, _| Ok(()))
    }

    /// Carries out a command only if `store` succeeds in keeping the change.
    pub fn run_if<E: From<MatchError<P::Error>>>(
        &mut self,
        command: Command<P>,
        store: impl FnOnce(&Self, &mut Change<P>) -> Result<(), E>,
    ) -> Result<Vec<P::Event>, E> {
        let mut change = self.plan(command)?;
        store(self, &mut change)?;
        Ok(self.commit(change))
    }

    /// The match after the generated chance that it waits for.
    pub(super) fn settled(mut self) -> Result<Self, MatchError<P::Error>> {
        let mut change = self.unchanged();
        change.settle()?;
        self.commit(change);
        Ok(self)
    }

    fn plan(&self, command: Command<P>) -> Result<Change<P>, MatchError<P::Error>> {
        let (Command::Act { seat, .. }
        | Command::Dice { seat, .. }
        | Command::Undo { seat }
        | Command::HandOver { seat, .. }
        | Command::Rename { seat, .. }
        | Command::Hint { seat }
        | Command::Mark { seat }) = command;
        self.check_seat(seat)?;
        let mut change = self.unchanged();
        match command {
            Command::Act { action, .. } => change.act(seat, action)?,
            Command::Dice { dice, .. } => change.enter_dice(seat, &dice)?,
            Command::Undo { .. } => change.take_back(self, self.undo_point(seat)?),
            Command::HandOver { bot, .. } => change.hand_over(seat, bot)?,
            Command::Rename { name, .. } => change.rename(seat, name)?,
            Command::Hint { .. } if !self.hints() => return Err(Refusal::HintsOff.into()),
            Command::Hint { .. } | Command::Mark { .. } => change.mark(seat),
        }
        change.settle()?;
        Ok(change)
    }

    fn unchanged(&self) -> Change<P> {
        let (state, kept) = (self.state.clone(), self.history.len());
        Change { state, kept, added: Vec::new(), events: Vec::new() }
    }

    fn commit(&mut self, change: Change<P>) -> Vec<P::Event> {
        self.state = change.state;
        self.history.truncate(change.kept);
        self.history.extend(change.added);
        change.events
    }
}

impl<P: Position> Change<P> {
    /// How many steps of the history stay.
    pub fn kept(&self) -> usize {
        self.kept
    }

    /// The steps that follow those that stay.
    pub fn added(&self) -> &[Entry<P>] {
        &self.added
    }

    /// What happens; or, in an undo, what is taken back.
    pub fn events(&self) -> &[P::Event] {
        &self.events
    }

    /// Notes that a seat has had help, as part of this change.
    pub fn mark(&mut self, seat: Seat) {
        self.state.players[seat].hinted = true;
    }

    /// Whether replay begins at the start of the game.
    pub fn replays_from_start(&self) -> bool {
        self.state.replays_from_start()
    }

    /// The position afterwards.
    pub fn position(&self) -> &P {
        &self.state.position
    }

    /// The players afterwards.
    pub fn players(&self) -> &[Player] {
        &self.state.players
    }

    /// The saved game afterwards, without its history.
    pub fn head(&self) -> SavedGame<P> {
        self.state.head()
    }

    fn act(&mut self, seat: Seat, action: P::Action) -> Result<(), MatchError<P::Error>> {
        if P::needs_real_dice(&action) && !self.state.real_dice {
            return Err(Refusal::NeedsRealDice.into());
        }
        self.step(match self.state.players[seat].bot {
            Some(_) => Entry::Bot { seat, action },
            None => Entry::Person { seat, action },
        })
    }

    fn enter_dice(&mut self, seat: Seat, dice: &[Die]) -> Result<(), MatchError<P::Error>> {
        let count = match self.state.position.waiting() {
            Waiting::Dice { seat: thrower, count } if thrower == seat => count,
            _ if self.state.real_dice => return Err(Refusal::DiceNotWanted.into()),
            _ => return Err(Refusal::NeedsRealDice.into()),
        };
        let chance = P::thrown(dice).filter(|_| dice.len() == count);
        self.step(Entry::RealDice { seat, chance: chance.ok_or(Refusal::WrongDiceCount(count))? })
    }

    fn take_back(&mut self, game: &Match<P>, kept: usize) {
        self.kept = kept;
        (self.state.position, self.events) = game.rewind(kept);
        // Generated dice are never taken back, so the generator's steps here are all draws.
        for step in &game.history[kept..] {
            if matches!(step, Entry::Generator { .. }) {
                self.state.generator.put_back_draw();
            }
        }
    }

    fn hand_over(&mut self, seat: Seat, bot: Option<Level>) -> Result<(), Refusal> {
        let player = &mut self.state.players[seat];
        player.hinted |= player.bot != bot;
        player.stand_in = bot.is_some() && player.owner().is_none();
        player.bot = bot;
        check_players::<P>(&self.state.players)
    }

    fn rename(&mut self, seat: Seat, name: Name) -> Result<(), Refusal> {
        self.state.players[seat].name = name;
        check_players::<P>(&self.state.players)
    }

    /// Supplies generated chance until play waits for a person or a bot.
    fn settle(&mut self) -> Result<(), MatchError<P::Error>> {
        loop {
            let mut random = match self.state.position.waiting() {
                Waiting::Dice { .. } if !self.state.real_dice => self.state.generator.next_roll(),
                Waiting::Draw => self.state.generator.next_draw(),
                _ => return Ok(()),
            };
            let chance = self.state.position.sample(&mut random).expect("play waits for chance");
            self.step(Entry::Generator { chance })?;
        }
    }

    fn step(&mut self, step: Entry<P>) -> Result<(), MatchError<P::Error>> {
        let reveals = step.reveals(&self.state.position, self.state.real_dice);
        step.apply(&mut self.state.position, &mut self.events).map_err(MatchError::Rule)?;
        self.added.push(step);
        if reveals {
            self.state.sealed = self.kept + self.added.len();
        }
        Ok(())
    }
}
