//! The variant being played: sheet, order, bonus and house rules.

use serde::{Deserialize, Serialize};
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

impl Order {
    /// Every order.
    pub const ALL: &'static [Self] = Self::VARIANTS;
}

/// Rules as they are chosen, not yet checked. The default is the printed Nordic pad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct RuleOptions {
    /// Which score pad is used.
    pub sheet: Sheet,
    /// In which order the boxes are filled.
    pub order: Order,
    /// The upper sum that earns the bonus, if not the sheet's usual one.
    pub bonus_at: Option<u16>,
    /// The bonus, if not the sheet's usual one.
    pub bonus: Option<u16>,
    /// A yatzy also scores the sum of its dice.
    pub yatzy_adds_pips: bool,
    /// Four alike count as two pairs.
    pub four_alike_is_two_pairs: bool,
    /// Five alike count as a full house.
    pub yatzy_is_house: bool,
}

/// A variant that can be played.
///
/// ```
/// use spillebord_yatzy::{Order, RuleOptions, Rules};
///
/// let options = RuleOptions { order: Order::Forced, bonus_at: Some(42), ..Default::default() };
/// assert_eq!(Rules::new(options)?.bonus(), 50);
/// # Ok::<(), spillebord_yatzy::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "RuleOptions")]
pub struct Rules {
    sheet: Sheet,
    order: Order,
    bonus_at: u16,
    bonus: u16,
    yatzy_adds_pips: bool,
    four_alike_is_two_pairs: bool,
    yatzy_is_house: bool,
}

impl Rules {
    /// The largest bonus.
    pub const MAX_BONUS: u16 = 500;

    /// Checks the options, and fills in the sheet's usual bonus where none is given.
    pub fn new(options: RuleOptions) -> Result<Self, Error> {
        let RuleOptions { sheet, order, .. } = options;
        let bonus_at = options.bonus_at.unwrap_or(sheet.usual_bonus_at());
        let bonus = options.bonus.unwrap_or(sheet.usual_bonus());
        if !(1..=sheet.max_upper_sum()).contains(&bonus_at) {
            return Err(Error::BonusAtOutOfRange { max: sheet.max_upper_sum() });
        }
        if bonus > Self::MAX_BONUS {
            return Err(Error::BonusTooLarge);
        }
        Ok(Self {
            sheet,
            order,
            bonus_at,
            bonus,
            yatzy_adds_pips: options.yatzy_adds_pips,
            four_alike_is_two_pairs: options.four_alike_is_two_pairs,
            yatzy_is_house: options.yatzy_is_house,
        })
    }

    /// A sheet in an order, with its usual bonus and no house rule.
    pub fn standard(sheet: Sheet, order: Order) -> Self {
        Self::new(RuleOptions { sheet, order, ..RuleOptions::default() })
            .expect("the usual bonus is within the limits")
    }

    /// The options that give these rules. A bonus that is the sheet's usual one is left open.
    pub fn options(self) -> RuleOptions {
        RuleOptions {
            sheet: self.sheet,
            order: self.order,
            bonus_at: Some(self.bonus_at).filter(|&at| at != self.sheet.usual_bonus_at()),
            bonus: Some(self.bonus).filter(|&bonus| bonus != self.sheet.usual_bonus()),
            yatzy_adds_pips: self.yatzy_adds_pips,
            four_alike_is_two_pairs: self.four_alike_is_two_pairs,
            yatzy_is_house: self.yatzy_is_house,
        }
    }

    /// Which score pad is used.
    #[inline]
    pub fn sheet(self) -> Sheet {
        self.sheet
    }

    /// In which order the boxes are filled.
    pub fn order(self) -> Order {
        self.order
    }

    /// The upper sum that earns the bonus.
    #[inline]
    pub fn bonus_at(self) -> u16 {
        self.bonus_at
    }

    /// The bonus.
    #[inline]
    pub fn bonus(self) -> u16 {
        self.bonus
    }

    /// Whether a yatzy also scores the sum of its dice.
    pub fn yatzy_adds_pips(self) -> bool {
        self.yatzy_adds_pips
    }

    /// Whether four alike count as two pairs.
    pub fn four_alike_is_two_pairs(self) -> bool {
        self.four_alike_is_two_pairs
    }

    /// Whether five alike count as a full house.
    pub fn yatzy_is_house(self) -> bool {
        self.yatzy_is_house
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

    /// How many of each face earn the bonus: three, on the Nordic pad.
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

impl Default for Rules {
    fn default() -> Self {
        Self::standard(Sheet::default(), Order::default())
    }
}

impl TryFrom<RuleOptions> for Rules {
    type Error = Error;

    fn try_from(options: RuleOptions) -> Result<Self, Error> {
        Self::new(options)
    }
}
