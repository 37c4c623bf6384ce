//! Borrowing, paying back and raising money.

use super::weights::WEIGHTS;
use super::{Expert, Hint, Why};
use crate::{Action, Debt, Field, Fields, Money};

impl Expert<'_> {
    /// The deeds outside its whole groups that can still be mortgaged.
    fn loose(&self) -> Fields {
        self.deeds - self.estate.complete() - self.estate.mortgaged()
    }

    /// Its cash, and what it can borrow without touching a whole group or the deeds in `kept`.
    pub(super) fn liquid(&self, kept: Fields) -> Money {
        self.cash + self.estate.loans_open(self.loose() - kept)
    }

    /// Mortgages the loose deed that earns the least for its loan.
    pub(super) fn mortgage_loose(&self, kept: Fields) -> Option<Action> {
        self.least_earning(self.loose() - kept).map(|field| Action::Mortgage { field })
    }

    fn least_earning(&self, deeds: Fields) -> Option<Field> {
        least_by(deeds, |field| self.appraiser.earnings(field) / field.title().loan as f32)
    }

    /// Borrows to have cash for auctions, or pays off a loan with cash that isn't needed.
    pub(super) fn balance_loans(&self, saving_up: bool) -> Option<Hint> {
        let fund = self.auction_fund();
        if (self.cash as f32) < fund {
            return self.mortgage_loose(Fields::EMPTY).map(|action| Why::FundsAuctions.so(action));
        }
        // After an offer, the cash may have been borrowed for it a moment ago.
        let pledged = self.deeds & self.estate.mortgaged();
        if pledged.is_empty() || saving_up || !self.view.approached().is_empty() {
            return None;
        }
        let field = least_by(pledged, |field| {
            let held = (self.deeds & field.title().group.fields()).len();
            field.title().redemption as f32 / self.appraiser.rates.unbuilt_income(field, held)
        })?;
        let float =
            WEIGHTS.float + WEIGHTS.float_turns * self.appraiser.income(self.rivals_deeds());
        let spare = (self.cash - field.title().redemption) as f32 >= fund + float;
        spare.then_some(Why::SpareCash.so(Action::Redeem { field }))
    }

    /// The cash that would win the bank's dearest deed, if a rival may be too poor to buy it.
    fn auction_fund(&self) -> f32 {
        let dearest = self.estate.unowned().iter().map(|field| field.title().price).max();
        let Some(price) = dearest.filter(|_| !self.position.rules.no_auctions()) else {
            return 0.0;
        };
        let is_short = |rival| self.position.cash(rival) < price + WEIGHTS.short as Money;
        if self.rivals.iter().any(is_short) { WEIGHTS.auction_fund * price as f32 } else { 0.0 }
    }

    /// Mortgages loose deeds first, then whole groups without buildings. Before it sells
    /// buildings at half price, or gives up, it tries to sell a deed.
    pub(super) fn raise(&self, debt: &Debt) -> Hint {
        let hopeless = self.position.means(self.seat) < debt.amount;
        if self.liquid(Fields::EMPTY) < debt.amount
            && let Some(hint) = self.sell_deeds(hopeless)
        {
            return hint;
        }
        if hopeless {
            return Why::Hopeless.so(Action::GoBankrupt);
        }
        let unbuilt = self.estate.tradable(self.seat) - self.estate.mortgaged();
        let action = self
            .mortgage_loose(Fields::EMPTY)
            .or_else(|| self.least_earning(unbuilt).map(|field| Action::Mortgage { field }));
        Why::LeastLoss.so(action.unwrap_or_else(|| self.sell_building()))
    }

    fn sell_building(&self) -> Action {
        let rent_lost = |field: Field| {
            let (deed, buildings) = (field.title(), self.estate.buildings(field));
            let lost =
                self.estate.rent(field) - field.rent_with(deed.group.fields().len(), buildings - 1);
            // When the bank is short of houses, breaking a hotel takes more down with it.
            let taken_down = self.view.sale(field).map_or(1, |(buildings, _)| buildings);
            self.appraiser.rates.visits(field) * lost as f32 / deed.resale as f32
                * f32::from(taken_down)
        };
        let field = least_by(self.view.sellable(), rent_lost);
        Action::Sell { field: field.expect("what can't be borrowed stands in buildings") }
    }
}

/// The field for which `measure` is least.
pub(super) fn least_by(fields: Fields, measure: impl Fn(Field) -> f32) -> Option<Field> {
    let measured = fields.iter().map(|field| (field, measure(field)));
    measured.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(field, _)| field)
}
