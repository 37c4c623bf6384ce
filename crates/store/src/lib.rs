//! Games and results in SQLite, on a connection that it is given. The `folder` feature adds the
//! data folder: its database, its solved tables, and saved games as files.

mod autosave;
mod backup;
#[cfg(feature = "folder")]
mod cache;
mod error;
mod export;
#[cfg(feature = "folder")]
pub mod files;
#[cfg(feature = "folder")]
mod folder;
mod games;
mod migrations;
mod people;
pub mod quota;
mod results;
mod rooms;
mod statistics;
mod steps;
mod store;

pub use autosave::{Autosave, StoredTable};
pub use backup::{MAX_BACKUP_BYTES, Restored, is_database};
pub use error::{FileError, StoreError, TableError, decode};
pub use export::Filter;
pub use games::{GameId, ListedGame, Venue};
pub use people::Person;
pub use results::Caveat;
pub use rooms::StoredRoom;
pub use statistics::Scope;
pub use store::Store;
#[cfg(feature = "folder")]
pub use {cache::solvers, folder::default_data_dir};
