use serde::Serialize;

use super::{Simulation, Tally};
use crate::playout::WHOLE_WIN;
use crate::{Field, Group, Money, Rules, Strategy};

/// The most bars in the histogram of lengths.
const BARS: u32 = 15;

/// What came of a [`Simulation`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// How many games were played.
    pub games: u64,
    /// How many of them reached the round limit, and went to the richest.
    pub unfinished: u64,
    /// How many turns were taken, each with its extra rolls.
    pub player_turns: u64,
    /// The rules played by, round limit included.
    pub rules: Rules,
    /// The bots, in the order given.
    pub bots: Vec<Strategy>,
    /// Games won by each bot, in that order. Tied winners split one win.
    pub wins: Vec<f64>,
    /// The same as shares of the games.
    pub bot_shares: Vec<Share>,
    /// The share of the games won from each seat.
    pub seat_shares: Vec<Share>,
    /// The round by which half of the games had ended, if so many did.
    pub median_rounds: Option<u32>,
    /// The finished games, by the round in which they ended.
    pub lengths: Vec<Lengths>,
    /// What each group cost and earned.
    pub groups: Vec<GroupEarnings>,
}

/// A share of the games, with Wilson's 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Share {
    /// From 0 to 1.
    pub share: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

/// One bar of the histogram of lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Lengths {
    /// The first round that it covers.
    pub from: u32,
    /// The last.
    pub to: u32,
    /// How many games ended in those rounds.
    pub games: u64,
}

/// A group's account for an average game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct GroupEarnings {
    /// Which group.
    pub group: Group,
    /// Rent paid in full.
    pub rent: f64,
    /// Paid to the bank for its deeds and buildings, less what buildings were sold for.
    pub invested: f64,
}

impl Report {
    pub(super) fn new(simulation: &Simulation, rules: Rules, tally: &Tally) -> Self {
        let (games, seats) = (simulation.games, simulation.bots.len());
        let wins = |parts: &[u64]| -> Vec<_> {
            parts[..seats].iter().map(|&parts| parts as f64 / WHOLE_WIN as f64).collect()
        };
        let shares =
            |parts: &[u64]| wins(parts).into_iter().map(|won| Share::of(won, games)).collect();
        let per_game = |group: Group, sums: &[Money; Field::COUNT]| {
            let total: Money = group.fields().iter().map(|field| sums[field.index()]).sum();
            total as f64 / games.max(1) as f64
        };
        let earnings = |group| GroupEarnings {
            group,
            rent: per_game(group, &tally.rent),
            invested: per_game(group, &tally.invested),
        };
        let mut ended = 0;
        let median = tally.endings.iter().find(|&(_, more)| {
            ended += more;
            2 * ended >= games
        });
        Self {
            games,
            unfinished: games - tally.endings.values().sum::<u64>(),
            player_turns: tally.turns,
            rules,
            bots: simulation.bots.clone(),
            wins: wins(&tally.wins_by_bot),
            bot_shares: shares(&tally.wins_by_bot),
            seat_shares: shares(&tally.wins_by_seat),
            median_rounds: median.map(|(&round, _)| round),
            lengths: lengths(tally, rules),
            groups: Group::ALL.map(earnings).into(),
        }
    }
}

/// Bars of a round width, up to the longest game that ended.
fn lengths(tally: &Tally, rules: Rules) -> Vec<Lengths> {
    let longest = tally.endings.last_key_value().map_or(0, |(&round, _)| round);
    let mut widths = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    let width = widths.find(|width| width * BARS >= longest).expect("rounds are limited");
    let bar = |from: u32| {
        let to = (from + width - 1).min(rules.max_rounds().unwrap_or(u32::MAX));
        Lengths { from, to, games: tally.endings.range(from..=to).map(|(_, games)| games).sum() }
    };
    (1..=longest).step_by(width as usize).map(bar).collect()
}

impl Share {
    fn of(won: f64, games: u64) -> Self {
        const Z: f64 = 1.96;
        let games = games as f64;
        let share = won / games.max(1.0);
        let centre = (won + Z * Z / 2.0) / (games + Z * Z);
        let radius = Z * (won * (1.0 - share) + Z * Z / 4.0).sqrt() / (games + Z * Z);
        Self { share, low: (centre - radius).max(0.0), high: (centre + radius).min(1.0) }
    }
}
