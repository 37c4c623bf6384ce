//! What a player's cash and deeds promise, in kroner.
//!
//! Prospects are cash, less loans, plus the rent to expect within a horizon, from the houses that
//! stand and those that the player can afford. They rise with cash, and don't depend on how the
//! rivals share the other deeds and cash among them. The expert trades only when its own
//! prospects rise, so no series of trades can bring it back to the same deeds with less money.

use spillebord_core::Seat;

use super::rates::{Colour, RATES, Rates, SWEET_SPOT};
use super::weights::WEIGHTS;
use crate::{Field, Fields, Group, Money, Position, Rules};

/// Values holdings in one position.
pub(crate) struct Appraiser<'a> {
    pub(super) position: &'a Position,
    pub(super) rates: &'static Rates,
    /// From 1 down to 0, as a round limit cuts the horizon short and worth is all that counts.
    future: f32,
    /// What a krone from each opponent's turn comes to. It counts for the payers too: they fall
    /// behind by what they pay.
    stake: f32,
    loose_stake: f32,
}

/// Some deeds, valued as far as that can be done without knowing their owner's cash.
#[derive(Clone, Copy)]
pub(super) struct Holding {
    pub deeds: Fields,
    /// The streets of its whole groups.
    pub whole: Fields,
    value: f32,
    /// What its loose deeds can be mortgaged for, less all loans.
    funds: f32,
}

impl<'a> Appraiser<'a> {
    pub fn new(position: &'a Position) -> Self {
        let left =
            position.last_round().map_or(f32::MAX, |last| (last - position.round) as f32 + 0.5);
        let players = position.playing.len() as f32;
        Self {
            position,
            rates: &RATES,
            future: (left / WEIGHTS.horizon).min(1.0),
            stake: players * WEIGHTS.horizon.min(left),
            loose_stake: players * WEIGHTS.loose_horizon.min(left),
        }
    }

    /// The seat's prospects as things stand.
    pub fn prospects(&self, seat: Seat) -> f32 {
        self.value(&self.holding(seat), self.position.cash(seat))
    }

    pub(super) fn holding(&self, seat: Seat) -> Holding {
        let nothing =
            Holding { deeds: Fields::EMPTY, whole: Fields::EMPTY, value: 0.0, funds: 0.0 };
        self.changed(&nothing, self.position.estate.deeds(seat))
    }

    /// The holding with other deeds. Only the groups that differ are valued again.
    pub(super) fn changed(&self, holding: &Holding, deeds: Fields) -> Holding {
        let mut changed = Holding { deeds, ..*holding };
        let mut differing = (deeds | holding.deeds) - (deeds & holding.deeds);
        while let Some(group) = differing.first().map(|field| field.title().group) {
            let (old, new) = (self.part(group, holding.deeds), self.part(group, deeds));
            changed.value += new.value - old.value;
            changed.funds += new.funds - old.funds;
            changed.whole = (changed.whole - old.whole) | new.whole;
            differing -= group.fields();
        }
        changed
    }

    /// The part of a holding that lies in one group.
    fn part(&self, group: Group, deeds: Fields) -> Holding {
        let (estate, deeds) = (&self.position.estate, deeds & group.fields());
        let mut part = Holding { deeds, whole: Fields::EMPTY, value: 0.0, funds: 0.0 };
        if deeds.is_empty() {
            return part;
        }
        let (colour, held) = (self.rates.colour(group), deeds.len());
        let is_whole = colour.is_some() && deeds == group.fields();
        for field in deeds {
            let deed = field.title();
            let owed =
                if estate.mortgaged().contains(field) { deed.redemption as f32 } else { 0.0 };
            let income = self.rates.visits(field) * field.rent_with(held, 0) as f32;
            part.value +=
                self.fading(WEIGHTS.deed) * deed.price as f32 + self.loose_stake * income - owed;
            part.funds += if is_whole { 0.0 } else { deed.loan as f32 } - owed;
        }
        if let Some(colour) = colour {
            let chance = |street| match estate.unowned().contains(street) {
                true => WEIGHTS.from_bank,
                false => WEIGHTS.from_rival,
            };
            let missing = (group.fields() - deeds).iter();
            let share = if is_whole { WEIGHTS.later } else { missing.map(chance).product() };
            part.value += share * self.future * self.promise(colour);
        }
        Holding { whole: if is_whole { deeds } else { Fields::EMPTY }, ..part }
    }

