//! What a player's cash and deeds promise, in kroner.
//!
//! Prospects are cash, less loans, plus the rent to expect within a horizon: from the houses that
//! stand, those that the player can afford, and those on groups that may yet be completed. They
//! rise with cash, and don't depend on how the rivals share the other deeds and cash among them.
//! The expert trades only when its own prospects rise, so no series of trades can bring it back
//! to the same deeds with less money.

use spillebord_core::Seat;

use super::rates::{COLOURS, Colour, RATES, Rates, SWEET_SPOT};
use super::weights::WEIGHTS;
use crate::bots::PREMIUM;
use crate::{Field, Fields, Group, Money, Position, Rules};

/// Values holdings in one position.
pub(crate) struct Appraiser<'a> {
    position: &'a Position,
    pub(super) rates: &'static Rates,
    /// From 1 down to 0, as a round limit cuts the horizon short and worth is all that counts.
    pub(super) future: f32,
    /// What a krone from each opponent's turn comes to. It counts for the payers too: they fall
    /// behind by what they pay.
    stake: f32,
    loose_stake: f32,
}

/// Some deeds, valued as far as that can be done without knowing their owner's cash.
#[derive(Clone, Copy, Default)]
pub(super) struct Holding {
    pub deeds: Fields,
    /// The streets of its whole groups.
    pub whole: Fields,
    value: f32,
    /// What its loose deeds can be mortgaged for, less the loans on its whole groups.
    funds: f32,
    /// By colour: what a part of the group promises to a player who can afford the rest.
    hopes: [f32; COLOURS],
    /// By colour: what it would take to get the rest, and to be free to build.
    outlays: [f32; COLOURS],
    /// By colour: what the rest can be expected to cost beyond its printed price.
    surcharges: [f32; COLOURS],
}

