//! What one server takes on. `docs/limits.md` states the same figures.

use std::time::Duration;

/// The size of a posted form.
pub const FORM_BYTES: usize = 16 << 10;
/// How much of a file a page sends: enough to show that it is too large for a saved game.
pub const UPLOAD_BYTES: usize = spillebord_core::MAX_SAVE_BYTES + 1;
/// Tables in memory. A long game counts once more for every [`STEPS_PER_TABLE`].
pub const LIVE_TABLES: usize = 10_000;
/// See [`LIVE_TABLES`].
pub const STEPS_PER_TABLE: usize = 500;
/// Open WebSockets.
pub const SOCKETS: usize = 10_000;
/// Open WebSockets at one table.
pub const SOCKETS_PER_TABLE: usize = 64;
/// Other connections.
pub const CONNECTIONS: usize = 10_000;
/// Hints, reviews and other panels being worked out.
pub const PANELS: usize = 32;
/// The same, at one table.
pub const PANELS_PER_TABLE: usize = 4;
/// Bots that think, or wait for a solver.
pub const BOTS: usize = 128;
/// A device's tables that its pages are made from.
pub const BOOKMARKS: u32 = 500;

/// How long a request may take to arrive, or wait for its turn at the solvers.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// How long a table that nobody looks at stays in memory.
pub const IDLE: Duration = Duration::from_secs(300);
