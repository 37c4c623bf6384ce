use std::fmt;

use crate::Board;

const SYMBOLS: &[u8; Board::MAX_COLOURS] = b"1234567890AB";

/// The colour of a peg, written `1 2 3 4 5 6 7 8 9 0 A B`, and ordered so.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(pub(crate) u8);

impl Colour {
    pub(crate) const LAST: Self = Self(Board::MAX_COLOURS as u8 - 1);

    /// The colour with this place in the order, counted from 0.
    pub fn new(index: usize) -> Option<Self> {
        (index < Board::MAX_COLOURS).then_some(Self(index as u8))
    }

    /// The colour that is written so, in either letter case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        let symbol = symbol.to_ascii_uppercase();
        Self::new(SYMBOLS.iter().position(|&known| char::from(known) == symbol)?)
    }

    /// The colour's place in the order, counted from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// How the colour is written.
    pub fn symbol(self) -> char {
        SYMBOLS[self.index()].into()
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

/// A set of colours, one bit each.
pub(crate) type ColourSet = u16;

/// The indices of the colours in `set`, lowest first.
pub(crate) fn members(mut set: ColourSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
