//! The data folder.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use rusqlite::{Connection, OpenFlags};

use crate::{Store, StoreError};

pub(crate) const DATABASE: &str = "spillebord.sqlite";

/// The platform's folder for Spillebord's data.
pub fn default_data_dir() -> Result<PathBuf, StoreError> {
    let folders = etcetera::base_strategy::choose_native_strategy();
    let folders = folders.map_err(|error| StoreError::Failed(error.to_string()))?;
    let usual = folders.data_dir().join("spillebord");
    // That one roams on Windows, and a database mustn't be copied about while it is in use.
    Ok(if cfg!(windows) { moved(usual, folders.cache_dir().join("spillebord")) } else { usual })
}

/// The `new` folder, with what was in the `old` one. That stays in use if it can't be moved.
fn moved(old: PathBuf, new: PathBuf) -> PathBuf {
    let is_stuck = !new.exists() && old.exists() && fs::rename(&old, &new).is_err();
    if is_stuck { old } else { new }
}

impl Store {
    /// Opens the database in `data_dir`, creating or upgrading it as needed.
    pub fn open(data_dir: &Path) -> Result<Self, StoreError> {
        fs::create_dir_all(data_dir)?;
        // Two programs that start together must not both create the tables.
        let mut opening = File::create(data_dir.join("spillebord.lock"))?;
        opening.lock()?;
        let path = data_dir.join(DATABASE);
        let store = Self::connect(&path).or_else(|error| {
            // SQLite says only that it failed, when the disk has no room for its log.
            let probe = opening.write_all(&[0; 1 << 16]);
            opening.set_len(0)?;
            Err(probe.map_or_else(Into::into, |()| error))
        })?;
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        Ok(store.with_readers(move || Connection::open_with_flags(&path, flags)))
    }

    fn connect(path: &Path) -> Result<Self, StoreError> {
        let connection = Connection::open(path)?;
        // The first holds only for a new database, and only if it comes first.
        connection.execute_batch(
            "PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 4000;
            PRAGMA journal_size_limit = 20000000",
        )?;
        Self::new(connection)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_folder_is_moved_once_and_never_over_a_new_one() {
        let home = tempfile::tempdir().unwrap();
        let [old, new, unreachable] =
            ["roaming", "local", "gone/local"].map(|name| home.path().join(name));
        fs::create_dir(&old).unwrap();
        fs::write(old.join(DATABASE), "games").unwrap();
        assert_eq!(moved(old.clone(), unreachable), old);
        for _ in 0..2 {
            assert_eq!(moved(old.clone(), new.clone()), new);
            assert_eq!(fs::read_to_string(new.join(DATABASE)).unwrap(), "games");
            fs::create_dir_all(&old).unwrap();
        }
    }
}
