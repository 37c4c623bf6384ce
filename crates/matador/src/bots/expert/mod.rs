//! The expert, which decides by expected value and can say why.

mod building;
mod buying;
mod customary;
mod funds;
mod haggling;
mod manners;
mod opinion;
mod prospects;
mod rates;
mod weights;
mod why;

use std::cell::OnceCell;

use spillebord_core::Seat;

pub use opinion::{Opinion, Verdict, opinion};
pub(crate) use prospects::Appraiser;
pub use why::{Hint, Why};

use super::plain;
use crate::estate::Estate;
use crate::{Action, Fields, Money, Phase, Position, Seats, View};
use opinion::Standpoint;
use weights::WEIGHTS;

/// What the expert would do with the decision at hand, and why; `None` unless play waits for
/// the seat whose view this is.
///
/// ```
/// use spillebord_matador::{Action, Game, Rules, Why, hint};
///
/// let game = Game::new(Rules::default(), &["Peter", "Lise"])?;
/// let hint = hint(&game.view()).unwrap();
/// assert_eq!((hint.action, hint.why), (Action::Roll, Why::NothingToDo));
/// # Ok::<(), spillebord_matador::GameError>(())
/// ```
pub fn hint(view: &View) -> Option<Hint> {
    let seat = view.seat().filter(|_| view.must_decide())?;
    let expert = Expert::new(view, seat);
    Some(Hint { limit: expert.highest_price(), ..expert.decide() })
}

pub(super) fn decide(view: &View, seat: Seat) -> Action {
    Expert::new(view, seat).decide().action
}

/// The expert in one seat, for one decision.
struct Expert<'a> {
    view: View<'a>,
    position: &'a Position,
    estate: &'a Estate,
    appraiser: Appraiser<'a>,
    seat: Seat,
    rivals: Seats,
    cash: Money,
    deeds: Fields,
    /// Worked out when a trade is first weighed.
    own: OnceCell<Standpoint>,
}

impl<'a> Expert<'a> {
    fn new(view: &View<'a>, seat: Seat) -> Self {
        let position = view.position();
        Self {
            view: *view,
            position,
            estate: &position.estate,
            appraiser: Appraiser::new(position),
            seat,
            rivals: position.playing.without(seat),
            cash: position.cash(seat),
            deeds: position.estate.deeds(seat),
            own: OnceCell::new(),
        }
    }

    fn decide(&self) -> Hint {
        match (&self.position.talks.open, &self.position.phase) {
            (Some(offer), _) => self.answer(offer.trade.reversed()),
            (_, Phase::Buy) => self.buy(self.position.here()),
            (_, Phase::Auction(auction)) => self.bid(auction),
            (_, Phase::Tax) => Why::LowerTax.so(plain::lower_tax(self.position)),
            (_, Phase::Debt(debt)) => self.raise(debt),
            _ => self.before_roll(),
        }
    }

    fn before_roll(&self) -> Hint {
        let jailed = self.position.players[self.seat].jail.is_some();
        let stays = jailed && self.is_safer_in_jail();
        if jailed
            && !stays
            && let Some(hint) = self.leave_jail()
        {
            return hint;
        }
        if let Some(hint) = self.propose() {
            return hint;
        }
        let why = match self.build() {
            Ok(hint) => return hint,
            Err(why) => why,
        };
        let roll = if stays { Why::SaferInJail } else { why }.so(Action::Roll);
        self.balance_loans(why == Why::KeepsCash).unwrap_or(roll)
    }

    /// Whether a turn in jail saves more rent than it loses rent and progress.
    fn is_safer_in_jail(&self) -> bool {
        let earned = self.appraiser.income(self.deeds) * self.rivals.len() as f32;
        let lost = if self.position.rules.rent_in_jail() { 0.0 } else { earned };
        let chances = WEIGHTS.road * (1.0 + self.estate.unowned().len() as f32 / 2.0);
        self.appraiser.income(self.rivals_deeds()) > lost + chances
    }

    fn leave_jail(&self) -> Option<Hint> {
        let pay = plain::leave_jail(&self.view, self.seat);
        pay.or_else(|| self.mortgage_loose(Fields::EMPTY)).map(|action| Why::BetterOut.so(action))
    }

    fn rivals_deeds(&self) -> Fields {
        crate::Field::DEEDS - self.estate.unowned() - self.deeds
    }

    /// How much of a rival's gain counts as its own loss: all of it when only two are left.
    fn rivalry(&self, beyond_due: f32) -> f32 {
        let due = 1.0 / self.rivals.len().max(1) as f32;
        due + (1.0 - due) * beyond_due
    }
}
