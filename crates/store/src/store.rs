//! The database's connections: one that writes, and as many as there are readers.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use rusqlite::TransactionBehavior::{Deferred, Immediate};
use rusqlite::{Connection, Params, Row};

use crate::{StoreError, migrations};

/// The most writes that wait for the disk together.
const BATCH: usize = 64;
/// How many readers' connections are kept for the next reader.
const IDLE_READERS: usize = 4;

type Opener = Box<dyn Fn() -> rusqlite::Result<Connection> + Send + Sync>;

/// Games and results. Several programs may use one database at once.
pub struct Store {
    writer: Mutex<Writer>,
    /// How many writes wait for the writer.
    queued: AtomicUsize,
    /// Without it, reads take turns with writes.
    open_reader: Option<Opener>,
    readers: Mutex<Vec<Connection>>,
}

struct Writer {
    connection: Connection,
    /// How the open transaction ends. Each write in it waits for that.
    outcome: Arc<OnceLock<Result<(), StoreError>>>,
    writes: usize,
    /// The count of changes when the disk was last waited for, while syncs are put off.
    synced: Option<u64>,
}

impl Store {
    /// Creates or upgrades the database as needed. Every write is on the disk when it returns.
    pub fn new(mut connection: Connection) -> Result<Self, StoreError> {
        connection.execute_batch(
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
            PRAGMA secure_delete = FAST",
        )?;
        connection.set_transaction_behavior(Immediate);
        connection.set_prepared_statement_cache_capacity(64);
        migrations::upgrade(&mut connection)?;
        let writer = Writer { connection, outcome: Arc::default(), writes: 0, synced: None };
        Ok(Self {
            writer: writer.into(),
            queued: 0.into(),
            open_reader: None,
            readers: Mutex::default(),
        })
    }

    /// Gives reads connections of their own, so that they and writes never wait for each other.
    pub fn with_readers(
        self,
        open: impl Fn() -> rusqlite::Result<Connection> + Send + Sync + 'static,
    ) -> Self {
        Self { open_reader: Some(Box::new(open)), ..self }
    }

    /// From now on, a write outlives the program at once, but a power cut only after [`sync`](Self::sync).
    pub fn put_off_syncs(&self) -> Result<(), StoreError> {
        let mut writer = lock(&self.writer);
        writer.synced = Some(writer.connection.total_changes());
        Ok(writer.connection.pragma_update(None, "synchronous", "NORMAL")?)
    }

    /// Waits until every write that was [put off](Self::put_off_syncs) is on the disk.
    pub fn sync(&self) -> Result<(), StoreError> {
        let writer = lock(&self.writer);
        if writer.synced.is_none_or(|synced| synced == writer.connection.total_changes()) {
            return Ok(());
        }
        // One synced write takes all before it along, and this one changes nothing.
        let version: i64 =
            writer.connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        writer.connection.execute_batch(&format!(
            "PRAGMA synchronous = FULL; PRAGMA user_version = {version}"
        ))?;
        drop(writer);
        self.put_off_syncs()
    }

    /// Leaves the database as one whole file, for a program that is about to exit. Later writes fail.
    pub fn close(&self) -> Result<(), StoreError> {
        let mut writer = lock(&self.writer);
        writer.finish(Ok(()));
        lock(&self.readers).clear();
        let connection = std::mem::replace(&mut writer.connection, Connection::open_in_memory()?);
        Ok(connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
    }

    /// Does all of `work` or none, and returns when it is on the disk. Writes that come while the
    /// disk is busy are committed together.
    pub(crate) fn write<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.queued.fetch_add(1, SeqCst);
        let mut turn = Turn { writer: lock(&self.writer), queued: &self.queued };
        self.queued.fetch_sub(1, SeqCst);
        let outcome = turn.writer.outcome.clone();
        let done = turn.writer.attempt(work);
        drop(turn);
        done.and_then(|done| outcome.wait().clone().map(|()| done)).inspect_err(log_failure)
    }

    /// Runs `work` on the database as it is at one moment.
    pub(crate) fn read<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.with_reader(|connection| work(&*connection.transaction_with_behavior(Deferred)?))
    }

    pub(crate) fn with_reader<T>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let Some(open) = &self.open_reader else { return work(&mut lock(&self.writer).connection) };
        let idle = lock(&self.readers).pop();
        let mut connection = idle.map_or_else(open, Ok)?;
        let done = work(&mut connection);
        let mut readers = lock(&self.readers);
        if readers.len() < IDLE_READERS {
            readers.push(connection);
        }
        done.inspect_err(log_failure)
    }

    /// Every row of a query, as `read` makes it.
    pub(crate) fn query<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl FnMut(&Row) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, StoreError> {
        self.read(|from| rows(from, sql, parameters, read))
    }
}

/// Every row of a query but those of damaged games, which mustn't keep anyone from the others.
pub(crate) fn rows<T>(
    from: &Connection,
    sql: &str,
    parameters: impl Params,
    read: impl FnMut(&Row) -> Result<T, StoreError>,
) -> Result<Vec<T>, StoreError> {
    let mut statement = from.prepare_cached(sql)?;
    let all = statement.query_and_then(parameters, read)?;
    all.filter(|row| !matches!(row, Err(StoreError::GameDamaged))).collect()
}

/// A write's hold on the writer. The last in a queue commits for all, even if it panics.
struct Turn<'a> {
    writer: MutexGuard<'a, Writer>,
    queued: &'a AtomicUsize,
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        if self.queued.load(SeqCst) == 0 || self.writer.writes >= BATCH {
            self.writer.finish(Ok(()));
        }
    }
}

impl Writer {
    fn attempt<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        if self.connection.is_autocommit() {
            self.connection.prepare_cached("BEGIN IMMEDIATE")?.execute([])?;
        }
        self.writes += 1;
        let done = self.connection.savepoint().map_err(StoreError::from).and_then(|part| {
            let done = work(&part)?;
            Ok(part.commit().map(|()| done)?)
        });
        // Some failures, such as a full disk, take the whole transaction with them.
        if let (Err(error), true) = (&done, self.connection.is_autocommit()) {
            self.finish(Err(error.clone()));
        }
        done
    }

    /// Commits the open transaction, and tells those who wrote in it.
    fn finish(&mut self, mut outcome: Result<(), StoreError>) {
        for end in ["COMMIT", "ROLLBACK"] {
            if !self.connection.is_autocommit() {
                outcome = outcome.and(self.connection.execute_batch(end).map_err(Into::into));
            }
        }
        self.writes = 0;
        std::mem::take(&mut self.outcome).get_or_init(|| outcome);
    }
}

/// A panic rolls its own write back, so what the lock guards is sound afterwards.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn log_failure(error: &StoreError) {
    if error.is_fault() {
        log::error!("{error}");
    }
}
