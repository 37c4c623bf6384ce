use serde::{Deserialize, Serialize};
use spillebord_core::{Die, Seat};

use crate::{Bundle, Card, Field, Money};

/// Something a seat decides. [`View::actions`](crate::View::actions) lists those open to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Action {
    /// Throws the dice.
    Roll,
    /// Leaves jail by paying the fine.
    PayFine,
    /// Leaves jail by handing in a pardon.
    UsePardon,
    /// Buys the deed landed on, at its printed price.
    Buy,
    /// Leaves the deed landed on to be auctioned.
    DontBuy,
    /// Bids `amount` in all for the deed being auctioned.
    Bid { amount: Money },
    /// Leaves the auction for good.
    Pass,
    /// Pays income tax in the chosen way.
    PayTax { tax: Tax },
    /// Builds a house on the street, or its hotel.
    Build { field: Field },
    /// Sells a building on the street to the bank.
    Sell { field: Field },
    /// Borrows on the deed.
    Mortgage { field: Field },
    /// Pays off the loan on the deed.
    Redeem { field: Field },
    /// Offers seat `to` a trade, in which the proposer would `give` and `take`.
    Offer { to: Seat, give: Bundle, take: Bundle },
    /// Accepts the open offer.
    Accept,
    /// Declines the open offer.
    Decline,
    /// Answers the open offer with another, in which this seat would `give` and `take`.
    Counter { give: Bundle, take: Bundle },
    /// Takes back one's own open offer.
    Withdraw,
    /// Gives up a debt that can't be covered, and the game. Ask a person to confirm it.
    GoBankrupt,
    /// Goes home, as bankrupt to the bank. Open to every player before anyone's roll.
    Leave,
    /// Ends the game; the richest wins. Any seat may say it, once the table has agreed.
    Stop { when: When },
    /// Calls off an end that was agreed for after this round. Any seat may say it.
    PlayOn,
}

/// The two ways of paying income tax.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Tax {
    /// 4,000 kr.
    Fixed,
    /// A tenth of cash, buildings and the printed prices of all deeds.
    Tenth,
}

/// When the table wants to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum When {
    /// At once.
    Now,
    /// When everyone has had their turn in this round.
    AfterRound,
}

/// How the dice fell, or what was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Chance {
    /// A roll.
    Dice([Die; 2]),
    /// The top card of the pile.
    Card(Card),
    /// A deed dealt at the start of a quick game.
    Deed(Field),
}
