use clap::Args;
use spillebord_matador::{Error, Money, RuleOptions, Rules};

/// Matador's house rules on the command line.
#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the help says it")]
pub struct RuleFlags {
    #[arg(long, value_name = "KR", value_parser = crate::amount)]
    pub start_cash: Option<u32>,
    #[arg(long)]
    pub no_auctions: bool,
    #[arg(long)]
    pub rent_in_jail: bool,
    #[arg(long)]
    pub third_miss_fine: bool,
    #[arg(long)]
    pub parking_pot: bool,
    #[arg(long)]
    pub double_start: bool,
    #[arg(long)]
    pub unlimited_buildings: bool,
    #[arg(long, value_name = "R", value_parser = crate::amount)]
    pub max_rounds: Option<u32>,
    #[arg(long)]
    pub quick: bool,
}

impl RuleFlags {
    /// The checked rules, with the usual ones where no flag says otherwise.
    pub fn rules(&self) -> Result<Rules, Error> {
        let options = RuleOptions {
            start_cash: self.start_cash.map_or(Rules::default().start_cash(), Money::from),
            no_auctions: self.no_auctions,
            rent_in_jail: self.rent_in_jail,
            third_miss_fine: self.third_miss_fine,
            parking_pot: self.parking_pot,
            double_start: self.double_start,
            unlimited_buildings: self.unlimited_buildings,
            max_rounds: self.max_rounds,
            quick: self.quick,
        };
        Rules::new(options)
    }
}