    /// What building up a whole group would add, for a player with the cash.
    fn promise(&self, colour: &Colour) -> f32 {
        let houses = f32::from(SWEET_SPOT);
        let loss =
            (1.0 - self.fading(WEIGHTS.building)) * houses * colour.streets * colour.house_price;
        (self.stake * (colour.income_at(houses) - colour.income[0]) - loss).max(0.0)
    }

    /// The prospects of a player with this holding and cash.
    #[inline]
    pub(super) fn value(&self, holding: &Holding, cash: Money) -> f32 {
        let sure = cash as f32 + holding.value;
        if holding.whole.is_empty() {
            return sure;
        }
        let budget = cash as f32 + holding.funds + WEIGHTS.savings * self.future;
        sure + (1.0 - WEIGHTS.later * self.future)
            * self.development(holding.whole, budget.max(0.0))
    }

    /// What the buildings on whole groups are worth once `budget` has been spent on more: three
    /// houses on each street, group by group, and then the rest.
    fn development(&self, whole: Fields, mut budget: f32) -> f32 {
        let estate = &self.position.estate;
        let mut supply = estate.houses_left().map_or(f32::MAX, f32::from);
        let colours =
            || self.rates.colours.iter().filter(|colour| whole.meets(colour.group.fields()));
        let (mut levels, mut value) = ([0.0; Group::COLOURS.len()], 0.0);
        for (level, colour) in levels.iter_mut().zip(colours()) {
            let standing = colour.group.fields().iter().map(|street| estate.buildings(street));
            *level = f32::from(standing.sum::<u8>()) / colour.streets;
            value += self.fading(WEIGHTS.building) * *level * colour.streets * colour.house_price;
        }
        for target in [SWEET_SPOT, Rules::HOTEL].map(f32::from) {
            for (level, colour) in levels.iter_mut().zip(colours()) {
                let houses_needed = (f32::from(Rules::HOTEL - 1) - *level) * colour.streets;
                let available = if supply < houses_needed { supply } else { f32::MAX };
                let wanted = (target - *level).max(0.0) * colour.streets;
                let built = wanted.min(budget / colour.house_price).min(available);
                let cost = built * colour.house_price;
                (budget, supply) = (budget - cost, (supply - built).max(0.0));
                *level += built / colour.streets;
                value -= (1.0 - self.fading(WEIGHTS.building)) * cost;
            }
        }
        let incomes = levels.iter().zip(colours());
        value
            + self.stake * incomes.map(|(&level, c)| c.income_at(level) - c.income[0]).sum::<f32>()
    }

    /// A weight that tends to 1 as the last round nears.
    fn fading(&self, weight: f32) -> f32 {
        1.0 - (1.0 - weight) * self.future
    }

    /// The rent that these deeds earn now from one turn of one opponent.
    pub(super) fn income(&self, deeds: Fields) -> f32 {
        deeds.iter().map(|field| self.earnings(field)).sum()
    }

    pub(super) fn earnings(&self, field: Field) -> f32 {
        self.rates.visits(field) * self.position.estate.rent(field) as f32
    }
}

/// The highest multiple of `step` from `low` to `high` that is `fine`, if lower ones are finer.
pub(super) fn highest(
    low: Money,
    high: Money,
    step: Money,
    fine: impl Fn(Money) -> bool,
) -> Option<Money> {
    let (least, mut above) = (-(-low).div_euclid(step), high.div_euclid(step) + 1);
    let mut best = least - 1;
    while above - best > 1 {
        let middle = best.midpoint(above);
        *(if fine(middle * step) { &mut best } else { &mut above }) = middle;
    }
    (best >= least).then_some(best * step)
}
