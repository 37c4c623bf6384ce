//! Counts of simulated games. They are whole numbers, so the order of adding doesn't matter.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{Category, Rules};

/// What many solitaire games scored. Rates are from 0 to 1. With no games, all is 0.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Simulation {
    /// How many games were played.
    pub games: u64,
    /// The mean score.
    pub mean: f64,
    /// The standard deviation of the scores.
    pub std_dev: f64,
    /// The lowest score.
    pub min: u16,
    /// The lowest score that half the games don't exceed.
    pub median: u16,
    /// The highest score.
    pub max: u16,
    /// The share of games that earned the bonus.
    pub bonus_rate: f64,
    /// The share of games that scored a yatzy.
    pub yatzy_rate: f64,
    /// How each box fared.
    pub boxes: BTreeMap<Category, BoxResult>,
    /// How many games ended on each score.
    pub histogram: BTreeMap<u16, u64>,
}

/// How one box fared in a simulation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BoxResult {
    /// Its mean score.
    pub mean: f64,
    /// The share of games in which it got 0.
    pub zero_rate: f64,
}

#[derive(Default)]
pub struct Tally {
    /// By box.
    points: [u64; Category::COUNT],
    zeros: [u64; Category::COUNT],
    bonuses: u64,
    /// By final score.
    games: Vec<u64>,
}

impl Tally {
    #[inline(always)]
    pub fn add_box(&mut self, category: Category, score: u16) {
        self.points[category as usize] += u64::from(score);
        self.zeros[category as usize] += u64::from(score == 0);
    }

    pub fn add_game(&mut self, total: u16, bonus: bool) {
        let total = usize::from(total);
        self.games.resize(self.games.len().max(total + 1), 0);
        self.games[total] += 1;
        self.bonuses += u64::from(bonus);
    }

    pub fn merge(mut self, other: Self) -> Self {
        let add = |to: &mut [u64], from: &[u64]| to.iter_mut().zip(from).for_each(|(a, b)| *a += b);
        self.games.resize(self.games.len().max(other.games.len()), 0);
        add(&mut self.games, &other.games);
        add(&mut self.points, &other.points);
        add(&mut self.zeros, &other.zeros);
        self.bonuses += other.bonuses;
        self
    }

    pub fn summary(self, rules: Rules) -> Simulation {
        let histogram: BTreeMap<u16, u64> = (0..).zip(self.games).filter(|bar| bar.1 > 0).collect();
        let games: u64 = histogram.values().sum();
        let per_game = |count: u64| count as f64 / games.max(1) as f64;
        let mean_of = |f: &dyn Fn(f64) -> f64| {
            histogram.iter().fold(0.0, |sum, (&score, &n)| sum + f(score.into()) * per_game(n))
        };
        let mean = mean_of(&|score| score);
        let mut seen = 0;
        let median = histogram.iter().find(|&(_, count)| {
            seen += count;
            2 * seen >= games
        });
        let result = |category: Category| {
            let (points, zeros) = (self.points[category as usize], self.zeros[category as usize]);
            (category, BoxResult { mean: per_game(points), zero_rate: per_game(zeros) })
        };
        let score = |bar: Option<(&u16, &u64)>| bar.map_or(0, |(&score, _)| score);
        Simulation {
            games,
            mean,
            std_dev: mean_of(&|score| (score - mean) * (score - mean)).sqrt(),
            min: score(histogram.first_key_value()),
            median: score(median),
            max: score(histogram.last_key_value()),
            bonus_rate: per_game(self.bonuses),
            yatzy_rate: per_game(games - self.zeros[Category::Yatzy as usize]),
            boxes: rules.categories().iter().map(result).collect(),
            histogram,
        }
    }
}
