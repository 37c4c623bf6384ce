//! The Spillebord games in the terminal.

pub mod draw;
mod flags;
pub mod mastermind;
pub mod yatzy;

pub use flags::one_of;
