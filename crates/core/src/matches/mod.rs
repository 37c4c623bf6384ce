//! A game in progress, with everything around its rules.

mod change;
mod saving;

use std::collections::HashSet;

pub use change::{Change, Command};

use crate::history::last_entered;
use crate::{
    Bot, Die, Discard, Entry, GameIdentity, Generator, Level, MatchError, Player, Position, Random,
    Refusal, Seat, Waiting,
};

const REPLAYS: &str = "every step since the origin was accepted once";

/// The events that a command led to, or why it was refused.
pub type Outcome<P> = Result<Vec<<P as Position>::Event>, MatchError<<P as Position>::Error>>;

/// What is decided before a match begins.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup<R> {
    /// The variant to play.
    pub rules: R,
    /// The players, in seat order.
    pub players: Vec<Player>,
    /// The same seed gives the same dice. Without one, the system supplies it.
    pub seed: Option<u64>,
    /// Whether people throw their own dice and type them in.
    pub real_dice: bool,
    /// Whether players may ask for hints.
    pub hints: bool,
}

impl<R> Setup<R> {
    /// A match with generated dice from a fresh seed, and hints allowed.
    pub fn new(rules: R, players: Vec<Player>) -> Self {
        Self { rules, players, seed: None, real_dice: false, hints: true }
    }
}

/// A game in progress: its position, players, chance and history.
#[derive(Clone, Debug, PartialEq)]
pub struct Match<P: Position> {
    state: State<P>,
    history: Vec<Entry<P>>,
}

/// All of a match but its history. It is small, so that a command can be tried on a copy.
#[derive(Clone, Debug, PartialEq)]
struct State<P: Position> {
    id: Option<GameIdentity>,
    rules: P::Rules,
    players: Vec<Player>,
    real_dice: bool,
    hints: bool,
    generator: Generator,
    position: P,
    /// Where replay begins: the start, unless a loaded history didn't lead to its position.
    origin: P,
    /// How many steps of the history lie before the origin.
    before_origin: usize,
    /// How many steps of the history can't be undone.
    sealed: usize,
}

impl<P: Position> Match<P> {
    /// Begins a match, and deals whatever the game deals before the first decision.
    pub fn new(setup: Setup<P::Rules>) -> Result<Self, MatchError<P::Error>> {
        let Setup { rules, players, seed, real_dice, hints } = setup;
        let position = P::start(&rules, players.len()).map_err(MatchError::Rule)?;
        check_players::<P>(&players)?;
        let state = State {
            id: None,
            rules,
            players,
            real_dice,
            hints,
            generator: Generator::new(seed),
            origin: position.clone(),
            position,
            before_origin: 0,
            sealed: 0,
        };
        Self { state, history: Vec::new() }.settled()
    }

    /// What tells this game from all others, once someone who keeps it has given it that.
    pub fn id(&self) -> Option<GameIdentity> {
        self.state.id
    }

    /// The game's identity, which is a fresh one if it had none.
    pub fn identify(&mut self) -> GameIdentity {
        *self.state.id.get_or_insert_with(GameIdentity::fresh)
    }

    /// The variant being played.
    pub fn rules(&self) -> &P::Rules {
        &self.state.rules
    }

    /// The players, in seat order.
    pub fn players(&self) -> &[Player] {
        &self.state.players
    }

    /// Whether people throw their own dice.
    pub fn real_dice(&self) -> bool {
        self.state.real_dice
    }

    /// Whether players may ask for hints.
    pub fn hints(&self) -> bool {
        self.state.hints
    }

    /// The whole position, secrets included. Show players a [`view`](Self::view) instead.
    pub fn position(&self) -> &P {
        &self.state.position
    }

