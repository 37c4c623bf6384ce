//! The plain data that a view hands out.

use serde::Serialize;
use spillebord_core::{Die, Seat, Standing};

use super::Choices;
use crate::{Auction, Debt, Deed, Ending, Field, Fields, Kind, Money, Offer, Rules, Seats, Waiver};

/// What play waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Decision {
    /// The player may build, sell, mortgage, redeem and trade, and then rolls. After one or two
    /// `doubles` this is an extra roll.
    Roll { seat: Seat, doubles: u8, in_jail: bool },
    /// The player's real dice have to be typed in.
    Dice { seat: Seat },
    /// The player buys the deed or doesn't, and may sell and mortgage first.
    Buy { seat: Seat, field: Field, price: Money },
    /// A bidder bids or passes.
    Auction(Auction),
    /// The player chooses between two amounts of income tax.
    Tax { seat: Seat, fixed: Money, tenth: Money },
    /// The debtor, who is so many kroner `short`, sells, mortgages, trades or goes bankrupt.
    Debt { debt: Debt, short: Money },
    /// The player addressed accepts, declines or counters.
    Offer(Offer),
    /// A card or a deed is being drawn. A [`Game`](crate::Game) does that by itself.
    Draw,
    /// Nothing: the game has ended.
    Over { winners: Seats, why: Ending },
}

/// How a player stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PlayerStatus {
    /// The player's seat.
    pub seat: Seat,
    /// Whether the player is still in the game.
    pub playing: bool,
    /// Where the player's car stands.
    pub field: Field,
    /// For a prisoner: how many rolls for a double are left, 3 to 1.
    pub jail_tries: Option<u8>,
    /// Kroner in hand.
    pub cash: Money,
    /// Printed prices less loans, and buildings at cost.
    pub investments: Money,
    /// Cash and investments.
    pub worth: Money,
    /// The most that the player could pay, after selling and mortgaging everything.
    pub means: Money,
    /// The player's deeds.
    pub deeds: Fields,
    /// Houses on all the player's streets.
    pub houses: u8,
    /// Hotels on all the player's streets.
    pub hotels: u8,
    /// Pardon cards in hand.
    pub pardons: u8,
}

/// How things stand on a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FieldStatus {
    /// Which field.
    pub field: Field,
    /// Its name on the Danish board.
    pub name: &'static str,
    /// What happens there.
    pub kind: Kind,
    /// Its deed, if it can be owned.
    pub deed: Option<&'static Deed>,
    /// Who owns it.
    pub owner: Option<Seat>,
    /// Its houses, 0 to 4.
    pub houses: u8,
    /// Whether it has a hotel, and so no houses.
    pub hotel: bool,
    /// Whether it has a loan on it.
    pub mortgaged: bool,
    /// Whether it is a street whose owner has every street of its colour.
    pub complete: bool,
    /// What landing there costs now, if it has an owner.
    pub rent: Option<Rent>,
    /// Whose cars stand there.
    pub players: Seats,
}

/// What landing on an owned deed costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Rent {
    /// This much.
    Fixed(Money),
    /// This much for each pip of the roll.
    PerPip(Money),
    /// Nothing, for now.
    Waived(Waiver),
}

/// All of a [`View`](super::View) as plain data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Overview {
    /// Whose view this is; nobody's for an onlooker.
    pub seat: Option<Seat>,
    /// The house rules in force.
    pub rules: Rules,
    /// The round, from 1.
    pub round: u32,
    /// The round after which the richest wins, if one is set.
    pub last_round: Option<u32>,
    /// Whose turn it is.
    pub on_turn: Seat,
    /// The latest roll.
    pub dice: Option<[Die; 2]>,
    /// What play waits for.
    pub decision: Decision,
    /// What this seat may do now.
    pub choices: Choices,
    /// The players, in seat order.
    pub players: Vec<PlayerStatus>,
    /// The players by worth, richest first.
    pub standings: Vec<Standing>,
    /// The 40 fields, in board order.
    pub fields: Vec<FieldStatus>,
    /// What lies on Parkering, if the table plays with a pot.
    pub pot: Option<Money>,
    /// How many houses the bank has, unless its supply is unlimited.
    pub houses_left: Option<u8>,
    /// How many hotels the bank has, unless its supply is unlimited.
    pub hotels_left: Option<u8>,
}
