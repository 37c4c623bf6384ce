//! The reference bot `trader`. Its play is fixed, so that results can be compared over time.

use spillebord_core::Seat;

use super::{PREMIUM, plain, politely};
use crate::{Action, Bundle, Field, Fields, Phase, Position, Trade, View};

#[inline]
pub(super) fn decide(view: &View, seat: Seat) -> Action {
    let position = view.position();
    match (&position.talks.open, &position.phase) {
        (Some(offer), _) if is_swap(position, &offer.trade) || is_sale(position, &offer.trade) => {
            Action::Accept
        }
        (None, Phase::BeforeRoll) => plain::leave_jail(view, seat)
            .or_else(|| propose(view, seat))
            .unwrap_or_else(|| plain::invest_or_roll(view, seat)),
        _ => plain::decide(view, seat),
    }
}

fn propose(view: &View, seat: Seat) -> Option<Action> {
    let position = view.position();
    position.estate.missing(seat).iter().find_map(|wanted| {
        let partner = position.estate.owner(wanted)?;
        let mut offers = (position.estate.missing(partner) & position.estate.deeds(seat)).iter();
        offers.find_map(|given| politely(view, swap(position, given, wanted)?))
    })
}

/// The swap that the owner of `given` would propose, if it is of two groups and the one who
/// pays the difference keeps the reserve.
fn swap(position: &Position, given: Field, taken: Field) -> Option<Trade> {
    let (from, to) = (position.estate.owner(given)?, position.estate.owner(taken)?);
    let difference = taken.title().price - given.title().price;
    let payer = if difference > 0 { from } else { to };
    let affordable = difference == 0 || difference.abs() <= plain::spare(position, payer);
    (affordable && given.group() != taken.group())
        .then(|| Trade::of_deeds(from, to, Fields::of(given), Fields::of(taken), difference))
}

fn is_swap(position: &Position, trade: &Trade) -> bool {
    trade.give.deeds.only().zip(trade.take.deeds.only()).is_some_and(|(given, taken)| {
        position.estate.missing(trade.to).contains(given)
            && position.estate.missing(trade.from).contains(taken)
            && swap(position, given, taken) == Some(*trade)
    })
}

fn is_sale(position: &Position, trade: &Trade) -> bool {
    trade.take.deeds.only().is_some_and(|field| {
        trade.take == Bundle::deed(field)
            && trade.give.cash >= PREMIUM * field.title().price
            && !position.estate.complete().contains(field)
    })
}
