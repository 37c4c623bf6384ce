use spillebord_core::{Reason, Seat};
use strum::{IntoStaticStr, VariantNames};
use thiserror::Error;

use crate::{Field, Money};

/// Why the rules refuse something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Error {
    #[error("Matador is for 2 to 6 players")]
    BadPlayerCount,
    #[error("the starting cash is 1,000 to 1,000,000 kr")]
    BadStartCash,
    #[error("the round limit is 1 to 1,000,000")]
    BadMaxRounds,
    #[error("fields are numbered 1 to 40")]
    NoSuchField,

    #[error("the game is over")]
    GameOver,
    #[error("that player isn't in the game")]
    NotPlaying,
    #[error("play is waiting for someone else")]
    NotYourTurn,
    #[error("that isn't the decision at hand")]
    NotNow,
    #[error("that can be done only before a roll")]
    OnlyBeforeRoll,
    #[error("the debt has to be settled first")]
    DebtFirst,
    #[error("this is the last round already")]
    AlreadyLastRound,
    #[error("play isn't waiting for that roll, card or deed")]
    WrongChance,

    #[error("that takes {needed} kr, and the player has {cash} kr")]
    TooLittleCash { needed: Money, cash: Money },
    #[error("the lowest bid is {0} kr")]
    BidTooLow(Money),
    #[error("the player isn't in jail")]
    NotInJail,
    #[error("the player has no pardon")]
    NoPardon,
    #[error("selling and mortgaging can still cover the debt")]
    CanStillPay,

    #[error("{0} can't be owned")]
    NotADeed(Field),
    #[error("the player doesn't own {0}")]
    NotOwner(Field),
    #[error("nothing can be built on {0}")]
    NotAStreet(Field),
    #[error("building on {0} takes every street of its colour")]
    GroupIncomplete(Field),
    #[error("a street in the group of {0} is mortgaged")]
    GroupMortgaged(Field),
    #[error("{0} has a hotel already")]
    HasHotel(Field),
    #[error("another street in the group has fewer buildings than {0}")]
    BuildEvenly(Field),
    #[error("the bank has no houses left")]
    NoHousesLeft,
    #[error("the bank has no hotels left")]
    NoHotelsLeft,
    #[error("{0} has no buildings")]
    NoBuildings(Field),
    #[error("another street in the group has more buildings than {0}")]
    SellEvenly(Field),
    #[error("the buildings in the group of {0} have to be sold first")]
    GroupHasBuildings(Field),
    #[error("{0} is mortgaged already")]
    AlreadyMortgaged(Field),
    #[error("{0} isn't mortgaged")]
    NotMortgaged(Field),

    #[error("the open offer has to be answered first")]
    OfferOpen,
    #[error("no offer is open")]
    NoOffer,
    #[error("only the proposer can withdraw an offer")]
    NotYourOffer,
    #[error("a trade takes another player who is still in the game")]
    BadPartner,
    #[error("each side has to give something")]
    OneSided,
    #[error("an amount can't be negative")]
    NegativeCash,
    #[error("seat {0} hasn't that much cash")]
    LacksCash(Seat),
    #[error("seat {0} doesn't own {1}")]
    LacksDeed(Seat, Field),
    #[error("seat {0} hasn't that many pardons")]
    LacksPardon(Seat),
    #[error("an offer can be countered four times at most")]
    TooManyCounters,
    #[error("after that trade the debtor couldn't pay")]
    DebtUncovered,

    #[error("no game can have {0}")]
    ImpossiblePosition(Flaw),
}

/// The part of a saved position that no game could lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Flaw {
    #[error("these players")]
    Players,
    #[error("these amounts of money")]
    Money,
    #[error("these deeds")]
    Deeds,
    #[error("these buildings")]
    Buildings,
    #[error("these cards")]
    Cards,
    #[error("this turn")]
    Turn,
    #[error("this decision at hand")]
    Decision,
    #[error("these offers")]
    Offers,
}

impl Reason for Error {
    fn reason(&self) -> &'static str {
        self.into()
    }
}

/// Refuses with `error` unless `allowed`.
#[inline]
pub(crate) fn require<E>(allowed: bool, error: E) -> Result<(), E> {
    if allowed { Ok(()) } else { Err(error) }
}
