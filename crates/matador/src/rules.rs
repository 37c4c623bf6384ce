use std::ops::RangeInclusive;

use crate::Error;

/// Whole kroner.
pub type Money = i64;

spillebord_core::rules! {
    /// The house rules, checked. The default is the game without any.
    ///
    /// ```
    /// use spillebord_matador::{RuleOptions, Rules};
    ///
    /// let rules = Rules::new(RuleOptions { max_rounds: Some(30), ..Default::default() })?;
    /// assert_eq!(rules.start_cash(), 30_000);
    /// # Ok::<(), spillebord_matador::Error>(())
    /// ```
    pub struct Rules, or Error {
        /// What each player begins with.
        start_cash: Money = 30_000, in Rules::START_CASH => Error::BadStartCash, { is_money: true };
        /// Whether a deed that isn't bought stays with the bank.
        no_auctions: bool = false;
        /// Whether owners collect rent while in jail.
        rent_in_jail: bool = false;
        /// Whether the third miss in jail costs the fine.
        third_miss_fine: bool = false;
        /// Whether taxes, fines and card payments go to whoever next lands on Parkering.
        parking_pot: bool = false;
        /// Whether landing on Start pays double.
        double_start: bool = false;
        /// Whether the bank never runs out of houses or hotels.
        unlimited_buildings: bool = false;
        /// The number of rounds after which the richest wins.
        max_rounds: Option<u32> = None, in Rules::MAX_ROUNDS => Error::BadMaxRounds;
        /// Whether each player is dealt two deeds, and pays for them if able.
        quick: bool = false;
    }
    offered first: start_cash, max_rounds, quick, no_auctions, parking_pot, double_start;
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

    /// Checks the options.
    pub fn new(options: RuleOptions) -> Result<Self, Error> {
        options.try_into()
    }

    /// These rules, ending with `round` at the latest. A playout may look past the highest limit.
    #[cfg(feature = "solver")]
    pub(crate) fn ending_by(self, round: u32) -> Self {
        Self { max_rounds: Some(self.max_rounds.map_or(round, |last| last.min(round))), ..self }
    }
}