    /// What `seat` sees; `None` is an onlooker.
    pub fn view(&self, seat: Option<Seat>) -> P::View<'_> {
        self.state.position.view(seat)
    }

    /// Who or what play waits for. It waits for dice only when they are real, and never for a draw.
    pub fn waiting(&self) -> Waiting {
        self.state.position.waiting()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.waiting() == Waiting::Over
    }

    /// The seat and level of the bot that has to decide now.
    pub fn bot_to_act(&self) -> Option<(Seat, Level)> {
        let Waiting::Seat(seat) = self.waiting() else { return None };
        Some((seat, self.players().get(seat)?.bot?))
    }

    /// Every step so far, oldest first.
    pub fn history(&self) -> &[Entry<P>] {
        &self.history
    }

    /// The position where replay begins, and the steps that lead from it to the present one.
    pub fn replay(&self) -> (P, &[Entry<P>]) {
        (self.state.origin.clone(), &self.history[self.state.before_origin..])
    }

    /// Whether replay begins at the start of the game.
    pub fn replays_from_start(&self) -> bool {
        self.state.replays_from_start()
    }

    /// Everything that has happened since replay begins.
    pub fn events(&self) -> Vec<P::Event> {
        self.rewind(self.state.before_origin).1
    }

    /// Chance for a bot or a hint. It depends on the seed and the move, and leaves the dice alone.
    pub fn throwaway(&self) -> Random {
        self.state.generator.throwaway(self.history.len())
    }

    /// What `bot` would do in `seat`. Changes nothing.
    pub fn suggest(&self, seat: Seat, bot: &(impl Bot<P> + ?Sized)) -> Result<P::Action, Refusal> {
        self.check_seat(seat)?;
        bot.choose(&self.view(Some(seat)), &mut self.throwaway()).ok_or(Refusal::NothingToDecide)
    }

    /// Carries out a seat's decision, and the generated chance that follows.
    pub fn act(&mut self, seat: Seat, action: P::Action) -> Outcome<P> {
        self.run(Command::Act { seat, action })
    }

    /// Takes the real dice that were thrown for `seat`.
    pub fn enter_dice(&mut self, seat: Seat, dice: &[Die]) -> Outcome<P> {
        self.run(Command::Dice { seat, dice: dice.to_vec() })
    }

    /// Takes back the seat's last entry and what followed, and returns the events taken back.
    ///
    /// Refused once another person has decided, or generated chance or a computed clue has been
    /// seen. With real dice, any seat can take back anyone's entries, one at a time.
    pub fn undo(&mut self, seat: Seat) -> Outcome<P> {
        self.run(Command::Undo { seat })
    }

    /// Whether [`undo`](Self::undo) would be accepted.
    pub fn can_undo(&self, seat: Seat) -> bool {
        self.undo_point(seat).is_ok()
    }

    /// How many steps are left after `seat` undoes.
    fn undo_point(&self, seat: Seat) -> Result<usize, Refusal> {
        self.check_seat(seat)?;
        let State { sealed, before_origin, real_dice, .. } = self.state;
        match last_entered(&self.history[sealed..]) {
            Ok((index, by)) if by == seat || real_dice => Ok(sealed + index),
            Ok(_) => Err(Refusal::OtherHasDecided),
            Err(_) if sealed > before_origin => Err(Refusal::AlreadyRevealed),
            Err(nothing) => Err(nothing),
        }
    }

    /// The position after `kept` steps, and the events of the steps after those.
    fn rewind(&self, kept: usize) -> (P, Vec<P::Event>) {
        let position = self.position_after(kept);
        let (mut later, mut events) = (position.clone(), Vec::new());
        for step in &self.history[kept..] {
            step.apply(&mut later, &mut events).expect(REPLAYS);
        }
        (position, events)
    }

    fn position_after(&self, kept: usize) -> P {
        let (mut position, steps) = self.replay();
        for step in &steps[..kept - self.state.before_origin] {
            step.apply(&mut position, &mut Discard).expect(REPLAYS);
        }
        position
    }

    /// Refuses a seat that nobody sits in.
    pub fn check_seat(&self, seat: Seat) -> Result<(), Refusal> {
        self.players().get(seat).map(drop).ok_or(Refusal::NoSuchSeat(seat))
    }
}

impl<P: Position> State<P> {
    fn replays_from_start(&self) -> bool {
        let start = P::start(&self.rules, self.players.len());
        self.before_origin == 0 && start.is_ok_and(|start| start == self.origin)
    }
}

fn check_players<P: Position>(players: &[Player]) -> Result<(), Refusal> {
    let mut names = HashSet::new();
    for player in players {
        if !names.insert(player.name.key()) {
            return Err(Refusal::SameName(player.name.clone()));
        }
        if let Some(level) = player.bot.filter(|level| !P::LEVELS.contains(level)) {
            return Err(Refusal::NoSuchLevel(level));
        }
    }
    Ok(())
}
