//! The three games, as the front ends meet them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use spillebord_core::{Bot, Level, Match, Refusal, Seat, Standing};
use spillebord_text::{Language, Say, Words, t};
use strum::{Display, EnumString, IntoStaticStr};

use crate::Solvers;

/// Which game.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Kind {
    Yatzy,
    Matador,
    Mastermind,
}

impl Kind {
    /// Every game, in the order in which they are offered.
    pub const ALL: [Self; 3] = [Self::Yatzy, Self::Matador, Self::Mastermind];
}

impl Say for Kind {
    fn say(&self, lang: Language) -> String {
        t!(lang, "title-" + *self)
    }
}

/// Runs generic code for a [`Kind`]: `with_game!(kind, P => play::<P>())`.
#[macro_export]
macro_rules! with_game {
    ($kind:expr, $game:ident => $body:expr) => {
        match $kind {
            $crate::Kind::Yatzy => {
                type $game = ::spillebord_yatzy::Position;
                $body
            }
            $crate::Kind::Matador => {
                type $game = ::spillebord_matador::Position;
                $body
            }
            $crate::Kind::Mastermind => {
                type $game = ::spillebord_mastermind::Position;
                $body
            }
        }
    };
}

/// What a finished game gives a seat in the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// Whose it is.
    pub seat: Seat,
    /// From 1; `None` where nobody competes for it.
    pub place: Option<usize>,
    /// Points, kroner or guesses.
    pub score: i64,
}

impl Score {
    pub(crate) fn of_standings(standings: &[Standing]) -> Vec<Self> {
        let score = |&Standing { seat, place, score }| Self {
            seat,
            place: (standings.len() > 1).then_some(place),
            score,
        };
        standings.iter().map(score).collect()
    }
}

/// A game that a table can host.
pub trait Hosted: Words {
    /// Which game it is.
    const KIND: Kind;
    /// How many can play.
    const SEATS: RangeInclusive<usize>;
    /// Whether the record is the lowest score.
    const LOWER_IS_BETTER: bool = false;

    /// The bot of one of the game's levels. May wait for a solver.
    fn bot(level: Level, rules: &Self::Rules, solvers: &Solvers) -> Box<dyn Bot<Self>>;

    /// What this finished position counts for.
    fn scores(&self) -> Vec<Score>;

    /// What a seat's mistakes cost in a finished game, where that is known. May wait for a solver.
    fn points_lost(_game: &Match<Self>, _seat: Seat, _solvers: &Solvers) -> Option<f64> {
        None
    }

    /// What a bot of this level would do in `seat`. May wait for a solver.
    fn suggest(
        game: &Match<Self>,
        seat: Seat,
        level: Level,
        solvers: &Solvers,
    ) -> Result<Self::Action, Refusal> {
        if !Self::LEVELS.contains(&level) {
            return Err(Refusal::NoSuchLevel(level));
        }
        game.suggest(seat, &*Self::bot(level, game.rules(), solvers))
    }
}
