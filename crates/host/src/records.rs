//! Averages and records, made from results.

use std::cmp::Reverse;

use serde::Serialize;
use spillebord_core::Level;

use crate::{Cut, Hosted, Owner};

/// How one game went for one player.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GameResult {
    /// The game's number in the store.
    pub game: i64,
    /// When it ended, in seconds since 1970.
    #[serde(skip)]
    pub finished: i64,
    /// The local date, as `2027-01-03`, where it is shown.
    pub date: String,
    /// From 1; `None` where nobody competed for it.
    pub place: Option<u32>,
    /// Points, kroner or guesses.
    pub score: i64,
    /// Whether the player had help.
    pub hinted: bool,
    /// How the game was cut short, if it was.
    pub cut: Option<Cut>,
    /// What the player's mistakes cost, where that is known.
    pub points_lost: Option<f64>,
}

/// One player's figures under one set of rules.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Record<R> {
    /// The variant played.
    pub rules: R,
    /// Whom the figures are of.
    #[serde(skip)]
    pub owner: Owner,
    /// The name as it is most often written.
    pub name: String,
    /// The level, if the player is a bot.
    pub bot: Option<Level>,
    /// Finished games.
    pub games: u32,
    /// First places against opponents, shared ones included.
    pub wins: u32,
    /// Games played with help.
    pub hinted_games: u32,
    /// Games that were stopped early.
    pub stopped_games: u32,
    /// The mean score.
    pub mean: f64,
    /// The best score; `None` if every one is a penalty.
    pub best: Option<i64>,
    /// Whether the best score was reached only with help.
    pub best_hinted: bool,
    /// Whether it was reached only in a game that was stopped.
    pub best_stopped: bool,
    /// What mistakes cost per game, where that is known.
    pub mean_points_lost: Option<f64>,
    #[serde(skip)]
    merit: Option<Merit>,
}

/// What makes one result a better record than another. A tie leaves it with the earlier.
type Merit = (i64, Reverse<(bool, bool, i64, i64)>);

/// A result under the name that it was reached by.
pub type Entrant = (String, GameResult);

/// One player's results under one set of rules, in any order.
pub struct Tally<'a>(pub &'a [Entrant]);

impl Tally<'_> {
    /// What they add up to.
    pub fn record<P: Hosted>(&self, rules: P::Rules, owner: Owner) -> Record<P::Rules> {
        let games = || self.0.iter().map(|(_, game)| game);
        let count =
            |fits: fn(&GameResult) -> bool| games().filter(|game| fits(game)).count() as u32;
        let reached = games().filter(|game| !game.cut.is_some_and(Cut::is_penalty));
        let best = reached.max_by_key(|game| merit::<P>(game));
        Record {
            rules,
            name: usual_spelling(self.0.iter().map(|(name, _)| name.as_str())).to_owned(),
            bot: owner.bot(),
            owner,
            games: count(|_| true),
            wins: count(|game| game.place == Some(1)),
            hinted_games: count(|game| game.hinted),
            stopped_games: count(|game| game.cut == Some(Cut::Stopped)),
            mean: mean(games().map(|game| game.score as f64)).unwrap_or_default(),
            best: best.map(|game| game.score),
            best_hinted: best.is_some_and(|game| game.hinted),
            best_stopped: best.is_some_and(|game| game.cut.is_some()),
            mean_points_lost: mean(games().filter_map(|game| game.points_lost)),
            merit: best.map(merit::<P>),
        }
    }
}

/// Whose the best score of all is. A bot holds it only until a person has one.
pub fn record_holder<R>(records: &[Record<R>]) -> Option<&Record<R>> {
    let reached = records.iter().filter(|record| record.best.is_some());
    reached.max_by_key(|record| (record.bot.is_none(), record.merit))
}

fn merit<P: Hosted>(game: &GameResult) -> Merit {
    let score = if P::LOWER_IS_BETTER { -game.score } else { game.score };
    (score, Reverse((game.hinted, game.cut.is_some(), game.finished, game.game)))
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// The commonest spelling of a name; among equals, one with both capitals and small letters.
pub fn usual_spelling<'a>(names: impl Iterator<Item = &'a str>) -> &'a str {
    let mut names: Vec<_> = names.collect();
    names.sort_unstable();
    let is_mixed =
        |name: &str| name.contains(char::is_uppercase) && name.contains(char::is_lowercase);
    let commonest =
        names.chunk_by(|a, b| a == b).rev().max_by_key(|same| (same.len(), is_mixed(same[0])));
    commonest.map_or("", |same| same[0])
}