impl<'a> Appraiser<'a> {
    #[inline]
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
        self.changed(&Holding::default(), self.position.estate.deeds(seat))
    }

    /// The holding with other deeds. Only the groups that differ are valued again.
    pub(super) fn changed(&self, holding: &Holding, deeds: Fields) -> Holding {
        let mut changed = Holding { deeds, ..*holding };
        let mut differing = (deeds | holding.deeds) - (deeds & holding.deeds);
        while let Some(group) = differing.first().map(|field| field.title().group) {
            self.count(&mut changed, group, holding.deeds & group.fields(), -1.0);
            self.count(&mut changed, group, deeds & group.fields(), 1.0);
            differing -= group.fields();
        }
        changed
    }

    /// Adds its deeds in one group to a holding, or with a `sign` of -1 takes them away.
    #[inline]
    fn count(&self, holding: &mut Holding, group: Group, deeds: Fields, sign: f32) {
        if deeds.is_empty() {
            return;
        }
        let (estate, held) = (&self.position.estate, deeds.iter().count());
        let (mut value, mut loans, mut owed) = (0.0, 0.0, 0.0);
        for field in deeds {
            let deed = field.title();
            value += self.fading(WEIGHTS.deed) * deed.price as f32
                + self.loose_stake * self.rates.unbuilt_income(field, held);
            loans += deed.loan as f32;
            owed += if estate.mortgaged().contains(field) { deed.redemption as f32 } else { 0.0 };
        }
        match self.rates.colour(group) {
            Some(colour) if deeds == group.fields() => {
                holding.whole =
                    if sign > 0.0 { holding.whole | deeds } else { holding.whole - deeds };
                value += WEIGHTS.later * self.promise(colour);
                loans = 0.0;
            }
            Some(colour) => {
                let (missing, index) = (group.fields() - deeds, group as usize);
                let (chance, price, surcharge) = self.completion(missing);
                holding.hopes[index] += sign * chance * self.promise(colour);
                holding.outlays[index] += sign * (price + surcharge + loans);
                holding.surcharges[index] += sign * chance * surcharge;
            }
            None => {}
        }
        holding.value += sign * (value - owed);
        holding.funds += sign * (loans - owed);
    }

    /// The chance of getting all these streets some day, their printed price, and what their
    /// owners would ask on top.
    #[inline]
    fn completion(&self, missing: Fields) -> (f32, f32, f32) {
        missing.iter().fold((1.0, 0.0, 0.0), |(chance, total, surcharge), street| {
            let price = street.title().price as f32;
            let (likely, markup) = match self.position.estate.unowned().contains(street) {
                true => (WEIGHTS.from_bank, 0.0),
                false => (WEIGHTS.from_rival, (PREMIUM - 1) as f32),
            };
            (chance * likely, total + price, surcharge + markup * price)
        })
    }

    /// What building up a whole group would add, for a player with the cash.
    #[inline]
    fn promise(&self, colour: &Colour) -> f32 {
        self.future * self.yield_of(colour, SWEET_SPOT.into()).max(0.0)
    }

    /// What it adds to build up to an average level.
    #[inline]
    fn yield_of(&self, colour: &Colour, level: f32) -> f32 {
        let loss = (1.0 - self.fading(WEIGHTS.building)) * level * colour.level_cost;
        self.stake * (colour.income_at(level) - colour.income_at(0.0)) - loss
    }

    /// The prospects of a player with this holding and cash.
    pub(super) fn value(&self, holding: &Holding, cash: Money) -> f32 {
        let funds = (cash as f32 + holding.funds).max(0.0);
        let fear = self.future * WEIGHTS.fear * WEIGHTS.cushion / (WEIGHTS.cushion + funds);
        let mut budget = funds + WEIGHTS.savings * self.future;
        let built = match holding.whole.is_empty() {
            true => 0.0,
            false => self.development(holding.whole, &mut budget),
        };
        let built = (1.0 - WEIGHTS.later * self.future) * built;
        cash as f32 + holding.value - fear + built + self.hopes(holding, budget)
    }

    /// What the parts of groups promise to a player who has `budget` to complete and build with.
    #[inline]
    fn hopes(&self, holding: &Holding, budget: f32) -> f32 {
        let hopes: [f32; COLOURS] = std::array::from_fn(|colour| {
            let share = self.rates.share_of_promise(colour, budget - holding.outlays[colour]);
            let hope = holding.hopes[colour];
            (hope * share - holding.surcharges[colour]).max(hope * WEIGHTS.some_day)
        });
        let best = hopes.into_iter().fold(0.0, f32::max);
        best + WEIGHTS.second_best * (hopes.iter().sum::<f32>() - best)
    }

    /// What the buildings on whole groups are worth once the budget has been spent on more: three
    /// houses on each street, group by group, and then the rest. That rest can wait for a better
    /// use, so it stays in the budget.
    fn development(&self, whole: Fields, budget: &mut f32) -> f32 {
        let (estate, sweet_spot) = (&self.position.estate, f32::from(SWEET_SPOT));
        let supply = estate.houses_left().map_or(f32::MAX, f32::from);
        let (mut value, mut levels) = (0.0, [0.0; COLOURS]);
        for (colour, level) in self.rates.by_payback(whole).zip(&mut levels) {
            let standing = colour.group.fields().iter().map(|street| estate.buildings(street));
            let standing = f32::from(standing.sum::<u8>()) * colour.per_street;
            let wanted = (supply * colour.per_street).clamp(0.0, (sweet_spot - standing).max(0.0));
            *level = standing + colour.build(wanted, budget);
            value += standing * colour.level_cost;
        }
        let mut rest = if supply > 0.0 { *budget } else { 0.0 };
        for (colour, level) in self.rates.by_payback(whole).zip(levels) {
            let level = level + colour.build(f32::from(Rules::HOTEL) - level, &mut rest);
            value += self.yield_of(colour, level);
        }
        value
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
    // The top is tried first, because it is so often the answer.
    let (mut best, mut middle) = (least - 1, above - 1);
    while above - best > 1 {
        *(if fine(middle * step) { &mut best } else { &mut above }) = middle;
        middle = best.midpoint(above);
    }
    (best >= least).then_some(best * step)
}
