//! Where cars land in the long run, and what that makes each group worth.

mod chain;

use serde::Serialize;

pub(crate) use chain::{Equilibrium, Landings};

use crate::{Field, Group, Money, Rules};

/// What a prisoner does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum JailPolicy {
    /// Pays or uses a pardon at once.
    #[default]
    Leave,
    /// Rolls for a double until let out.
    Stay,
}

/// Exact long-run odds, from a Markov chain over the board, the deck, doubles and jail.
///
/// Every card is taken to be as likely at every draw, so pardons go back at once, and owners are
/// taken to be out of jail.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Odds {
    /// What prisoners are taken to do.
    pub jail_policy: JailPolicy,
    /// How many rolls a turn has on average.
    pub rolls_per_turn: f64,
    /// The 40 fields, in board order.
    pub fields: Vec<FieldOdds>,
    /// The groups, in the order of [`Group::ALL`].
    pub groups: Vec<GroupOdds>,
}

/// How often a roll ends on a field.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct FieldOdds {
    /// Which field.
    #[serde(rename = "number")]
    pub field: Field,
    /// Its name on the Danish board.
    pub name: &'static str,
    /// The share of rolls that end there, after cards. Prisoners count for field 11.
    pub probability: f64,
}

/// What a group earns.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GroupOdds {
    /// Which group.
    pub group: Group,
    /// The share of rolls that end in it.
    pub probability: f64,
    /// A street group with no building to a hotel on each street; companies by how many are owned.
    pub levels: Vec<LevelOdds>,
}

/// What a group earns at one level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct LevelOdds {
    /// Buildings on each street, where 5 is a hotel; or how many of the companies are owned.
    pub level: u8,
    /// What the deeds and buildings cost.
    pub invested: Money,
    /// The rent to expect from one turn of one opponent.
    pub rent: f64,
    /// After how many opponents' turns the rent has paid for it all.
    pub payback_turns: f64,
}

/// Works out the odds.
///
/// ```
/// use spillebord_matador::{Field, JailPolicy, odds};
///
/// let jail = odds(JailPolicy::Leave).probability(Field::JAIL);
/// assert_eq!(format!("{:.2}%", 100.0 * jail), "6.11%");
/// ```
pub fn odds(jail_policy: JailPolicy) -> Odds {
    let equilibrium = Equilibrium::under(jail_policy);
    let probability = |field: Field| equilibrium.landings.probability[field.index()];
    let field =
        |field: Field| FieldOdds { field, name: field.name(), probability: probability(field) };
    let group = |group: Group| GroupOdds {
        group,
        probability: group.fields().iter().map(probability).sum(),
        levels: equilibrium.levels(group),
    };
    Odds {
        jail_policy,
        rolls_per_turn: equilibrium.rolls_per_turn,
        fields: Field::ALL.iter().map(field).collect(),
        groups: Group::ALL.map(group).into(),
    }
}

impl Odds {
    /// The share of rolls that end on the field.
    pub fn probability(&self, field: Field) -> f64 {
        self.fields.get(field.index()).map_or(0.0, |odds| odds.probability)
    }
}

impl Equilibrium {
    /// How many times its rent a deed earns in one turn of one opponent.
    pub(crate) fn rents_per_turn(&self, field: Field) -> f64 {
        self.rolls_per_turn * self.landings.rents[field.index()]
    }

    pub(crate) fn levels(&self, group: Group) -> Vec<LevelOdds> {
        let (fields, size) = (group.fields(), group.fields().len() as u8);
        let is_colour = Field::STREETS.covers(fields);
        let at = |level: u8| {
            // Companies that are owned in part are taken to be average ones.
            let (buildings, owned) = if is_colour { (level, size) } else { (0, level) };
            let (mut invested, mut rent) = (0, 0.0);
            for field in fields {
                let deed = field.title();
                invested += deed.price + Money::from(buildings) * deed.house_price;
                rent +=
                    self.rents_per_turn(field) * field.rent_with(owned.into(), buildings) as f64;
            }
            let invested = invested * Money::from(owned) / Money::from(size);
            let rent = rent * f64::from(owned) / f64::from(size);
            LevelOdds { level, invested, rent, payback_turns: invested as f64 / rent }
        };
        if is_colour { 0..=Rules::HOTEL } else { 1..=size }.map(at).collect()
    }
}
