//! Everything in one file, which is a copy of the database.

use rusqlite::types::Value;
use rusqlite::{Connection, MAIN_DB, params_from_iter};
use spillebord_core::GameIdentity;
use spillebord_text::{Language, Say, t};

use crate::store::rows;
use crate::{GameId, Store, StoreError, migrations, steps};

/// The size of the largest backup that is read, which is about the most that SQLite holds in memory.
pub const MAX_BACKUP_BYTES: usize = 2000 << 20;

/// How many games are added in one go, so that other games' moves get in between.
const SLICE: usize = 100;

/// The two bytes of SQLite's header that say whether a write-ahead log goes with the file.
const JOURNAL: std::ops::Range<usize> = 18..20;

const GAME: &str = "kind, venue, revision, is_over, updated, head, identity, series";
const RESULT: &str =
    "seat, finished, kind, rules, name, player, hinted, place, score, cut, points_lost";

/// What a backup has added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// The games that weren't there, or had come less far.
    pub games: Vec<GameId>,
    /// How many results.
    pub results: usize,
}

impl Say for Restored {
    fn say(&self, lang: Language) -> String {
        match (self.games.len(), self.results) {
            (0, 0) => t!(lang, "data-restored-nothing"),
            (games, results) => t!(lang, "data-restored", games = games, results = results),
        }
    }
}

/// Whether a file begins as a backup does.
pub fn is_database(beginning: &[u8]) -> bool {
    beginning.len() >= JOURNAL.end && beginning.starts_with(b"SQLite format 3\0")
}

impl Store {
    /// Every game and result as they are at one moment, also while others play.
    pub fn backup(&self) -> Result<Vec<u8>, StoreError> {
        let mut bytes = self.with_reader(|from| Ok(from.serialize(MAIN_DB)?.to_vec()))?;
        bytes[JOURNAL].fill(1);
        if bytes.len() > MAX_BACKUP_BYTES { Err(StoreError::BackupTooLarge) } else { Ok(bytes) }
    }

    /// Adds what a backup of any released version has and the store lacks. It takes nothing away.
    pub fn restore(&self, backup: &[u8]) -> Result<Restored, StoreError> {
        let from = &open(backup)?;
        // Copies of one game within the backup are all wanted, so they aren't held against each other.
        let last: Vec<GameId> =
            self.query("SELECT coalesce(max(id), 0) FROM games", [], |row| Ok(row.get(0)?))?;
        let games: Vec<GameId> =
            rows(from, "SELECT id FROM games ORDER BY id", [], |row| Ok(row.get(0)?))?;
        let mut restored = Restored::default();
        for slice in games.chunks(SLICE) {
            self.write(|to| {
                slice
                    .iter()
                    .try_for_each(|&game| Merger { from, to, game }.add(last[0], &mut restored))
            })?;
        }
        Ok(restored)
    }
}

/// The backup as a database of the present version, in memory.
fn open(backup: &[u8]) -> Result<Connection, StoreError> {
    use std::io::Read;
    if backup.len() > MAX_BACKUP_BYTES {
        return Err(StoreError::BackupTooLarge);
    }
    is_database(backup).then_some(()).ok_or(StoreError::NotABackup)?;
    let mut copy = Connection::open_in_memory()?;
    let bytes = backup[..JOURNAL.start].chain(&[1, 1][..]).chain(&backup[JOURNAL.end..]);
    copy.deserialize_read_exact(MAIN_DB, bytes, backup.len(), false)?;
    // Ours has nothing that could run when it is read.
    let is_ours = "SELECT (SELECT * FROM pragma_quick_check LIMIT 1) = 'ok' AND (SELECT * FROM pragma_user_version) > 0
        AND (SELECT count(*) FROM games, results, steps, rooms, bookmarks WHERE 0) = 0
        AND NOT EXISTS (SELECT 1 FROM sqlite_schema WHERE type IN ('view', 'trigger'))";
    copy.query_one(is_ours, [], |row| row.get(0))
        .unwrap_or(false)
        .then_some(())
        .ok_or(StoreError::NotABackup)?;
    migrations::upgrade(&mut copy)?;
    Ok(copy)
}

/// Carries one game of a backup over.
struct Merger<'a> {
    from: &'a Connection,
    to: &'a Connection,
    game: GameId,
}

