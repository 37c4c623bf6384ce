//! What one server takes on. `docs/limits.md` states the same figures.

use std::time::Duration;

/// The size of a posted form.
pub const FORM_BYTES: usize = 16 << 10;
/// Pages that watch a table, by a WebSocket or a stream.
pub const SOCKETS: usize = 10_000;
/// Other connections.
pub const CONNECTIONS: usize = 10_000;
/// Hints, reviews, statistics and other slow answers being worked out.
pub const SLOW: usize = 32;
/// The same, at one table.
pub const SLOW_PER_TABLE: usize = 4;
/// The same, for one device.
pub const SLOW_PER_DEVICE: usize = 2;
/// Bots that think, and other work in the background.
pub const JOBS: usize = 128;

/// How long a request may take to arrive, or wait for its turn at the solvers.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// How long a table that nobody looks at stays in memory.
pub const IDLE: Duration = Duration::from_secs(300);
