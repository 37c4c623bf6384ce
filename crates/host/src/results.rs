//! What finished games count for, for whom, and who leads.

use serde::Serialize;
use spillebord_core::{Level, Name, Player, Seat, Standing};
use spillebord_text::{Language, Say, t};

use crate::{Hosted, Sight, seating};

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

/// One player's figures under one set of rules. All bots of a level count as one player.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Record<R> {
    /// The variant played.
    pub rules: R,
    /// The player's name.
    pub name: String,
    /// The level, if the player is a bot.
    pub bot: Option<Level>,
    /// Finished games.
    pub games: u32,
    /// First places against opponents, shared ones included.
    pub wins: u32,
    /// Games played with hints.
    pub hinted_games: u32,
    /// The mean score.
    pub mean: f64,
    /// The best score.
    pub best: i64,
    /// Whether the best score was reached only with hints.
    pub best_hinted: bool,
    /// What mistakes cost per game, where that is known.
    pub mean_points_lost: Option<f64>,
    /// Whom the figures are of, as [`identity`] gives it.
    #[serde(skip)]
    pub player: String,
}

/// How one game went for one player.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GameResult {
    /// The local date, as `2027-01-03`.
    pub date: String,
    /// From 1; `None` where nobody competed for it.
    pub place: Option<u32>,
    /// Points, kroner or guesses.
    pub score: i64,
    /// Whether the player had hints.
    pub hinted: bool,
    /// What the player's mistakes cost, where that is known.
    pub points_lost: Option<f64>,
}

impl<R> Record<R> {
    /// Whether these are the figures of this player.
    pub fn is_of(&self, player: &Player) -> bool {
        self.player == identity(player)
    }
}

/// Whom a seat's result counts for. No name holds a line break, so no person is taken for a bot.
pub fn identity(player: &Player) -> String {
    player.bot.map_or_else(|| player.name.key(), |level| format!("\n{level}"))
}

/// How those who take turns in a role compare. It says who leads.
#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    /// Those who have a result, the best first.
    pub sides: Vec<Side>,
}

/// One side of a [`Contest`].
#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    /// Its seat; a lone player's opponent has the next one.
    pub seat: Seat,
    /// Its name at this table.
    pub name: Name,
    /// How many results it has.
    pub games: u32,
    /// Its mean score.
    pub mean: f64,
}

impl Contest {
    /// Between the players at a table, by those `records` that are of its rules.
    pub fn of<P: Hosted>(table: &Sight<P>, records: &[Record<P::Rules>]) -> Self {
        let players = seating::swapped::<P>(table.players()).into_iter().rev().enumerate();
        let side = |(seat, player): (Seat, Player)| {
            let is_theirs =
                |record: &&Record<_>| record.rules == *table.rules() && record.is_of(&player);
            let &Record { games, mean, .. } = records.iter().find(is_theirs)?;
            Some(Side { seat, name: player.name, games, mean })
        };
        let mut sides: Vec<_> = players.filter_map(side).collect();
        sides.sort_by(|a, b| a.mean.total_cmp(&b.mean));
        if !P::LOWER_IS_BETTER {
            sides.reverse();
        }
        Self { sides }
    }
}

impl Say for Contest {
    fn say(&self, lang: Language) -> String {
        match &self.sides[..] {
            [first, second, ..] if first.mean == second.mean => t!(lang, "contest-level"),
            [first, _, ..] => t!(lang, "contest-leads", name = first.name),
            _ => t!(lang, "contest-swap-to-compare"),
        }
    }
}
