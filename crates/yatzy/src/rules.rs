//! The variant being played: sheet, order, bonus and house rules.

use serde::{Deserialize, Serialize};
use spillebord_core::rules::Choice;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::{Categories, Category, Error};

/// Which score pad is used.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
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
pub enum Sheet {
    /// Five dice and the printed pad's 15 boxes.
    #[default]
    Nordic,
    /// Five dice and 13 boxes: no three or four of a kind.
    Compact,
    /// Six dice and 20 boxes.
    Maxi,
}

impl Choice for Sheet {}

impl Sheet {
    /// Every sheet.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// How many dice are rolled.
    #[inline]
    pub fn dice(self) -> usize {
        if self == Self::Maxi { 6 } else { 5 }
    }

    /// The sheet's boxes.
    #[inline]
    pub fn categories(self) -> Categories {
        use Category::*;
        let maxi_only = [ThreePairs, FiveOfAKind, FullStraight, TwoTriples, Tower];
        let nordic = Categories::ALL.except(Categories::from_iter(maxi_only));
        match self {
            Self::Nordic => nordic,
            Self::Compact => nordic.except(Categories::from_iter([ThreeOfAKind, FourOfAKind])),
            Self::Maxi => Categories::ALL,
        }
    }

    /// The highest sum of the upper boxes, and so the highest that the bonus may ask for.
    pub fn max_upper_sum(self) -> u16 {
        21 * self.dice() as u16
    }

    /// The upper sum that earns the bonus on the printed pad.
    pub fn usual_bonus_at(self) -> u16 {
        if self == Self::Maxi { 84 } else { 63 }
    }

    /// The bonus on the printed pad.
    pub fn usual_bonus(self) -> u16 {
        if self == Self::Maxi { 100 } else { 50 }
    }

    /// What a yatzy scores, before any pips are added.
    pub fn yatzy_score(self) -> u16 {
        if self == Self::Maxi { 100 } else { 50 }
    }
}

/// In which order the boxes are filled.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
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
pub enum Order {
    /// Any open box.
    #[default]
    Free,
    /// Top to bottom.
    Forced,
    /// The upper boxes in any order, then the rest in any order.
    UpperFirst,
}

impl Choice for Order {}

impl Order {
    /// Every order.
    pub const ALL: &'static [Self] = Self::VARIANTS;
}

spillebord_core::rules! {
    /// A variant that can be played. The default is the printed Nordic pad.
    ///
    /// ```
    /// use spillebord_yatzy::{Order, RuleOptions, Rules};
    ///
    /// let options = RuleOptions { order: Order::Forced, bonus_at: Some(42), ..Default::default() };
    /// assert_eq!(Rules::new(options)?.bonus(), 50);
    /// # Ok::<(), spillebord_yatzy::Error>(())
    /// ```
    pub struct Rules, or Error {
        /// Which score pad is used.
        sheet: Sheet = Sheet::default();
        /// In which order the boxes are filled.
        order: Order = Order::default();
        /// The upper sum that earns the bonus. Each sheet has its usual one.
        bonus_at: u16 as Option<u16> = sheet.usual_bonus_at(),
            in 1..=sheet.max_upper_sum() => Error::BonusAtOutOfRange { max: sheet.max_upper_sum() },
            { belongs_to: Some("sheet") };
        /// The bonus. Each sheet has its usual one.
        bonus: u16 as Option<u16> = sheet.usual_bonus(),
            in 0..=Rules::MAX_BONUS => Error::BonusTooLarge,
            { belongs_to: Some("sheet") };
        /// Whether a yatzy also scores the sum of its dice.
        yatzy_adds_pips: bool = false;
        /// Whether four alike count as two pairs.
        four_alike_is_two_pairs: bool = false;
        /// Whether five alike count as a full house.
        yatzy_is_house: bool = false;
    }
}

impl Rules {
    /// The largest bonus.
    pub const MAX_BONUS: u16 = 500;

    /// Checks the options, and fills in the sheet's usual bonus where none is given.
    pub fn new(options: RuleOptions) -> Result<Self, Error> {
        options.try_into()
    }

    /// A sheet in an order, with its usual bonus and no house rule.
    pub fn standard(sheet: Sheet, order: Order) -> Self {
        Self::new(RuleOptions { sheet, order, ..RuleOptions::default() })
            .expect("the usual bonus is within the limits")
    }

    /// How many dice are rolled.
    #[inline]
    pub fn dice(self) -> usize {
        self.sheet.dice()
    }

    /// The sheet's boxes.
    #[inline]
    pub fn categories(self) -> Categories {
        self.sheet.categories()
    }

    /// How many of each face are enough for the bonus: three, on the Nordic pad.
    pub fn par(self) -> u8 {
        self.bonus_at.div_ceil(21) as u8
    }

    /// The bonus that an upper sum has earned.
    #[inline]
    pub fn bonus_for(self, upper_sum: u16) -> u16 {
        if upper_sum >= self.bonus_at { self.bonus } else { 0 }
    }

    /// The boxes that may be filled next, when `used` are filled.
    #[inline]
    pub fn fillable(self, used: Categories) -> Categories {
        let open = self.categories().except(used);
        match self.order {
            Order::Forced => open.first().into_iter().collect(),
            Order::UpperFirst if !open.upper().is_empty() => open.upper(),
            Order::UpperFirst | Order::Free => open,
        }
    }

    /// Says why `category` may not be filled next, if so.
    pub(crate) fn check_fillable(self, used: Categories, category: Category) -> Result<(), Error> {
        self.check_on_sheet(category)?;
        let (sheet, fillable) = (self.sheet, self.fillable(used));
        match (fillable.first(), self.order) {
            _ if fillable.contains(category) => Ok(()),
            _ if used.contains(category) => Err(Error::BoxFilled { sheet, category }),
            (Some(next), Order::Forced) => Err(Error::OutOfOrder { sheet, next }),
            _ => Err(Error::UpperFirst),
        }
    }

    pub(crate) fn check_on_sheet(self, category: Category) -> Result<(), Error> {
        self.categories().contains(category).then_some(()).ok_or(Error::NotOnSheet(category))
    }

    pub(crate) fn check_dice_count(self, given: usize) -> Result<(), Error> {
        let wanted = self.dice();
        (given == wanted).then_some(()).ok_or(Error::WrongDiceCount { wanted, given })
    }
}
