//! What the host needs to know about a game besides its rules.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::Serialize;
use spillebord_core::{Level, Match, MatchError, Player, Position, Random, Seat};
use spillebord_text::{Language, Words};

use crate::{Kind, Score, Solvers, Stance};

/// Why a game, or its table, refused something.
pub type Refused<P> = MatchError<<P as Position>::Error>;

/// A game that a table can host.
pub trait Hosted: Words {
    /// Which game it is.
    const KIND: Kind;
    /// How many can play.
    const SEATS: RangeInclusive<usize>;
    /// How many seats set-up begins with.
    const USUAL_SEATS: usize = 2;
    /// Whether it can be played with real dice.
    const HAS_DICE: bool = true;
    /// Whether the seats have roles, which a rematch may swap.
    const HAS_ROLES: bool = false;
    /// Whether the record is the lowest score.
    const LOWER_IS_BETTER: bool = false;
    /// The seat that the game keeps a secret from, if it has one.
    const SEEKER: Option<Seat> = None;

    /// A reason that a bot gives aloud.
    type Why: Clone + Debug + PartialEq + Send + Sync;
    /// What the coach would do, and why.
    type Hint;
    /// A game, as the coach sees it afterwards.
    type Review: Serialize;

    /// The level of the bot with this untranslated name.
    fn level(name: &str) -> Option<Level> {
        name.parse().ok()
    }

    /// Whether a bot of this level, or the coach, can go on without a long wait for a solver.
    /// If not, the solver is asked to get ready.
    fn is_ready(_level: Option<Level>, _rules: &Self::Rules, _solvers: &Solvers) -> bool {
        true
    }

    /// What a bot would do in the seat whose view this is. May wait for a solver.
    fn decide(
        level: Level,
        view: &Self::View<'_>,
        random: &mut Random,
        solvers: &Solvers,
    ) -> Option<(Self::Action, Option<Self::Why>)>;

    /// What the bot in `seat` says, in words.
    fn remark(lang: Language, seat: Seat, why: &Self::Why, players: &[Player]) -> String;

    /// A hint for the seat whose view this is. May wait for a solver, unless it is refused.
    fn hint(
        view: &Self::View<'_>,
        random: &mut Random,
        solvers: &Solvers,
    ) -> Result<Self::Hint, Refused<Self>>;

    /// The review, which holds no secret. May wait for a solver, unless it is refused.
    fn review(game: &Match<Self>, solvers: &Solvers) -> Result<Self::Review, Self::Error>;

    /// The same, or `None` if it takes long and is no longer wanted.
    fn review_while(
        game: &Match<Self>,
        solvers: &Solvers,
        _is_wanted: &dyn Fn() -> bool,
    ) -> Option<Result<Self::Review, Self::Error>> {
        Some(Self::review(game, solvers))
    }

    /// Whether a seat is still in the game.
    fn is_playing(&self, _seat: Seat) -> bool {
        true
    }

    /// What an action says about ending early, if anything.
    fn stance(_action: &Self::Action) -> Option<Stance> {
        None
    }

    /// Whether the [`SEEKER`](Self::SEEKER) has learned something from these events, which have
    /// been taken back one after the other.
    fn gives_away(_undone: &[Self::Event]) -> bool {
        false
    }

    /// What this finished position counts for, with these players at the end.
    fn scores(&self, players: &[Player]) -> Vec<Score>;

    /// What a seat's mistakes cost in a finished game, where that is known. May wait for a solver.
    fn points_lost(_game: &Match<Self>, _seat: Seat, _solvers: &Solvers) -> Option<f64> {
        None
    }
}
