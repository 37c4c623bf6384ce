//! The data folder.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use rusqlite::Connection;

use crate::{Store, StoreError};

/// The platform's folder for Spillebord's data.
pub fn default_data_dir() -> Result<PathBuf, StoreError> {
    let folders = etcetera::base_strategy::choose_native_strategy();
    Ok(folders
        .map_err(|error| StoreError::Failed(error.to_string()))?
        .data_dir()
        .join("spillebord"))
}

impl Store {
    /// Opens the database in `data_dir`, creating or upgrading it as needed.
    pub fn open(data_dir: &Path) -> Result<Self, StoreError> {
        fs::create_dir_all(data_dir)?;
        // Two programs that start together must not both create the tables.
        let opening = File::create(data_dir.join("spillebord.lock"))?;
        opening.lock()?;
        let connection = Connection::open(data_dir.join("spillebord.sqlite"))?;
        // A commit to the write-ahead log outlives the program without waiting for the disk.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 4000",
        )?;
        Self::new(connection)
    }
}
