use std::fmt::Debug;

use rand::Rng;
use serde::{Serialize, de::DeserializeOwned};

use crate::{Die, Level, Reason};

/// A place at the table, counted from 0.
pub type Seat = usize;

/// Plain data that can be compared, sent between threads and saved.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync> Data for T {}

/// Who or what a position needs before play can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// A decision. The rules may let other seats act meanwhile, to withdraw an offer, say.
    Seat(Seat),
    /// Dice, which people type in when they play with real ones.
    Dice {
        /// Whose roll it is.
        seat: Seat,
        /// How many dice are thrown.
        count: usize,
    },
    /// Chance that the program always supplies: a card or a secret.
    Draw,
    /// Nothing: the game has ended.
    Over,
}

impl Waiting {
    /// The seat that has to decide or to throw.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) | Self::Dice { seat, .. } => Some(seat),
            Self::Draw | Self::Over => None,
        }
    }
}

/// Where a position sends its events.
pub trait Sink<E> {
    /// Takes the next event.
    fn emit(&mut self, event: E);
}

impl<E> Sink<E> for Vec<E> {
    fn emit(&mut self, event: E) {
        self.push(event);
    }
}

/// A sink that ignores events, so that the compiler never builds them.
#[derive(Clone, Copy, Debug)]
pub struct Discard;

impl<E> Sink<E> for Discard {
    #[inline(always)]
    fn emit(&mut self, _: E) {}
}

/// The rules of a game, as a state machine.
///
/// A method that returns an error has changed nothing and emitted nothing.
pub trait Position: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The game's identifier in saved games and commands.
    const GAME: &'static str;
    /// The game's bots, weakest first.
    const LEVELS: &'static [Level];

    /// The variant being played.
    type Rules: Data + Default;
    /// A seat's decision.
    type Action: Data;
    /// How the dice fell, or what was drawn.
    type Chance: Data;
    /// Something that happened. Events are public: none holds a secret.
    type Event: Clone + Debug + PartialEq + Serialize + Send + Sync;
    /// Why something was refused.
    type Error: Reason + Clone + PartialEq + Send + Sync + 'static;
    /// The position as it is saved, unchecked and without the rules.
    type Snapshot: Data;
    /// What one seat may know and do.
    type View<'a>: Serialize;

    /// The position in which a game of this many seats begins.
    fn start(rules: &Self::Rules, seats: usize) -> Result<Self, Self::Error>;

    /// The one door from saved data to a position: checks every invariant.
    fn restore(
        rules: &Self::Rules,
        seats: usize,
        snapshot: &Self::Snapshot,
    ) -> Result<Self, Self::Error>;

    /// The position as it is saved.
    fn snapshot(&self) -> Self::Snapshot;

    /// Who or what play waits for.
    fn waiting(&self) -> Waiting;

    /// What `seat` sees; `None` is an onlooker.
    fn view(&self, seat: Option<Seat>) -> Self::View<'_>;

    /// Carries out a seat's decision.
    fn act(
        &mut self,
        seat: Seat,
        action: &Self::Action,
        events: &mut impl Sink<Self::Event>,
    ) -> Result<(), Self::Error>;

    /// Picks at random the chance that play waits for, if it waits for any.
    fn sample(&self, random: &mut impl Rng) -> Option<Self::Chance>;

    /// Takes the chance that play waits for.
    fn resolve(
        &mut self,
        chance: &Self::Chance,
        events: &mut impl Sink<Self::Event>,
    ) -> Result<(), Self::Error>;

    /// Real dice as this game's chance; `None` if the game has no such throw.
    fn thrown(dice: &[Die]) -> Option<Self::Chance>;

    /// Whether the action reports on real dice, and so would be cheating with generated ones.
    fn needs_real_dice(_action: &Self::Action) -> bool {
        false
    }

    /// Whether the position holds something that a seat may not know. A seat that acts while
    /// it does may learn of it, so such an action can't be undone.
    fn has_secret(&self) -> bool {
        false
    }
}
