//! The boxes of a score pad.

use std::fmt;

use serde::{Deserialize, Serialize};
use spillebord_core::Die;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A box of the score pad. They sort as they are printed, top to bottom.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    strum::VariantNames,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Category {
    /// The sum of the ones.
    Ones,
    /// The sum of the twos.
    Twos,
    /// The sum of the threes.
    Threes,
    /// The sum of the fours.
    Fours,
    /// The sum of the fives.
    Fives,
    /// The sum of the sixes.
    Sixes,
    /// Two alike.
    OnePair,
    /// Two pairs of different faces.
    TwoPairs,
    /// Three pairs of different faces. Maxi only.
    ThreePairs,
    /// Three alike.
    ThreeOfAKind,
    /// Four alike.
    FourOfAKind,
    /// Five alike. Maxi only.
    FiveOfAKind,
    /// 1 to 5.
    SmallStraight,
    /// 2 to 6.
    LargeStraight,
    /// 1 to 6. Maxi only.
    FullStraight,
    /// Three alike and two alike.
    FullHouse,
    /// Three alike, twice. Maxi only.
    TwoTriples,
    /// Four alike and two alike. Maxi only.
    Tower,
    /// The sum of any dice.
    Chance,
    /// Every die alike.
    Yatzy,
}

impl Category {
    /// The boxes of all sheets, top to bottom.
    pub const ALL: &'static [Self] = Self::VARIANTS;
    pub(crate) const COUNT: usize = Self::ALL.len();

    /// The box's stable identifier, such as `two-pairs`.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The face that an upper box counts; `None` below the line.
    #[inline]
    pub fn face(self) -> Option<Die> {
        Die::new(self as u8 + 1)
    }

    /// Whether the box is above the line, and so counts towards the bonus.
    #[inline]
    pub fn is_upper(self) -> bool {
        self <= Self::Sixes
    }
}

/// A set of boxes. It iterates top to bottom.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Vec<Category>"))]
#[serde(into = "Vec<Category>")]
pub struct Categories(pub(crate) u32);

impl Categories {
    /// No box.
    pub const NONE: Self = Self(0);
    /// Ones to sixes.
    pub const UPPER: Self = Self(0b11_1111);
    pub(crate) const ALL: Self = Self((1 << Category::COUNT) - 1);

    /// Whether the box is in the set.
    #[inline]
    pub fn contains(self, category: Category) -> bool {
        self.0 >> category as u32 & 1 == 1
    }

    /// The set with one more box.
    #[inline]
    #[must_use]
    pub fn with(self, category: Category) -> Self {
        Self(self.0 | 1 << category as u32)
    }

    /// The boxes of both sets.
    #[inline]
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The boxes that aren't in `other`.
    #[inline]
    #[must_use]
    pub fn except(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The boxes above the line.
    #[inline]
    #[must_use]
    pub fn upper(self) -> Self {
        Self(self.0 & Self::UPPER.0)
    }

    /// The boxes below the line.
    #[inline]
    #[must_use]
    pub fn lower(self) -> Self {
        self.except(Self::UPPER)
    }

    /// How many boxes there are.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no box.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The topmost box.
    #[inline]
    pub fn first(self) -> Option<Category> {
        Category::ALL.get(self.0.trailing_zeros() as usize).copied()
    }

    /// The boxes, top to bottom.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Category> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl FromIterator<Category> for Categories {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Category>>(categories: I) -> Self {
        categories.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Categories> for Vec<Category> {
    fn from(categories: Categories) -> Self {
        categories.iter().collect()
    }
}

impl fmt::Debug for Categories {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
