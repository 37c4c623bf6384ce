use serde::{Deserialize, Serialize};
use spillebord_core::Seat;

use crate::{Cause, Ending, Field, Fields, Money, Party, Rules, Seats};

/// How far play has come in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[repr(u8)]
pub enum Phase {
    /// The player on turn may build, trade and so on, and then rolls.
    BeforeRoll,
    /// The dice are on their way.
    Dice,
    /// A card is being drawn.
    Card,
    /// The player on turn has landed on a deed that the bank has.
    Buy,
    /// The player on turn chooses how to pay income tax.
    Tax,
    /// A deed is being auctioned.
    Auction(Auction),
    /// A player has to raise money.
    Debt(Debt),
    /// The deeds of a quick game are being dealt.
    Deal,
    /// The game has ended.
    Over {
        /// How it came to that.
        why: Ending,
    },
}

/// An auction in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Auction {
    /// The deed for sale.
    pub field: Field,
    /// Who has to bid or pass now.
    pub seat: Seat,
    /// Who hasn't passed, the leader included.
    pub bidders: Seats,
    /// Who has bid the most, once anyone has bid.
    pub leader: Option<Seat>,
    /// The leader's bid; 0 before the first.
    pub bid: Money,
    /// The deeds to be auctioned after this one.
    pub queue: Fields,
}

impl Auction {
    /// The lowest bid that would take the lead.
    pub fn least(&self) -> Money {
        self.bid.saturating_add(Rules::BID_STEP)
    }
}

/// A payment that is due. It is made by itself as soon as the debtor has the cash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Debt {
    /// Who owes.
    pub seat: Seat,
    /// Who is owed.
    pub creditor: Party,
    /// How much.
    pub amount: Money,
    /// What for.
    pub cause: Cause,
}
