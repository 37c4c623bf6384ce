use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::Error;

/// Whole kroner.
pub type Money = i64;

/// The house rules. The default is the game without any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    /// What each player begins with: 1,000 to 1,000,000 kr.
    pub start_cash: Money,
    /// A deed that isn't bought stays with the bank.
    pub no_auctions: bool,
    /// Owners collect rent while in jail.
    pub rent_in_jail: bool,
    /// The third miss in jail costs the fine.
    pub third_miss_fine: bool,
    /// Taxes, fines and card payments go to whoever next lands on Parkering.
    pub parking_pot: bool,
    /// Landing on Start pays double.
    pub double_start: bool,
    /// The bank never runs out of houses or hotels.
    pub unlimited_buildings: bool,
    /// The richest wins after this many rounds: 1 to 1,000,000.
    pub max_rounds: Option<u32>,
    /// Each player is dealt two deeds, and pays for them if able.
    pub quick: bool,
}

impl Rules {
    /// The most players that a game can have.
    pub const MAX_SEATS: usize = 6;
    /// How many can play.
    pub const SEATS: RangeInclusive<usize> = 2..=Self::MAX_SEATS;
    /// What [`start_cash`](Self::start_cash) may be.
    pub const START_CASH: RangeInclusive<Money> = 1000..=1_000_000;
    /// What [`max_rounds`](Self::max_rounds) may be.
    pub const MAX_ROUNDS: RangeInclusive<u32> = 1..=1_000_000;
    /// The most cash that a player or the pot can hold. Sums of it are far from overflowing.
    pub const MAX_CASH: Money = 1_000_000_000_000;

    /// What passing Start pays.
    pub const SALARY: Money = 4000;
    /// What it costs to leave jail.
    pub const JAIL_FINE: Money = 1000;
    /// How many rolls a prisoner has for a double.
    pub const JAIL_TRIES: u8 = 3;
    /// How many doubles in a turn mean jail.
    pub const DOUBLES_TO_JAIL: u8 = 3;
    /// The income tax of a player who doesn't choose to pay a tenth.
    pub const INCOME_TAX: Money = 4000;
    /// The state tax.
    pub const STATE_TAX: Money = 2000;
    /// How many times its rent an unbuilt street earns when its owner has the whole group.
    pub const WHOLE_GROUP_TIMES: Money = 2;
    /// The lowest first bid, and the least by which a bid is raised.
    pub const BID_STEP: Money = 50;
    /// How many times an offer can be countered.
    pub const MAX_COUNTERS: u8 = 4;
    /// How many houses there are.
    pub const HOUSES: u8 = 32;
    /// How many hotels there are.
    pub const HOTELS: u8 = 12;
    /// How many buildings a hotel counts as.
    pub const HOTEL: u8 = 5;
    /// How many deeds each player is dealt in a quick game.
    pub const QUICK_DEEDS: usize = 2;

    /// Whether a game can be played by these rules. Starting or loading one checks this.
    pub fn check(&self) -> Result<(), Error> {
        if !Self::START_CASH.contains(&self.start_cash) {
            return Err(Error::BadStartCash);
        }
        if self.max_rounds.is_some_and(|rounds| !Self::MAX_ROUNDS.contains(&rounds)) {
            return Err(Error::BadMaxRounds);
        }
        Ok(())
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            start_cash: 30_000,
            no_auctions: false,
            rent_in_jail: false,
            third_miss_fine: false,
            parking_pot: false,
            double_start: false,
            unlimited_buildings: false,
            max_rounds: None,
            quick: false,
        }
    }
}
