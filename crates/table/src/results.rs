//! Results of finished games, and the records made from them.

use rusqlite::Transaction;
use serde::Serialize;
use spillebord_core::{Change, Level, Player, Seat};

use crate::{GameId, Hosted, Score, Store, StoreError};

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
    #[serde(skip)]
    key: (String, String),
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
        self.key.1 == identity(player)
    }
}

impl Store {
    /// Every player's figures in a game, by rules, with the best mean first.
    pub fn records<P: Hosted>(&self) -> Result<Vec<Record<P::Rules>>, StoreError> {
        let sql = "SELECT rules, player, max(name), bot, count(*), count(*) FILTER (WHERE place = 1),
                sum(hinted), avg(score), max(?1 * score), max(?1 * score) FILTER (WHERE NOT hinted),
                avg(points_lost)
            FROM results WHERE kind = ?2 GROUP BY rules, player ORDER BY rules, avg(?1 * score) DESC";
        let sign = if P::LOWER_IS_BETTER { -1 } else { 1 };
        self.query(sql, (sign, P::GAME), |row| {
            let key: (String, String) = (row.get(0)?, row.get(1)?);
            let (best, best_unaided): (i64, Option<i64>) = (row.get(8)?, row.get(9)?);
            Ok(Record {
                rules: serde_json::from_str(&key.0)?,
                name: row.get(2)?,
                bot: row.get::<_, Option<String>>(3)?.and_then(|level| level.parse().ok()),
                games: row.get(4)?,
                wins: row.get(5)?,
                hinted_games: row.get(6)?,
                mean: row.get(7)?,
                best: sign * best,
                best_hinted: best_unaided != Some(best),
                mean_points_lost: row.get(10)?,
                key,
            })
        })
    }

    /// What a stored game counted for, the winner first.
    pub fn scores(&self, game: GameId) -> Result<Vec<Score>, StoreError> {
        let sql = "SELECT seat, place, score FROM results WHERE game = ? ORDER BY place, seat";
        self.query(sql, [game], |row| {
            let (seat, place, score): (u8, Option<u8>, _) = row.try_into()?;
            Ok(Score { seat: seat.into(), place: place.map(usize::from), score })
        })
    }

    /// The latest games behind a record, oldest first.
    pub fn history<P: Hosted>(
        &self,
        record: &Record<P::Rules>,
        at_most: u32,
    ) -> Result<Vec<GameResult>, StoreError> {
        let sql =
            "SELECT date(finished, 'unixepoch', 'localtime'), place, score, hinted, points_lost
            FROM results WHERE kind = ? AND rules = ? AND player = ? ORDER BY id DESC LIMIT ?";
        let mut results =
            self.query(sql, (P::GAME, &record.key.0, &record.key.1, at_most), |row| {
                let (date, place, score, hinted, points_lost) = row.try_into()?;
                Ok(GameResult { date, place, score, hinted, points_lost })
            })?;
        results.reverse();
        Ok(results)
    }
}

/// No name holds a line break, so no person is taken for a bot.
fn identity(player: &Player) -> String {
    player.bot.map_or_else(|| player.name.key(), |level| format!("\n{level}"))
}

pub(crate) fn record<P: Hosted>(
    to: &Transaction,
    game: GameId,
    ending: &Change<P>,
) -> Result<(), StoreError> {
    let rules = serde_json::to_string(&ending.head().rules)?;
    let mut insert = to.prepare_cached(
        "INSERT INTO results (game, seat, kind, rules, name, player, bot, hinted, place, score)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    for Score { seat, place, score } in ending.position().scores() {
        let player = &ending.players()[seat];
        let (name, bot) = (player.name.as_str(), player.bot.map(<&str>::from));
        let (seat, place) = (seat as i64, place.map(|place| place as i64));
        let who = identity(player);
        insert.execute((
            game,
            seat,
            P::GAME,
            &rules,
            name,
            who,
            bot,
            player.hinted,
            place,
            score,
        ))?;
    }
    Ok(())
}

pub(crate) fn withdraw(from: &Transaction, game: GameId) -> Result<(), StoreError> {
    from.execute("DELETE FROM results WHERE game = ?", [game])?;
    Ok(())
}

pub(crate) fn set_points_lost(
    to: &Transaction,
    game: GameId,
    seat: Seat,
    points: f64,
) -> Result<(), StoreError> {
    let sql = "UPDATE results SET points_lost = ? WHERE game = ? AND seat = ?";
    to.execute(sql, (points, game, seat as i64))?;
    Ok(())
}
