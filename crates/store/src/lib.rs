//! Games and results in SQLite, on a connection that it is given. The `folder` feature adds the
//! data folder: its database, its solved tables, and saved games as files.

mod autosave;
#[cfg(feature = "folder")]
mod cache;
mod error;
#[cfg(feature = "folder")]
pub mod files;
#[cfg(feature = "folder")]
mod folder;
mod migrations;
mod results;
mod rooms;
mod store;

pub use autosave::{Autosave, StoredTable};
pub use error::{FileError, StoreError, TableError, decode};
pub use rooms::StoredRoom;
pub use store::{GameId, OpenGame, Store, Venue};
#[cfg(feature = "folder")]
pub use {cache::solvers, folder::default_data_dir};
