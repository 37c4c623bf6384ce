//! Dice as they lie on the table, and which of them are held.

use std::{fmt, ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize};
use spillebord_core::Die;

use crate::Error;

/// Up to six dice, in the order that they lie on the table. It derefs to a slice.
///
/// ```
/// use spillebord_yatzy::Dice;
///
/// let dice: Dice = "6, 1 335".parse()?;
/// assert_eq!(dice.sorted(), Dice::from_pips(&[1, 3, 3, 5, 6])?);
/// # Ok::<(), spillebord_yatzy::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "Vec<Die>", into = "Vec<Die>")]
pub struct Dice {
    /// Places past `len` show 1, so that equal dice compare equal.
    faces: [Die; Self::MAX],
    len: u8,
}

impl Dice {
    /// The most dice that any sheet has.
    pub const MAX: usize = 6;
    /// No dice.
    pub const NONE: Self = Self { faces: [Die::ALL[0]; Self::MAX], len: 0 };

    /// The given dice, if there are at most six.
    pub fn new(dice: &[Die]) -> Result<Self, Error> {
        if dice.len() > Self::MAX {
            return Err(Error::TooManyDice);
        }
        Ok(Self::gather(dice.iter().copied()))
    }

    /// The dice that show these numbers.
    pub fn from_pips(pips: &[u8]) -> Result<Self, Error> {
        let dice: Option<Vec<_>> = pips.iter().copied().map(Die::new).collect();
        Self::new(&dice.ok_or(Error::NoSuchFace)?)
    }

    /// The first six of `dice`.
    pub(crate) fn gather(dice: impl IntoIterator<Item = Die>) -> Self {
        let mut gathered = Self::NONE;
        for (place, die) in gathered.faces.iter_mut().zip(dice) {
            *place = die;
            gathered.len += 1;
        }
        gathered
    }

    /// The same dice, lowest first.
    #[must_use]
    pub fn sorted(mut self) -> Self {
        self.faces[..usize::from(self.len)].sort_unstable();
        self
    }

    /// The dice that `hold` holds, in table order.
    #[must_use]
    pub fn kept(self, hold: Hold) -> Self {
        Self::gather(hold.places().filter_map(|place| self.get(place).copied()))
    }

    /// Holds the dice for which `wanted` is true. It is asked from left to right.
    pub fn hold_where(self, mut wanted: impl FnMut(Die) -> bool) -> Hold {
        let places = (0..self.len()).filter(|&place| wanted(self[place]));
        places.fold(Hold::NONE, Hold::toggled)
    }

    /// Holds dice that show `faces`, the leftmost where there is a choice.
    pub fn hold_faces(self, faces: &[Die]) -> Result<Hold, Error> {
        faces.iter().try_fold(Hold::NONE, |hold, &face| {
            let free = (0..self.len()).find(|&place| self[place] == face && !hold.contains(place));
            free.map(|place| hold.toggled(place)).ok_or(Error::FaceNotShown(face))
        })
    }
}

impl Default for Dice {
    fn default() -> Self {
        Self::NONE
    }
}

impl Deref for Dice {
    type Target = [Die];

    #[inline]
    fn deref(&self) -> &[Die] {
        &self.faces[..usize::from(self.len)]
    }
}

impl TryFrom<Vec<Die>> for Dice {
    type Error = Error;

    fn try_from(dice: Vec<Die>) -> Result<Self, Error> {
        Self::new(&dice)
    }
}

impl From<Dice> for Vec<Die> {
    fn from(dice: Dice) -> Self {
        dice.to_vec()
    }
}

/// Reads `1 2 3`, `123`, `1,2,3` and the like.
impl FromStr for Dice {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        let digits = typed.chars().filter(|&c| !c.is_whitespace() && !",;.-+/[]".contains(c));
        let die = |c: char| Die::new(c.to_digit(10)? as u8);
        let dice: Option<Vec<_>> = digits.take(Self::MAX + 1).map(die).collect();
        Self::new(&dice.ok_or(Error::NoSuchFace)?)
    }
}

/// Writes `1 3 3 5 6`.
impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Die::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

/// Which dice stay on the table in a roll, by their places, counted from 0 at the left.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "Vec<usize>", into = "Vec<usize>")]
#[cfg_attr(feature = "schema", schemars(extend("items" = {"type": "integer", "minimum": 0, "maximum": Dice::MAX - 1})))]
pub struct Hold(u8);

impl Hold {
    /// Holds nothing.
    pub const NONE: Self = Self(0);

    /// Holds the dice in these places.
    pub fn new(places: &[usize]) -> Result<Self, Error> {
        places.iter().try_fold(Self::NONE, |hold, &place| match place {
            ..Dice::MAX => Ok(Self(hold.0 | 1 << place)),
            _ => Err(Error::NoSuchDie(place)),
        })
    }

    /// Whether the die in `place` is held.
    pub fn contains(self, place: usize) -> bool {
        place < Dice::MAX && self.0 >> place & 1 == 1
    }

    /// The hold after a tap on the die in `place`. A place past the sixth changes nothing.
    #[must_use]
    pub fn toggled(self, place: usize) -> Self {
        Self::new(&[place]).map_or(self, |die| Self(self.0 ^ die.0))
    }

    /// The held places, left to right.
    pub fn places(self) -> impl Iterator<Item = usize> {
        (0..Dice::MAX).filter(move |&place| self.contains(place))
    }

    /// How many dice are held.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether no die is held.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl TryFrom<Vec<usize>> for Hold {
    type Error = Error;

    fn try_from(places: Vec<usize>) -> Result<Self, Error> {
        Self::new(&places)
    }
}

impl From<Hold> for Vec<usize> {
    fn from(hold: Hold) -> Self {
        hold.places().collect()
    }
}

impl fmt::Debug for Hold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.places()).finish()
    }
}
