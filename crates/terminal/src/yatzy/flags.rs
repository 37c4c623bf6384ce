use clap::Args;
use spillebord_yatzy::{Error, Order, RuleOptions, Rules, Sheet};

use crate::one_of;

/// Yatzy's rules on the command line.
#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the help says it")]
pub struct RuleFlags {
    #[arg(long, ignore_case = true, value_parser = one_of(Sheet::ALL))]
    pub sheet: Option<Sheet>,
    #[arg(long, ignore_case = true, value_parser = one_of(Order::ALL))]
    pub order: Option<Order>,
    #[arg(long, value_name = "N")]
    pub bonus_at: Option<u16>,
    #[arg(long, value_name = "N")]
    pub bonus: Option<u16>,
    #[arg(long)]
    pub yatzy_adds_pips: bool,
    #[arg(long)]
    pub four_alike_is_two_pairs: bool,
    #[arg(long)]
    pub yatzy_is_house: bool,
}

impl RuleFlags {
    /// The checked rules, with the usual ones where no flag says otherwise.
    pub fn rules(&self) -> Result<Rules, Error> {
        Rules::new(RuleOptions {
            sheet: self.sheet.unwrap_or_default(),
            order: self.order.unwrap_or_default(),
            bonus_at: self.bonus_at,
            bonus: self.bonus,
            yatzy_adds_pips: self.yatzy_adds_pips,
            four_alike_is_two_pairs: self.four_alike_is_two_pairs,
            yatzy_is_house: self.yatzy_is_house,
        })
    }
}
