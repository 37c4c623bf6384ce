//! Small counters, 64 of which are changed at once.

use crate::{Board, Rules};

/// A set of rows or of blends, one bit each.
pub(super) type Lanes = u64;

const _: () = assert!(Rules::MAX_GUESSES <= Lanes::BITS as usize);

/// A number from 0 to 15 in each of 64 lanes, bit-sliced: word `n` holds bit `n` of every number.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Tally([Lanes; 4]);

impl Tally {
    pub(super) fn new(numbers: impl Iterator<Item = usize>) -> Self {
        let mut tally = Self::default();
        for (lane, number) in numbers.enumerate() {
            for (bit, word) in tally.0.iter_mut().enumerate() {
                *word |= (number as Lanes >> bit & 1) << lane;
            }
        }
        tally
    }

    /// The lanes whose number is 0.
    pub(super) fn spent(self) -> Lanes {
        !self.0.iter().fold(0, |any, word| any | word)
    }

    /// The lanes that hold `number`.
    pub(super) fn equal_to(self, number: usize) -> Lanes {
        let bit = |bit: usize| (number as Lanes >> bit & 1).wrapping_neg();
        Self(std::array::from_fn(|index| self.0[index] ^ bit(index))).spent()
    }

    /// One less in each of `lanes`; `None` if that would take any below 0.
    pub(super) fn minus(mut self, mut lanes: Lanes) -> Option<Self> {
        for word in &mut self.0 {
            (*word, lanes) = (*word ^ lanes, !*word & lanes);
        }
        (lanes == 0).then_some(self)
    }

    /// Each number less that of `other`; `None` if that would take any below 0.
    pub(super) fn less(mut self, other: Self) -> Option<Self> {
        let mut borrow = 0;
        for (word, taken) in self.0.iter_mut().zip(other.0) {
            (*word, borrow) = (*word ^ taken ^ borrow, !*word & (taken | borrow) | taken & borrow);
        }
        (borrow == 0).then_some(self)
    }

    /// One more in each of `lanes`.
    pub(super) fn plus(mut self, mut lanes: Lanes) -> Self {
        for word in &mut self.0 {
            (*word, lanes) = (*word ^ lanes, *word & lanes);
        }
        self
    }
}

/// How many more pegs may hit each row, and how many may miss it.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub(super) hits: Tally,
    pub(super) misses: Tally,
}

impl Allowance {
    pub(super) fn new(board: Board, hits: impl Iterator<Item = usize> + Clone) -> Self {
        let misses = Tally::new(hits.clone().map(|hits| board.pegs() - hits));
        Self { hits: Tally::new(hits), misses }
    }

    pub(super) fn spend(self, hit: Lanes, missed: Lanes) -> Option<Self> {
        Some(Self { hits: self.hits.minus(hit)?, misses: self.misses.minus(missed)? })
    }
}
