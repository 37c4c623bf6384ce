//! Codes laid out for quick comparison, and clues as small numbers.

use crate::colour::ColourSet;
use crate::{Board, Clue, Code};

/// How many classes the longest codes have.
pub(crate) const MAX_CLASSES: usize = classes(Board::MAX_PEGS);

/// A clue's *class* is its place in the order 0,0; 0,1; 1,0; 0,2; 1,1; 2,0; …
pub(crate) const fn class(marks: usize, black: usize) -> usize {
    marks * (marks + 1) / 2 + black
}

/// How many classes there are with so many pegs. The last one wins.
pub(crate) const fn classes(pegs: usize) -> usize {
    class(pegs, pegs) + 1
}

/// The clue of a class.
pub(crate) fn clue_of(class_index: usize) -> Clue {
    let marks = ((8 * class_index + 1).isqrt() - 1) / 2;
    let black = class_index - class(marks, 0);
    Clue::new(black as u8, (marks - black) as u8)
}

/// A code as two sets of bits, so that a clue is two counts of the bits that codes share.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flat {
    /// For each place, a bit for the colour that stands there.
    places: u128,
    /// For the first, second, … peg of a colour, a bit for each colour that has so many.
    pub(crate) blend: u128,
    pub(crate) code: Code,
}

impl Flat {
    pub(crate) fn new(code: Code) -> Self {
        let (mut flat, mut seen) = (Self { places: 0, blend: 0, code }, [0; Board::MAX_COLOURS]);
        for (place, colour) in code.pegs().iter().map(|peg| peg.index()).enumerate() {
            flat.places |= 1 << (place * Board::MAX_COLOURS + colour);
            flat.blend |= 1 << (seen[colour] * Board::MAX_COLOURS + colour);
            seen[colour] += 1;
        }
        flat
    }

    /// The colours that it has.
    pub(crate) fn colours(&self) -> ColourSet {
        self.blend as ColourSet & ((1 << Board::MAX_COLOURS) - 1)
    }

    /// The class of the clue between two codes. Quick only inside `dispatch!`, which allows the
    /// instruction that counts bits.
    #[inline(always)]
    pub(crate) fn class(&self, other: &Self) -> usize {
        let shared = |a: u128, b: u128| (a & b).count_ones() as usize;
        class(shared(self.blend, other.blend), shared(self.places, other.places))
    }
}
