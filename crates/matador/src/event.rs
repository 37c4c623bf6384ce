use serde::{Deserialize, Serialize};
use spillebord_core::{Die, Seat};

use crate::{Bundle, Card, Debt, Field, Money, Seats, Trade};

/// Something that happened, in enough detail to narrate and animate it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Event {
    /// A quick game dealt the player a deed. `paid` is its price, or 0 if they couldn't pay.
    Dealt { seat: Seat, field: Field, paid: Money },
    /// The turn passed to the player. The game's first turn has no such event.
    TurnBegan { seat: Seat, round: u32 },
    /// The player threw the dice.
    Rolled { seat: Seat, dice: [Die; 2] },
    /// The player drove field by field.
    Moved { seat: Seat, from: Field, to: Field, direction: Direction },
    /// The player drew a card.
    Drew { seat: Seat, card: Card },
    /// The player is worth too much for the Matador grant.
    GrantDenied { seat: Seat, worth: Money },
    /// The player was lifted off field `from` and put in jail.
    Jailed { seat: Seat, from: Field, why: Arrest },
    /// The prisoner threw no double.
    StayedInJail { seat: Seat, tries_left: u8 },
    /// The prisoner is free.
    Released { seat: Seat, how: Release },
    /// Money changed hands.
    Paid { from: Party, to: Party, amount: Money, cause: Cause },
    /// The player landed on another's deed, and owes nothing.
    RentWaived { seat: Seat, field: Field, owner: Seat, why: Waiver },
    /// The player bought the deed at its printed price.
    Bought { seat: Seat, field: Field, price: Money },
    /// The player didn't buy the deed.
    NotBought { seat: Seat, field: Field },
    /// The bank put the deed up for auction.
    AuctionBegan { field: Field },
    /// The player leads the auction with this bid.
    Bid { seat: Seat, amount: Money },
    /// The player left the auction, by choice or for lack of cash.
    Passed { seat: Seat },
    /// The player won the auction, and paid.
    AuctionWon { seat: Seat, field: Field, price: Money },
    /// Nobody bid, so the bank keeps the deed.
    Unsold { field: Field },
    /// The street now has this many `buildings`, where 5 is a hotel.
    Built { seat: Seat, field: Field, buildings: u8, cost: Money },
    /// One building was sold, and the street has this many `buildings` left.
    Sold { seat: Seat, field: Field, buildings: u8, proceeds: Money },
    /// The player borrowed on the deed.
    Mortgaged { seat: Seat, field: Field, loan: Money },
    /// The player paid off the loan on the deed.
    Redeemed { seat: Seat, field: Field, cost: Money },
    /// A trade was proposed.
    Offered { trade: Trade },
    /// The open offer was answered with this one.
    Countered { trade: Trade },
    /// The offer was accepted, and carried out.
    Traded { trade: Trade },
    /// The offer was declined.
    Declined { trade: Trade },
    /// The offer was taken back.
    Withdrawn { trade: Trade },
    /// A player lacks the cash for a payment, and has to raise it.
    Owes { debt: Debt },
    /// The player is out. The `creditor`, or else the bank, got their `assets`.
    WentBankrupt { seat: Seat, creditor: Option<Seat>, assets: Bundle },
    /// The player went home, and the bank got their `assets`.
    Left { seat: Seat, assets: Bundle },
    /// The table agreed to end the game early, as this seat proposed.
    StopAgreed { seat: Seat },
    /// This seat called off the end after this round.
    StopCalledOff { seat: Seat },
    /// The table agreed to stop after this round.
    LastRound { round: u32 },
    /// The game is over.
    Ended { winners: Seats, why: Ending },
}

/// Which way round the board a car drives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// With the numbers.
    Forward,
    /// Against them.
    Backward,
}

/// Why a player goes to jail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Arrest {
    /// They landed on field 31.
    Field,
    /// A card said so.
    Card,
    /// They threw three doubles in a turn.
    ThirdDouble,
}

/// How a prisoner gets out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Release {
    /// By paying.
    Fine,
    /// By handing in a pardon.
    Pardon,
    /// By throwing a double.
    Double,
    /// By missing three times.
    ThirdMiss,
}

/// Why no rent is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Waiver {
    /// The deed is mortgaged.
    Mortgaged,
    /// Its owner is in jail.
    OwnerInJail,
}

/// Someone who pays or is paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Party {
    /// The bank.
    Bank,
    /// The pot on Parkering.
    Pot,
    /// A player.
    Seat(Seat),
}

/// What a payment is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Cause {
    /// Passing Start, or landing on it.
    Salary,
    /// Rent for the field.
    Rent { field: Field },
    /// Income tax.
    IncomeTax,
    /// State tax.
    StateTax,
    /// Leaving jail.
    JailFine,
    /// The card said so.
    Card { card: Card },
    /// Landing on Parkering, with something in the pot.
    Parking,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// One player is left.
    LastStanding,
    /// The last round that the rules allow has been played.
    RoundLimit,
    /// The table agreed to stop.
    Stopped,
}

impl Party {
    /// The seat, if this is a player.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Bank | Self::Pot => None,
        }
    }
}
