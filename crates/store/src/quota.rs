//! How much of the disk other devices' games may take.

use rusqlite::Connection;

use crate::StoreError;

/// For the games that one device has set up or opened.
pub const DEVICE_BYTES: i64 = 50 << 20;
/// For all such games together, since a new device costs nothing.
pub const GUESTS_BYTES: i64 = 1000 << 20;

/// About what a game takes besides its steps, and what SQLite adds to those.
const SIZE: &str = "(5000 + bytes * 5 / 4)";

/// Refuses a new game of `bytes` that there is no room for.
pub(crate) fn admit(from: &Connection, guest: &str, bytes: usize) -> Result<(), StoreError> {
    check(from, guest, |used| used + bytes as i64 * 5 / 4)
}

/// Refuses play to go on only when a quota is well overdrawn, so that games can be finished.
pub(crate) fn check_play(from: &Connection, guest: &str) -> Result<(), StoreError> {
    check(from, guest, |used| used * 10 / 11)
}

fn check(from: &Connection, guest: &str, counted: impl Fn(i64) -> i64) -> Result<(), StoreError> {
    let sql = format!(
        "SELECT coalesce(sum({SIZE}) FILTER (WHERE guest = ?), 0), coalesce(sum({SIZE}), 0)
        FROM games WHERE guest IS NOT NULL"
    );
    let (own, all) = from.prepare_cached(&sql)?.query_one([guest], |row| row.try_into())?;
    match (counted(own) > DEVICE_BYTES, counted(all) > GUESTS_BYTES) {
        (true, _) => Err(StoreError::DeviceQuota),
        (_, true) => Err(StoreError::GuestsQuota),
        _ => Ok(()),
    }
}
