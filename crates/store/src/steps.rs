//! A stored game's history, a row for each step.

use rusqlite::{Connection, OptionalExtension};
use serde::Serialize;
use spillebord_core::{Position, SavedGame};

use crate::{GameId, StoreError};

/// How many steps are written or deleted in one go, so that other games' moves get in between.
pub const SLICE: usize = 2000;

/// Steps as they are stored.
pub fn encode(steps: &[impl Serialize]) -> Result<Vec<String>, StoreError> {
    Ok(steps.iter().map(serde_json::to_string).collect::<Result<_, _>>()?)
}

/// Replaces the steps from number `first` on.
pub fn replace(
    to: &Connection,
    id: GameId,
    first: usize,
    steps: &[String],
) -> Result<(), StoreError> {
    let sql = "DELETE FROM steps WHERE game = ? AND number >= ? RETURNING octet_length(entry)";
    let mut delete = to.prepare_cached(sql)?;
    let removed = delete.query_map((id, first as i64), |row| row.get::<_, i64>(0))?;
    let mut growth = -removed.sum::<Result<i64, _>>()?;
    let mut insert = to.prepare_cached("INSERT INTO steps VALUES (?, ?, ?)")?;
    for (number, step) in (first as i64..).zip(steps) {
        insert.execute((id, number, step))?;
        growth += step.len() as i64;
    }
    to.prepare_cached("UPDATE games SET bytes = bytes + ? WHERE id = ?")?.execute((growth, id))?;
    Ok(())
}

/// The steps as they are stored.
pub fn texts(from: &Connection, id: GameId) -> Result<Vec<String>, StoreError> {
    let sql = "SELECT entry FROM steps WHERE game = ? ORDER BY number";
    crate::store::rows(from, sql, [id], |row| Ok(row.get(0)?))
}

/// A stored game with its first steps. A damaged step ends the history, and play can go on.
pub fn saved<P: Position>(
    from: &Connection,
    id: GameId,
    at_most: usize,
) -> Result<SavedGame<P>, StoreError> {
    let mut head = from.prepare_cached("SELECT head FROM games WHERE id = ? AND kind = ?")?;
    let head: Option<String> = head.query_one((id, P::GAME), |row| row.get(0)).optional()?;
    let mut saved: SavedGame<P> = serde_json::from_str(&head.ok_or(StoreError::NoSuchGame)?)?;
    let mut steps =
        from.prepare_cached("SELECT entry FROM steps WHERE game = ? ORDER BY number")?;
    let mut steps = steps.query([id])?;
    while saved.history.len() < at_most
        && let Some(row) = steps.next()?
    {
        let Ok(step) = serde_json::from_slice(row.get_ref(0)?.as_bytes().unwrap_or_default())
        else {
            break;
        };
        saved.history.push(step);
    }
    Ok(saved)
}
