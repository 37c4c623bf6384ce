use clap::Args;
use spillebord_yatzy::{Error, Order, RuleOptions, Rules, Sheet};

use crate::one_of;

/// Yatzy's rules on the command line.
#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
#[command(about = None, long_about = None)]
pub struct RuleFlags {
    /// The score pad [default: nordic]
    #[arg(long, ignore_case = true, value_parser = one_of(Sheet::ALL))]
    pub sheet: Option<Sheet>,
    /// The order in which the boxes are filled [default: free]
    #[arg(long, ignore_case = true, value_parser = one_of(Order::ALL))]
    pub order: Option<Order>,
    /// The upper sum that earns the bonus [default: 63, or 84 in Maxi]
    #[arg(long, value_name = "N")]
    pub bonus_at: Option<u16>,
    /// The bonus [default: 50, or 100 in Maxi]
    #[arg(long, value_name = "N")]
    pub bonus: Option<u16>,
    /// A yatzy also scores the sum of its dice
    #[arg(long)]
    pub yatzy_adds_pips: bool,
    /// Four alike count as two pairs
    #[arg(long)]
    pub four_alike_is_two_pairs: bool,
    /// Five alike count as a full house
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
