//! The reference bot `plain`. Its play is fixed, so that results can be compared over time.

use spillebord_core::Seat;

use crate::{Action, Auction, Field, Fields, Money, Phase, Position, Rules, Tax, View};

/// What a voluntary payment has to leave.
const RESERVE: Money = 2000;

#[inline(always)]
pub(super) fn decide(view: &View, seat: Seat) -> Action {
    let position = view.position();
    if position.talks.open.is_some() {
        return Action::Decline;
    }
    match position.phase {
        Phase::BeforeRoll => leave_jail(view, seat).unwrap_or_else(|| invest_or_roll(view, seat)),
        _ => settle(position, seat),
    }
}

/// The decisions that a field calls for.
fn settle(position: &Position, seat: Seat) -> Action {
    match &position.phase {
        Phase::Buy if position.here().title().price <= spare(position, seat) => Action::Buy,
        Phase::Buy => Action::DontBuy,
        Phase::Auction(auction) => bid(auction, spare(position, seat)),
        Phase::Tax => lower_tax(position),
        _ => raise_money(position, seat),
    }
}

/// The cash that may be spent.
#[inline]
pub(super) fn spare(position: &Position, seat: Seat) -> Money {
    position.cash(seat) - RESERVE
}

/// Raises by half the distance to the limit, rounded up to a whole step.
fn bid(auction: &Auction, spare: Money) -> Action {
    let distance = auction.field.title().price.min(spare) - auction.bid;
    if distance < Rules::BID_STEP {
        return Action::Pass;
    }
    let steps = (distance + 2 * Rules::BID_STEP - 1) / (2 * Rules::BID_STEP);
    Action::Bid { amount: auction.bid + steps * Rules::BID_STEP }
}

pub(super) fn lower_tax(position: &Position) -> Action {
    let is_rich = position.cash(position.on_turn) / 10 >= position.tax(Tax::Fixed);
    let cheaper = !is_rich && position.tax(Tax::Tenth) < position.tax(Tax::Fixed);
    Action::PayTax { tax: if cheaper { Tax::Tenth } else { Tax::Fixed } }
}

#[inline(always)]
pub(super) fn leave_jail(view: &View, seat: Seat) -> Option<Action> {
    let player = &view.position().players[seat];
    player.jail?;
    let fine = (player.cash >= Rules::JAIL_FINE).then_some(Action::PayFine);
    if player.pardons > 0 { Some(Action::UsePardon) } else { fine }
}

#[inline(always)]
pub(super) fn invest_or_roll(view: &View, seat: Seat) -> Action {
    let estate = &view.position().estate;
    let has_use_for_cash = estate.deeds(seat).meets(estate.mortgaged() | estate.sites());
    if has_use_for_cash { invest(view, seat).unwrap_or(Action::Roll) } else { Action::Roll }
}

fn invest(view: &View, seat: Seat) -> Option<Action> {
    let (estate, spare) = (&view.position().estate, spare(view.position(), seat));
    let pledged = cheapest(estate.deeds(seat) & estate.mortgaged());
    if let Some(field) = pledged.filter(|field| field.title().redemption <= spare) {
        return Some(Action::Redeem { field });
    }
    let mut sites = estate.deeds(seat) & estate.sites();
    while let Some(deed) = sites.first().map(Field::title) {
        let build = Action::Build { field: (sites & deed.group.fields()).last()? };
        if deed.house_price <= spare && view.allows(&build) {
            return Some(build);
        }
        sites -= deed.group.fields();
    }
    None
}

fn raise_money(position: &Position, seat: Seat) -> Action {
    let estate = &position.estate;
    if let Some(field) = cheapest(estate.tradable(seat) - estate.mortgaged()) {
        return Action::Mortgage { field };
    }
    match (estate.deeds(seat) & estate.developed()).first() {
        Some(street) => Action::Sell { field: estate.most_built(street.title().group) },
        None => Action::GoBankrupt,
    }
}

fn cheapest(deeds: Fields) -> Option<Field> {
    deeds.iter().min_by_key(|field| field.title().price)
}
