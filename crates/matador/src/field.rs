use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::board::{BOARD, GROUPS};
use crate::set::Member;
use crate::{Error, Fields, Money, Rent, Rules};

/// One of the board's 40 fields. In JSON it is its number, 1 to 40.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "FieldNumber", into = "FieldNumber")]
pub struct Field(u8);

/// A field, by its number on the board.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct FieldNumber(#[cfg_attr(feature = "schema", schemars(range(min = 1, max = 40)))] u8);

/// What happens on a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, IntoStaticStr, VariantNames)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// Pays whoever passes it or lands on it.
    Start,
    /// Can be owned and built on.
    Street,
    /// Can be owned; the rent goes by how many lines the owner has.
    Shipping,
    /// Can be owned; the rent goes by the roll.
    Brewery,
    /// Prøv lykken: a card is drawn.
    Chance,
    /// A fixed sum or a tenth, as the player chooses.
    IncomeTax,
    /// A fixed sum.
    StateTax,
    /// Holds the prisoners; everyone else is just visiting.
    Jail,
    /// Nothing, unless the table plays with a pot.
    Parking,
    /// Sends the player to jail.
    GoToJail,
}

/// Deeds that belong together: the streets of a colour, the shipping lines or the breweries.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, IntoStaticStr, VariantNames,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Group {
    Blue,
    Orange,
    Green,
    Grey,
    Red,
    White,
    Yellow,
    Purple,
    Shipping,
    Brewery,
}

/// What is printed on a deed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Deed {
    /// The deeds it belongs with.
    pub group: Group,
    /// What the bank asks for it.
    pub price: Money,
    /// What a house or the hotel costs; 0 where nothing can be built.
    pub house_price: Money,
    /// What the bank pays for one of its buildings.
    pub resale: Money,
    /// A street's rent with no to four houses, and with a hotel. A shipping line's with one to
    /// four lines owned. A brewery's for each pip, with one or both owned.
    pub rents: &'static [Money],
    /// What the bank lends on it.
    pub loan: Money,
    /// What it costs to pay off that loan.
    pub redemption: Money,
}

impl Field {
    /// How many fields the board has.
    pub const COUNT: usize = 40;
    /// Every field.
    pub const ALL: Fields = Fields::from_bits((1 << Self::COUNT) - 1);
    /// The 28 fields that can be owned.
    pub const DEEDS: Fields = Group::union(&Group::ALL);
    /// The 22 fields that can be built on.
    pub const STREETS: Fields = Group::union(&Group::COLOURS);
    /// Field 1.
    pub const START: Self = Self::numbered(1);
    /// Field 11.
    pub const JAIL: Self = Self::numbered(11);

    /// The field with this number, if it is 1 to 40.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=40) { Some(Self(number - 1)) } else { None }
    }

    pub(crate) const fn numbered(number: u8) -> Self {
        Self::new(number).expect("the number is on the board")
    }

    /// The field's number, from 1.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The field's place in a list of all 40, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The name on the Danish board.
    pub fn name(self) -> &'static str {
        BOARD[self.index()].name
    }

    /// What happens here.
    #[inline]
    pub fn kind(self) -> Kind {
        BOARD[self.index()].kind
    }

    /// The field's deed, if it can be owned.
    #[inline]
    pub fn deed(self) -> Option<&'static Deed> {
        BOARD[self.index()].deed.as_ref()
    }

    /// The field's group, if it can be owned.
    #[inline]
    pub fn group(self) -> Option<Group> {
        self.deed().map(|deed| deed.group)
    }

    /// The deed's rents, lowest first: a street's alone, with its whole group, and with each
    /// number of buildings; a company's with each number of its kind owned.
    pub fn rent_ladder(self) -> Vec<Rent> {
        let size = self.group().map_or(0, |group| group.fields().len());
        let steps: Vec<_> = match self.kind() {
            Kind::Street => {
                [(1, 0)].into_iter().chain((0..=Rules::HOTEL).map(|built| (size, built))).collect()
            }
            _ => (1..=size).map(|held| (held, 0)).collect(),
        };
        steps.into_iter().map(|(held, built)| self.rent(self.rent_with(held, built))).collect()
    }

    /// The amount of rent on a deed whose owner has `held` of its group.
    #[inline(always)]
    pub(crate) fn rent_with(self, held: usize, buildings: u8) -> Money {
        let Deed { rents, group, .. } = self.title();
        match buildings {
            _ if self.kind() != Kind::Street => rents[held - 1],
            0 if held == group.fields().len() => Rules::WHOLE_GROUP_TIMES * rents[0],
            _ => rents[usize::from(buildings)],
        }
    }

    /// What an amount on this field's deed means.
    pub(crate) fn rent(self, amount: Money) -> Rent {
        if self.kind() == Kind::Brewery { Rent::PerPip(amount) } else { Rent::Fixed(amount) }
    }

    /// The deed of a field that is known to have one.
    #[inline]
    pub(crate) fn title(self) -> &'static Deed {
        self.deed().expect("only deeds are owned, sold and auctioned")
    }

    /// The field that lies `steps` further on, or back if negative.
    #[inline]
    pub fn step(self, steps: i8) -> Self {
        let index = i16::from(self.0) + i16::from(steps);
        // A roll goes less than once round, and then no division is needed.
        let short = if index < 40 { index } else { index - 40 };
        Self(if (0..40).contains(&short) { short } else { index.rem_euclid(40) } as u8)
    }
}

impl Group {
    /// The street groups in board order, then the shipping lines and the breweries.
    pub const ALL: [Self; 10] = {
        use Group::*;
        [Blue, Orange, Green, Grey, Red, White, Yellow, Purple, Shipping, Brewery]
    };
    /// The street groups, in board order.
    pub const COLOURS: [Self; 8] = *Self::ALL.first_chunk().expect("eight of ten");

    /// The group's fields.
    #[inline]
    pub const fn fields(self) -> Fields {
        Fields::from_bits(GROUPS[self as usize])
    }

    const fn union(mut groups: &[Self]) -> Fields {
        let mut bits = 0;
        while let [group, rest @ ..] = groups {
            bits |= GROUPS[*group as usize];
            groups = rest;
        }
        Fields::from_bits(bits)
    }
}

impl Fields {
    /// The sum of the deeds' printed prices.
    pub fn price(self) -> Money {
        self.iter().filter_map(Field::deed).map(|deed| deed.price).sum()
    }
}

impl Member for Field {
    #[inline]
    fn bit(self) -> u64 {
        1 << self.0
    }

    #[inline]
    fn at(index: u32) -> Self {
        Self(index as u8)
    }
}

impl TryFrom<FieldNumber> for Field {
    type Error = Error;

    fn try_from(FieldNumber(number): FieldNumber) -> Result<Self, Error> {
        Self::new(number).ok_or(Error::NoSuchField)
    }
}

impl From<Field> for FieldNumber {
    fn from(field: Field) -> Self {
        Self(field.number())
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.number(), self.name())
    }
}
