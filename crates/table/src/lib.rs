//! What the terminal and the browser share: the three games as one [`Kind`], a [`Table`] that
//! saves every move, the players' results, saved games as files, and the solvers' tables.

mod error;
pub mod files;
mod games;
mod hosted;
mod results;
mod rooms;
mod solvers;
mod store;
mod table;

pub use error::{StoreError, TableError};
pub use hosted::{Hosted, Kind, Score};
pub use results::{GameResult, Record};
pub use rooms::StoredRoom;
pub use solvers::Solvers;
pub use store::{GameId, OpenGame, Store, Venue, default_data_dir};
pub use table::Table;
