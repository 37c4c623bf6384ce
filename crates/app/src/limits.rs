//! What the app takes on. `docs/limits.md` states the same figures.

/// How much of a file a page sends: enough to show that it is too large for a saved game.
pub const UPLOAD_BYTES: usize = spillebord_core::MAX_SAVE_BYTES + 1;
/// Tables in memory. A long game counts once more for every [`STEPS_PER_TABLE`].
pub const LIVE_TABLES: usize = 10_000;
/// See [`LIVE_TABLES`].
pub const STEPS_PER_TABLE: usize = 500;
/// Open pages at one table.
pub const PAGES_PER_TABLE: usize = 64;
/// A device's tables that its pages are made from.
pub const BOOKMARKS: u32 = 500;
