//! Results of finished games, and the records made from them.

use rusqlite::Transaction;
use spillebord_core::{Change, RuleSet, Seat};
use spillebord_host::{GameResult, Hosted, Record, Score, identity};

use crate::{GameId, Store, StoreError};

impl Store {
    /// Every player's figures in a game, by rules, with the best mean first.
    pub fn records<P: Hosted>(&self) -> Result<Vec<Record<P::Rules>>, StoreError> {
        let sql = "SELECT rules, player, max(name), bot, count(*), count(*) FILTER (WHERE place = 1),
                sum(hinted), avg(score), max(?1 * score), max(?1 * score) FILTER (WHERE NOT hinted),
                avg(points_lost)
            FROM results WHERE kind = ?2 GROUP BY rules, player ORDER BY length(rules), rules, avg(?1 * score) DESC";
        let sign = if P::LOWER_IS_BETTER { -1 } else { 1 };
        self.query(sql, (sign, P::GAME), |row| {
            let (best, best_unaided): (i64, Option<i64>) = (row.get(8)?, row.get(9)?);
            Ok(Record {
                rules: serde_json::from_str(&row.get::<_, String>(0)?)?,
                name: row.get(2)?,
                bot: row.get::<_, Option<String>>(3)?.and_then(|level| level.parse().ok()),
                games: row.get(4)?,
                wins: row.get(5)?,
                hinted_games: row.get(6)?,
                mean: row.get(7)?,
                best: sign * best,
                best_hinted: best_unaided != Some(best),
                mean_points_lost: row.get(10)?,
                player: row.get(1)?,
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
            self.query(sql, (P::GAME, record.rules.key(), &record.player, at_most), |row| {
                let (date, place, score, hinted, points_lost) = row.try_into()?;
                Ok(GameResult { date, place, score, hinted, points_lost })
            })?;
        results.reverse();
        Ok(results)
    }
}

pub(crate) fn record<P: Hosted>(
    to: &Transaction,
    game: GameId,
    ending: &Change<P>,
) -> Result<(), StoreError> {
    let rules = ending.head().rules.key();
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
