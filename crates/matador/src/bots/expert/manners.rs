//! When to leave a player in peace.

use spillebord_core::Seat;

use super::Expert;
use crate::Trade;

/// How many rounds it leaves a player in peace after a refusal.
const PATIENCE: u32 = 6;
/// Until this round, every tenth round adds one to that.
const WEARY: u32 = 100;
/// After how many rounds it may bring up the same deeds again without bettering the price.
const MEMORY: u32 = 20;

impl Expert<'_> {
    /// One rival a turn, so that it doesn't hold up the game.
    pub(super) fn next_to_haggle_with(&self) -> Option<Seat> {
        let rival = self.rivals.iter().nth(self.position.round as usize % self.rivals.len())?;
        (self.position.doubles == 0 && !self.is_resting(rival)).then_some(rival)
    }

    pub(super) fn is_resting(&self, partner: Seat) -> bool {
        self.view.refused_by(partner).is_some_and(|refused| {
            self.position.round - refused.round < PATIENCE + refused.round.min(WEARY) / 10
        })
    }

    /// Whether the partner hasn't lately refused the same deeds at as good a price.
    pub(super) fn is_news(&self, trade: &Trade) -> bool {
        self.view.refused_by(trade.to).is_none_or(|refused| {
            let (old, age) = (&refused.trade, self.position.round - refused.round);
            let same_deeds = old.priced(0) == trade.priced(0);
            let betters = trade.price() > old.price() && age >= PATIENCE;
            old != trade && (!same_deeds || betters || age >= MEMORY)
        })
    }
}
