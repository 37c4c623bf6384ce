//! Who leads, among those who take turns in a role.

use spillebord_core::{Name, Player, Seat};
use spillebord_text::{Language, Say, t};

use crate::{Hosted, Owner, Record, Sight, seating};

/// How the players at a table compare. It says who leads this series.
#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    /// Over this game and the rematches that led to it, the best first.
    pub series: Vec<Side>,
    /// Over all games under these rules; empty if there are no others.
    pub all_time: Vec<Side>,
}

/// One player's figures in a [`Contest`].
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
    /// From the records of the series and of all time, each with the best mean first.
    pub fn of<P: Hosted>(table: &Sight<P>, [series, all_time]: [Vec<Record<P::Rules>>; 2]) -> Self {
        let players: Vec<Player> =
            seating::swapped::<P>(table.players()).into_iter().rev().collect();
        let side = |record: &Record<P::Rules>| {
            let seat = players.iter().position(|player| Owner::of(player) == record.owner)?;
            let (name, &Record { games, mean, .. }) = (players[seat].name.clone(), record);
            (record.rules == *table.rules()).then_some(Side { seat, name, games, mean })
        };
        let [series, mut all_time] =
            [series, all_time].map(|records| records.iter().filter_map(side).collect::<Vec<_>>());
        if all_time.iter().all(|side| series.contains(side)) {
            all_time.clear();
        }
        Self { series, all_time }
    }
}

impl Say for Contest {
    fn say(&self, lang: Language) -> String {
        match &self.series[..] {
            [] => String::new(),
            [_] => t!(lang, "contest-swap-to-compare"),
            [first, second, ..] if first.mean == second.mean => t!(lang, "contest-level"),
            [first, ..] => t!(lang, "contest-leads", name = first.name),
        }
    }
}
