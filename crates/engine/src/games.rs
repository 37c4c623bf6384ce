//! The little in which the games differ.

use serde::de::DeserializeOwned;
use spillebord_core::Level;
use spillebord_mastermind as mastermind;
use spillebord_matador as matador;
use spillebord_table::Hosted;
use spillebord_yatzy as yatzy;

use crate::coach::Coached;

/// A game that the engine can serve.
pub trait Served: Hosted + Coached {
    /// Rules as a client sends them. They are checked apart, so that a fault gets its own reason.
    type Options: DeserializeOwned;

    fn check_rules(options: Self::Options) -> Result<Self::Rules, Self::Error>;

    /// The level of the bot with this name.
    fn level(name: &str) -> Option<Level> {
        name.parse().ok()
    }
}

impl Served for yatzy::Position {
    type Options = yatzy::RuleOptions;

    fn check_rules(options: Self::Options) -> Result<Self::Rules, Self::Error> {
        options.try_into()
    }
}

impl Served for mastermind::Position {
    type Options = mastermind::Options;

    fn check_rules(options: Self::Options) -> Result<Self::Rules, Self::Error> {
        options.try_into()
    }
}

impl Served for matador::Position {
    type Options = matador::Rules;

    fn check_rules(rules: Self::Options) -> Result<Self::Rules, Self::Error> {
        rules.check().map(|()| rules)
    }

    fn level(name: &str) -> Option<Level> {
        name.parse().map(matador::Strategy::level).ok()
    }
}
