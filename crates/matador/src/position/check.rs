//! What is allowed, and why the rest isn't.

use spillebord_core::{Position as _, Seat, Waiting};

use super::{Phase, Position};
use crate::error::require;
use crate::{Action, Bundle, Error, Money, Rules, Trade, When};

impl Position {
    #[inline(always)]
    pub(crate) fn check(&self, seat: Seat, action: &Action) -> Result<(), Error> {
        require(!matches!(self.phase, Phase::Over { .. }), Error::GameOver)?;
        match *action {
            Action::Stop { when } => return self.check_stop(seat, when),
            Action::PlayOn => return require(seat < self.seats && self.stopping, Error::NotNow),
            _ => {}
        }
        require(self.playing.contains(seat), Error::NotPlaying)?;
        if self.talks.open.is_some() {
            return self.check_answer(seat, action);
        }
        if !matches!(action, Action::Leave) {
            require(self.waiting() == Waiting::Seat(seat), Error::NotYourTurn)?;
        }
        self.check_moment(action)?;
        self.check_terms(seat, action)
    }

    /// Whether this is the time for such an action.
    #[inline(always)]
    fn check_moment(&self, action: &Action) -> Result<(), Error> {
        use Action::*;
        match (action, &self.phase) {
            (Accept | Decline | Counter { .. } | Withdraw, _) => Err(Error::NoOffer),
            (Roll | PayFine | UsePardon | Build { .. } | Redeem { .. }, Phase::BeforeRoll)
            | (Leave, Phase::BeforeRoll)
            | (Sell { .. } | Mortgage { .. }, Phase::BeforeRoll | Phase::Buy | Phase::Debt(_))
            | (Offer { .. }, Phase::BeforeRoll | Phase::Debt(_))
            | (Buy | DontBuy, Phase::Buy)
            | (Bid { .. } | Pass, Phase::Auction(_))
            | (PayTax { .. }, Phase::Tax)
            | (GoBankrupt, Phase::Debt(_)) => Ok(()),
            (_, Phase::Debt(_)) => Err(Error::DebtFirst),
            (Build { .. } | Redeem { .. } | Sell { .. } | Mortgage { .. }, _)
            | (Offer { .. } | Leave, _) => Err(Error::OnlyBeforeRoll),
            _ => Err(Error::NotNow),
        }
    }

    /// Whether the seat has what a timely action takes.
    #[inline(always)]
    fn check_terms(&self, seat: Seat, action: &Action) -> Result<(), Error> {
        let (estate, player) = (&self.estate, &self.players[seat]);
        let afford = |needed: Money| {
            require(needed <= player.cash, Error::TooLittleCash { needed, cash: player.cash })
        };
        match (*action, &self.phase) {
            (Action::PayFine | Action::UsePardon, _) if player.jail.is_none() => {
                Err(Error::NotInJail)
            }
            (Action::PayFine, _) => afford(Rules::JAIL_FINE),
            (Action::UsePardon, _) => require(player.pardons > 0, Error::NoPardon),
            (Action::Buy, _) => afford(player.field.title().price),
            (Action::Bid { amount }, Phase::Auction(auction)) => {
                require(amount >= auction.least(), Error::BidTooLow(auction.least()))?;
                afford(amount)
            }
            (Action::Build { field }, _) => afford(estate.check_build(seat, field)?),
            (Action::Sell { field }, _) => estate.check_sell(seat, field),
            (Action::Mortgage { field }, _) => estate.check_mortgage(seat, field),
            (Action::Redeem { field }, _) => afford(estate.check_redeem(seat, field)?),
            (Action::Offer { to, give, take }, _) => {
                self.check_trade(&Trade { from: seat, to, give, take })
            }
            (Action::GoBankrupt, Phase::Debt(debt)) => {
                require(self.means(seat) < debt.amount, Error::CanStillPay)
            }
            _ => Ok(()),
        }
    }

    /// A seat that is out may stop the game too: it may be the only person at a table of bots.
    fn check_stop(&self, seat: Seat, when: When) -> Result<(), Error> {
        require(seat < self.seats, Error::NotPlaying)?;
        match when {
            When::Now => require(!matches!(self.phase, Phase::Debt(_)), Error::DebtFirst),
            When::AfterRound => {
                require(self.last_round() != Some(self.round), Error::AlreadyLastRound)
            }
        }
    }

    fn check_answer(&self, seat: Seat, action: &Action) -> Result<(), Error> {
        let offer = self.talks.open.as_ref().ok_or(Error::NoOffer)?;
        let addressed = require(seat == offer.trade.to, Error::NotYourTurn);
        match *action {
            Action::Accept | Action::Decline => addressed,
            Action::Counter { give, take } => {
                addressed?;
                require(offer.counters < Rules::MAX_COUNTERS, Error::TooManyCounters)?;
                self.check_trade(&Trade { from: seat, to: offer.trade.from, give, take })
            }
            Action::Withdraw => require(seat == offer.trade.from, Error::NotYourOffer),
            _ => Err(Error::OfferOpen),
        }
    }

    /// Whether the trade could be carried out. Nothing changes while an offer is open, so one
    /// that passes can always be accepted.
    pub(crate) fn check_trade(&self, trade: &Trade) -> Result<(), Error> {
        let partners = self.playing.without(trade.from);
        require(self.playing.contains(trade.from), Error::NotPlaying)?;
        require(partners.contains(trade.to), Error::BadPartner)?;
        self.check_bundle(trade.from, &trade.give)?;
        self.check_bundle(trade.to, &trade.take)?;
        if let Phase::Debt(debt) = &self.phase
            && let Some(Trade { give, take, .. }) = trade.seen_by(debt.seat)
        {
            let value = |bundle: Bundle| bundle.cash + self.estate.loans_open(bundle.deeds);
            let means = self.means(debt.seat) - value(give) + value(take);
            require(means >= debt.amount, Error::DebtUncovered)?;
        }
        Ok(())
    }

    fn check_bundle(&self, seat: Seat, bundle: &Bundle) -> Result<(), Error> {
        require(!bundle.is_empty(), Error::OneSided)?;
        require(bundle.cash >= 0, Error::NegativeCash)?;
        require(bundle.cash <= self.cash(seat), Error::LacksCash(seat))?;
        require(bundle.pardons <= self.players[seat].pardons, Error::LacksPardon(seat))?;
        match (bundle.deeds - self.estate.tradable(seat)).first() {
            None => Ok(()),
            Some(field) if self.estate.owner(field) == Some(seat) => {
                Err(Error::GroupHasBuildings(field))
            }
            Some(field) => Err(Error::LacksDeed(seat, field)),
        }
    }
}
