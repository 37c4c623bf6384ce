//! The Spillebord games in the terminal.

pub mod draw;
mod flags;
pub mod mastermind;
pub mod matador;
pub mod yatzy;

pub use flags::{amount, one_of};
