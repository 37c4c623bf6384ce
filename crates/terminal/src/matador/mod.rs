//! Matador in the terminal.

mod flags;

pub use flags::RuleFlags;
