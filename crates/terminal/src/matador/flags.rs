use clap::Args;
use spillebord_matador::{Error, Money, Rules};

/// Matador's house rules on the command line.
#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
#[command(about = None, long_about = None)]
pub struct RuleFlags {
    /// What each player begins with [default: 30000]
    #[arg(long, value_name = "KR", value_parser = crate::amount)]
    pub start_cash: Option<u32>,
    /// A deed that isn't bought stays with the bank
    #[arg(long)]
    pub no_auctions: bool,
    /// Owners collect rent while in jail
    #[arg(long)]
    pub rent_in_jail: bool,
    /// The third miss in jail costs the fine
    #[arg(long)]
    pub third_miss_fine: bool,
    /// Taxes, fines and card payments go to whoever next lands on Parkering
    #[arg(long)]
    pub parking_pot: bool,
    /// Landing on Start pays double
    #[arg(long)]
    pub double_start: bool,
    /// The bank never runs out of houses or hotels
    #[arg(long)]
    pub unlimited_buildings: bool,
    /// The richest wins after this many rounds
    #[arg(long, value_name = "R", value_parser = crate::amount)]
    pub max_rounds: Option<u32>,
    /// Each player is dealt two deeds, and pays for them
    #[arg(long)]
    pub quick: bool,
}

impl RuleFlags {
    /// The checked rules, with the usual ones where no flag says otherwise.
    pub fn rules(&self) -> Result<Rules, Error> {
        let rules = Rules {
            start_cash: self.start_cash.map_or(Rules::default().start_cash, Money::from),
            no_auctions: self.no_auctions,
            rent_in_jail: self.rent_in_jail,
            third_miss_fine: self.third_miss_fine,
            parking_pot: self.parking_pot,
            double_start: self.double_start,
            unlimited_buildings: self.unlimited_buildings,
            max_rounds: self.max_rounds,
            quick: self.quick,
        };
        rules.check().map(|()| rules)
    }
}
