//! Reading results.

use rusqlite::Row;
use spillebord_core::RuleSet;
use spillebord_host::{Contest, GameResult, Hosted, Owner, Record, Score, Sight, Tally};

use crate::{GameId, Store, StoreError};

/// Which games a question or a change is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Every one.
    All,
    /// Those that this device has hosted or sat at.
    SatAt(String),
    /// Those that this device hosts.
    HostedBy(String),
    /// A run of rematches, as [`Autosave::series`](crate::Autosave::series) gives it.
    Series(String),
}

impl Scope {
    /// The condition that `game` is one of them, and the value of the `?1` in it.
    pub(crate) fn has(&self, game: &str) -> (String, Option<&str>) {
        const ROOMS: &str = "SELECT game FROM bookmarks JOIN rooms USING (link) WHERE device = ?1";
        const HOSTS: &str = "iif(json_valid(seating), seating, '{}') ->> 'host' = ?1";
        match self {
            Self::All => ("?1 IS NULL".to_owned(), None),
            Self::SatAt(device) => (format!("{game} IN ({ROOMS})"), Some(device)),
            Self::HostedBy(device) => (format!("{game} IN ({ROOMS} AND {HOSTS})"), Some(device)),
            Self::Series(first) => {
                (format!("{game} IN (SELECT id FROM games WHERE series = ?1)"), Some(first))
            }
        }
    }
}

/// What [`result`] reads, after the date.
pub(crate) const RESULT: &str = "game, finished, place, score, hinted, cut, points_lost";
pub(crate) const DATE: &str = "date(finished, 'unixepoch', 'localtime')";

pub(crate) fn result(row: &Row) -> Result<GameResult, StoreError> {
    let (date, game, finished, place, score, hinted, cut, points_lost): (
        _,
        _,
        _,
        _,
        _,
        _,
        Option<String>,
        _,
    ) = row.try_into()?;
    let cut = cut.and_then(|cut| cut.parse().ok());
    Ok(GameResult { game, finished, date, place, score, hinted, cut, points_lost })
}

impl Store {
    /// Every player's figures in a game, by rules, with the best mean first. Those who gave no
    /// name count only within a series.
    pub fn records<P: Hosted>(&self, scope: &Scope) -> Result<Vec<Record<P::Rules>>, StoreError> {
        let (in_scope, of) = scope.has("game");
        let sql = format!(
            "SELECT '', {RESULT}, name, rules, player FROM results WHERE {in_scope} AND kind = ?2"
        );
        let mut groups = std::collections::BTreeMap::<_, Vec<_>>::new();
        self.query(&sql, (of, P::GAME), |row| {
            let (rules, owner): (String, _) = (row.get(9)?, Owner(row.get(10)?));
            groups
                .entry((rules.len(), rules, owner))
                .or_default()
                .push((row.get(8)?, result(row)?));
            Ok(())
        })?;
        groups.retain(|(_, _, owner), _| !owner.is_unnamed() || matches!(scope, Scope::Series(_)));
        let record = |((_, rules, owner), results): ((_, String, _), Vec<_>)| {
            Some(Tally(&results).record::<P>(serde_json::from_str(&rules).ok()?, owner))
        };
        let mut records: Vec<_> = groups.into_iter().filter_map(record).collect();
        let sign = if P::LOWER_IS_BETTER { 1.0 } else { -1.0 };
        for same_rules in records.chunk_by_mut(|a, b| a.rules == b.rules) {
            same_rules.sort_by(|a, b| (sign * a.mean).total_cmp(&(sign * b.mean)));
        }
        Ok(records)
    }

    /// The latest games behind a record, oldest first.
    pub fn history<P: Hosted>(
        &self,
        scope: &Scope,
        record: &Record<P::Rules>,
        at_most: u32,
    ) -> Result<Vec<GameResult>, StoreError> {
        let (in_scope, of) = scope.has("game");
        let sql = format!(
            "SELECT {DATE}, {RESULT} FROM (
                SELECT * FROM results WHERE {in_scope} AND kind = ?2 AND rules = ?3 AND player = ?4
                ORDER BY finished DESC, id DESC LIMIT ?5
            ) ORDER BY finished, id"
        );
        self.query(&sql, (of, P::GAME, record.rules.key(), &record.owner.0, at_most), result)
    }

    /// How the players at a table compare, in its `series` and in all games within `scope`.
    pub fn contest<P: Hosted>(
        &self,
        table: &Sight<P>,
        series: &Scope,
        scope: &Scope,
    ) -> Result<Contest, StoreError> {
        Ok(Contest::of(table, [self.records::<P>(series)?, self.records::<P>(scope)?]))
    }

    /// What a stored game counted for, the best first.
    pub fn scores(&self, game: GameId) -> Result<Vec<Score>, StoreError> {
        let sql = format!(
            "SELECT '', {RESULT}, seat FROM results WHERE game = ? ORDER BY score DESC, place, seat"
        );
        self.query(&sql, [game], |row| {
            let GameResult { place, score, cut, .. } = result(row)?;
            Ok(Score {
                seat: row.get::<_, u8>(8)?.into(),
                place: place.map(|place| place as usize),
                score,
                cut,
            })
        })
    }
}
