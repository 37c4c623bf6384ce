//! The little in which the games differ.

use spillebord_core::Level;
use spillebord_mastermind as mastermind;
use spillebord_matador as matador;
use spillebord_table::Hosted;
use spillebord_yatzy as yatzy;

use crate::coach::Coached;

/// A game that the engine can serve.
pub trait Served: Hosted + Coached {
    /// The level of the bot with this name.
    fn level(name: &str) -> Option<Level> {
        name.parse().ok()
    }
}

impl Served for yatzy::Position {}

impl Served for mastermind::Position {}

impl Served for matador::Position {
    fn level(name: &str) -> Option<Level> {
        name.parse().map(matador::Strategy::level).ok()
    }
}
