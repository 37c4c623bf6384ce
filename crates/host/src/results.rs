//! What a finished game counts for, and for whom.

use serde::Serialize;
use spillebord_core::{Level, Name, Player, Seat, Standing};
use spillebord_text::{Language, Say, t};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::seating::is_unnamed;

/// What a finished game gives a seat in the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// Whose it is.
    pub seat: Seat,
    /// From 1; `None` where nobody competes for it.
    pub place: Option<usize>,
    /// Points, kroner or guesses.
    pub score: i64,
    /// How the game was cut short, if it was.
    pub cut: Option<Cut>,
}

/// How a game ended before it was played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cut {
    /// The table agreed to stop.
    Stopped,
    /// The breaker gave up.
    GaveUp,
    /// The breaker had no guess left.
    OutOfGuesses,
}

impl Cut {
    /// Whether the score is only a penalty for the mean, and nothing that anyone reached.
    pub fn is_penalty(self) -> bool {
        self != Self::Stopped
    }
}

impl Say for Cut {
    fn say(&self, lang: Language) -> String {
        t!(lang, "cut-" + *self)
    }
}

impl Score {
    pub(crate) fn of_standings(standings: &[Standing]) -> Vec<Self> {
        let score = |&Standing { seat, place, score }| Self {
            seat,
            place: (standings.len() > 1).then_some(place),
            score,
            cut: None,
        };
        standings.iter().map(score).collect()
    }
}

/// Whom results count for: a person by name in any letter case, or all bots of a level.
///
/// It is stored as its text. No name holds a line break or a tab, so those set the others apart.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Owner(pub String);

impl Owner {
    /// Whose seat it is, whoever moves it for the moment.
    pub fn of(player: &Player) -> Self {
        player
            .owner()
            .map_or_else(|| Self::person(&player.name), |level| Self(format!("\n{level}")))
    }

    /// The person who has this name.
    pub fn person(name: &Name) -> Self {
        Self(if is_unnamed(name) { format!("\t{}", name.key()) } else { name.key() })
    }

    /// Whether it is anyone who didn't give a name. Those build no history.
    pub fn is_unnamed(&self) -> bool {
        self.0.starts_with('\t')
    }

    /// The level, if it is a bot.
    pub fn bot(&self) -> Option<Level> {
        self.0.strip_prefix('\n')?.parse().ok()
    }
}

/// Whether a player's result is marked. A game whose history doesn't replay could be anything.
pub fn is_helped(player: &Player, replays_from_start: bool) -> bool {
    player.hinted || !replays_from_start
}
