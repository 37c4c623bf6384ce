use serde::Serialize;
use spillebord_core::Seat;
use strum::{IntoStaticStr, VariantNames};

use crate::{Action, Field, Money};

/// What the expert would do, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Hint {
    /// What it would do.
    pub action: Action,
    /// Its reason.
    pub why: Why,
    /// When buying or bidding: the most that it would pay.
    pub limit: Option<Money>,
}

/// The expert's reason for a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantNames)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Why {
    /// It gets the last street of a group.
    CompletesGroup,
    /// The deed would give this rival a whole group.
    Blocks { rival: Seat },
    /// The deed is worth more than it costs.
    GoodValue,
    /// The deed costs more than it is worth just now.
    TooDear,
    /// No rival can bid as much as the printed price.
    CheaperAtAuction,
    /// It is the lower tax.
    LowerTax,

    /// No other building adds as much rent for the money.
    BestReturn,
    /// The group can't be built on while this deed is mortgaged.
    ClearsTheWay,
    /// The cash has no better use.
    SpareCash,
    /// The money goes to a building on this street.
    FundsBuilding { field: Field },
    /// The money goes to getting this deed.
    FundsDeed { field: Field },
    /// Nobody can raise money during an auction.
    FundsAuctions,
    /// Of the ways to raise money, this loses the least.
    LeastLoss,
    /// Selling and mortgaging can't cover the debt.
    Hopeless,

    /// Being on the road is worth more than the shelter.
    BetterOut,
    /// The rents ahead cost more than jail does.
    SaferInJail,
    /// More houses would leave too little for the rents ahead.
    KeepsCash,
    /// Hotels would free houses for the rivals.
    KeepsHouses,
    /// There is nothing to do first.
    NothingToDo,

    /// The trade improves its prospects enough.
    GoodTrade,
    /// The offer should suit both sides.
    BothGain,
    /// The trade gives away more than it brings.
    PoorTrade,
    /// The trade does too much for the other side.
    HelpsRival { rival: Seat },
    /// The deeds may change hands, but at another price.
    OtherPrice,
}

impl Why {
    pub(super) fn so(self, action: Action) -> Hint {
        Hint { action, why: self, limit: None }
    }
}
