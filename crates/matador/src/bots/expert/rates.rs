//! The odds, in the form in which the expert looks them up.

use std::array;
use std::sync::LazyLock;

use crate::odds::{Equilibrium, Landings};
use crate::{Field, Fields, Group, JailPolicy, Rules};

pub(super) const COLOURS: usize = Group::COLOURS.len();
/// The number of houses with the best return on every street.
pub(super) const SWEET_SPOT: u8 = 3;
/// The most deeds in a group.
const LARGEST_GROUP: usize = 4;

pub(super) struct Rates {
    /// How many times its rent each deed earns in one turn of one opponent, in the long run.
    visits: [f32; Field::COUNT],
    /// The same for the coming turn of a car on each field.
    next_visits: [[f32; Field::COUNT]; Field::COUNT],
    unbuilt_incomes: [[f32; LARGEST_GROUP]; Field::COUNT],
    /// The street groups, in board order.
    colours: [Colour; COLOURS],
    /// By colour: how far a krone goes towards three houses on each street.
    per_sweet_spot: [f32; COLOURS],
    /// By colour: what hotels add to the income of three houses, as a share of it.
    beyond: [f32; COLOURS],
    /// The street groups, the quickest to pay back three houses first.
    ranking: [Group; COLOURS],
}

/// A whole street group as an investment.
pub(super) struct Colour {
    pub group: Group,
    /// How far one building raises the average level.
    pub per_street: f32,
    /// What a building on each street costs.
    pub level_cost: f32,
    /// Rent from one turn of one opponent, by buildings on each street.
    income: [f32; Rules::HOTEL as usize + 1],
}

pub(super) static RATES: LazyLock<Rates> = LazyLock::new(|| {
    let long_run = Equilibrium::under(JailPolicy::Leave);
    let per_turn =
        |landings: Landings| landings.rents.map(|n| (n * long_run.rolls_per_turn) as f32);
    let (visits, field) = (per_turn(long_run.landings), |index| Field::START.step(index as i8));
    let unbuilt_income = |field: Field, held| match field.group() {
        Some(group) if held <= group.fields().len() => {
            visits[field.index()] * field.rent_with(held, 0) as f32
        }
        _ => 0.0,
    };
    let colours = Group::COLOURS.map(|group| {
        let levels = long_run.levels(group);
        Colour {
            group,
            per_street: 1.0 / group.fields().len() as f32,
            level_cost: (levels[1].invested - levels[0].invested) as f32,
            income: array::from_fn(|level| levels[level].rent as f32),
        }
    });
    let sweet_spot = f32::from(SWEET_SPOT);
    let payback = |&group: &Group| {
        colours[group as usize].level_cost / colours[group as usize].income_at(sweet_spot)
    };
    let mut ranking = Group::COLOURS;
    ranking.sort_by(|a, b| payback(a).total_cmp(&payback(b)));
    Rates {
        visits,
        next_visits: array::from_fn(|index| per_turn(Landings::from(field(index)))),
        unbuilt_incomes: array::from_fn(|index| {
            array::from_fn(|others| unbuilt_income(field(index), others + 1))
        }),
        per_sweet_spot: colours.each_ref().map(|colour| 1.0 / (sweet_spot * colour.level_cost)),
        beyond: colours.each_ref().map(|colour| {
            let [base, sweet, top] =
                [0.0, sweet_spot, f32::from(Rules::HOTEL)].map(|level| colour.income_at(level));
            (top - sweet) / (sweet - base)
        }),
        colours,
        ranking,
    }
});

impl Rates {
    pub fn visits(&self, field: Field) -> f32 {
        self.visits[field.index()]
    }

    pub fn next_visits(&self, from: Field, field: Field) -> f32 {
        self.next_visits[from.index()][field.index()]
    }

    /// What a deed earns from one turn of one opponent, when its owner has `held` of its group.
    pub fn unbuilt_income(&self, field: Field, held: usize) -> f32 {
        self.unbuilt_incomes[field.index()][held - 1]
    }

    pub fn colour(&self, group: Group) -> Option<&Colour> {
        self.colours.get(group as usize)
    }

    /// What buildings for `spent` earn on a colour, as a share of what three houses on each street
    /// do. Up to there, rents grow about as the square of the number of houses.
    #[inline]
    pub fn share_of_promise(&self, colour: usize, spent: f32) -> f32 {
        const TO_HOTELS: f32 = (Rules::HOTEL - SWEET_SPOT) as f32 / SWEET_SPOT as f32;
        let part = spent * self.per_sweet_spot[colour];
        part.clamp(0.0, 1.0).powi(2)
            + self.beyond[colour] * ((part - 1.0) / TO_HOTELS).clamp(0.0, 1.0)
    }

    /// The colours of these streets, the quickest to pay back first.
    pub fn by_payback(&self, streets: Fields) -> impl Iterator<Item = &Colour> {
        let mut left = streets;
        let groups = self.ranking.iter().filter(move |group| streets.meets(group.fields()));
        let mut colours = groups.map(|&group| &self.colours[group as usize]);
        std::iter::from_fn(move || {
            left.first()?;
            colours.next().inspect(|colour| left -= colour.group.fields())
        })
    }
}

impl Colour {
    /// Spends of `budget` on up to `wanted` more levels, and returns how many it paid for.
    #[inline]
    pub fn build(&self, wanted: f32, budget: &mut f32) -> f32 {
        let cost = wanted * self.level_cost;
        let spent = if cost < *budget { cost } else { *budget };
        *budget -= spent;
        spent / self.level_cost
    }

    /// The income with `level` buildings to a street on average.
    #[inline]
    pub fn income_at(&self, level: f32) -> f32 {
        let below = (level as u8).min(Rules::HOTEL - 1);
        let (low, high) = (self.income[usize::from(below)], self.income[usize::from(below) + 1]);
        low + (high - low) * (level - f32::from(below))
    }
}
