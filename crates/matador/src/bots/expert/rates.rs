//! The odds, in the form in which the expert looks them up.

use std::array;
use std::sync::LazyLock;

use crate::odds::{Equilibrium, Landings};
use crate::{Field, Group, JailPolicy, Rules};

pub(super) struct Rates {
    /// How many times its rent each deed earns in one turn of one opponent, in the long run.
    visits: [f32; Field::COUNT],
    /// The same for the coming turn of a car on each field.
    next_visits: [[f32; Field::COUNT]; Field::COUNT],
    /// The street groups, the quickest to pay back three houses first.
    pub colours: [Colour; Group::COLOURS.len()],
}

/// A whole street group as an investment.
#[derive(Clone, Copy)]
pub(super) struct Colour {
    pub group: Group,
    pub streets: f32,
    pub house_price: f32,
    /// Rent from one turn of one opponent, by buildings on each street.
    pub income: [f32; Rules::HOTEL as usize + 1],
}

/// The number of houses with the best return on every street.
pub(super) const SWEET_SPOT: u8 = 3;

pub(super) static RATES: LazyLock<Rates> = LazyLock::new(|| {
    let long_run = Equilibrium::under(JailPolicy::Leave);
    let per_turn =
        |landings: Landings| landings.rents.map(|n| (n * long_run.rolls_per_turn) as f32);
    let mut colours = Group::COLOURS.map(|group| {
        let levels = long_run.levels(group);
        Colour {
            group,
            streets: group.fields().len() as f32,
            house_price: group.fields().first().map_or(0, |street| street.title().house_price)
                as f32,
            income: array::from_fn(|level| levels[level].rent as f32),
        }
    });
    let payback =
        |colour: &Colour| colour.streets * colour.house_price / colour.income_at(SWEET_SPOT.into());
    colours.sort_by(|a, b| payback(a).total_cmp(&payback(b)));
    Rates {
        visits: per_turn(long_run.landings),
        next_visits: array::from_fn(|index| {
            per_turn(Landings::from(Field::START.step(index as i8)))
        }),
        colours,
    }
});

impl Rates {
    pub fn visits(&self, field: Field) -> f32 {
        self.visits[field.index()]
    }

    pub fn next_visits(&self, from: Field, field: Field) -> f32 {
        self.next_visits[from.index()][field.index()]
    }

    pub fn colour(&self, group: Group) -> Option<&Colour> {
        self.colours.iter().find(|colour| colour.group == group)
    }
}

impl Colour {
    /// The income with `level` buildings to a street on average.
    pub fn income_at(&self, level: f32) -> f32 {
        let below = (level as usize).min(self.income.len() - 2);
        let (low, high) = (self.income[below], self.income[below + 1]);
        low + (high - low) * (level - below as f32)
    }
}