impl Merger<'_> {
    /// Only the store's games up to number `last` can be the same game.
    fn add(&self, last: GameId, restored: &mut Restored) -> Result<(), StoreError> {
        let steps = steps::texts(self.from, self.game)?;
        let row = self.values(&format!("SELECT {GAME} FROM games WHERE id = ?"))?.concat();
        let [_, _, _, is_over, updated, head, identity, _] = &row[..] else {
            return Err(StoreError::NotABackup);
        };
        let sql = "SELECT id, is_over FROM games WHERE identity = ? AND id <= ?";
        let copies = rows(self.to, sql, (identity, last), |row| {
            Ok((row.get(0)?, row.get::<_, bool>(1)?, steps::texts(self.to, row.get(0)?)?))
        })?;
        let same = copies.iter().find(|(_, _, own)| *own == steps);
        let behind = copies.iter().find(|(_, is_over, own)| !is_over && steps.starts_with(own));
        let id = match (same, behind) {
            (Some(&(id, ..)), _) => id,
            _ if copies.iter().any(|(_, _, own)| own.starts_with(&steps)) => return Ok(()),
            (_, Some((id, _, own))) => {
                let sql = "UPDATE games SET revision = revision + 1, is_over = ?, updated = ?, head = ? WHERE id = ?";
                self.to.execute(sql, (is_over, updated, head, id))?;
                steps::replace(self.to, *id, own.len(), &steps[own.len()..])?;
                *id
            }
            (None, None) => {
                let sql = format!("INSERT INTO games ({GAME}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
                let id = self.to.prepare_cached(&sql)?.insert(params_from_iter(&row))?;
                steps::replace(self.to, id, 0, &steps)?;
                self.add_room(id)?;
                id
            }
        };
        let results = self.add_results(id, identity)?;
        if results > 0 && same.is_some() {
            // Someone who was forgotten is back, and with a name.
            self.to.execute(
                "UPDATE games SET revision = revision + 1, head = ? WHERE id = ?",
                (head, id),
            )?;
        }
        restored.games.extend(same.is_none().then_some(id));
        restored.results += results;
        Ok(())
    }

    /// Adds the results that the game lacks, unless another copy has them.
    fn add_results(&self, id: GameId, identity: &Value) -> Result<usize, StoreError> {
        let mut insert = self.to.prepare_cached(&format!(
            "INSERT OR IGNORE INTO results (game, {RESULT}) SELECT ?1, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13
            WHERE NOT EXISTS (SELECT 1 FROM games JOIN results ON game = games.id WHERE identity = ?2 AND game != ?1)"
        ))?;
        let results = self.values(&format!("SELECT {RESULT} FROM results WHERE game = ?"))?;
        let add = |result: &Vec<Value>| {
            insert.execute(params_from_iter([&id.into(), identity].into_iter().chain(result)))
        };
        Ok(results.iter().map(add).sum::<Result<_, _>>()?)
    }

    /// The game keeps its link, unless a copy that has gone another way has that.
    fn add_room(&self, id: GameId) -> Result<(), StoreError> {
        for room in self.values("SELECT link, seating FROM rooms WHERE game = ?")? {
            let sql = "INSERT INTO rooms SELECT iif(EXISTS (SELECT 1 FROM rooms WHERE link = ?1), ?2, ?1), ?3, ?4";
            self.to.prepare_cached(sql)?.execute((
                &room[0],
                GameIdentity::fresh().to_string(),
                id,
                &room[1],
            ))?;
        }
        for mark in self.values(
            "SELECT device, is_put_away FROM bookmarks JOIN rooms USING (link) WHERE game = ?",
        )? {
            let sql = "INSERT INTO bookmarks SELECT ?, link, ? FROM rooms WHERE game = ?";
            self.to.prepare_cached(sql)?.execute((&mark[0], &mark[1], id))?;
        }
        Ok(())
    }

    /// The rows of a query about the backup's game, as they are.
    fn values(&self, sql: &str) -> Result<Vec<Vec<Value>>, StoreError> {
        rows(self.from, sql, [self.game], |row| {
            Ok((0..row.as_ref().column_count())
                .map(|column| row.get(column))
                .collect::<Result<_, _>>()?)
        })
    }
}
