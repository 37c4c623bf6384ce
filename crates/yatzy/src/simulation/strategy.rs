//! Perfect play's decisions for the sixteen states of a block, as tables to look up in.

use fearless_simd::{Level, dispatch, prelude::*};

use crate::solver::{Block, Buffer, LANES, Lattice, Slot, Tag, TaggedVectors};
use crate::{Category, ROLLS};

/// The decisions for one block at a time.
pub struct Strategy {
    lattice: &'static Lattice,
    buffers: [Box<Buffer>; 2],
    /// By rolls left, hand and lane: the box to fill if none is left, or else the hold.
    decisions: [Vec<[Tag; LANES]>; ROLLS as usize],
}

impl Strategy {
    pub fn new(lattice: &'static Lattice) -> Self {
        let decisions =
            std::array::from_fn(|_| vec![[Tag::default(); LANES]; lattice.full().len()]);
        Self { lattice, buffers: [Buffer::new(), Buffer::new()], decisions }
    }

    /// Works out the decisions for another block.
    pub fn prepare(&mut self, block: &Block<'_>) {
        dispatch!(Level::new(), simd => self.prepare_with(simd, block));
    }

    #[inline(always)]
    fn prepare_with<S: Simd>(&mut self, simd: S, block: &Block<'_>) {
        let mut plan = block.plan(simd, TaggedVectors::new(simd, &mut self.buffers));
        for (rolls_left, decisions) in self.decisions.iter_mut().enumerate() {
            if rolls_left > 0 {
                plan.roll();
                plan.choose();
            }
            for (hand, lanes) in self.lattice.full().map(Slot::new).zip(decisions) {
                *lanes = plan.value(hand).tags();
                if rolls_left == 0 {
                    plan.tag(hand, Tag::hold(hand));
                }
            }
        }
    }

    /// The index of the hold to roll from. It is the full hand when it is best to stop.
    #[inline(always)]
    pub fn hold(&self, lane: usize, hand: usize, rolls_left: u8) -> usize {
        self.decisions[usize::from(rolls_left)][hand][lane].index()
    }

    /// The box to fill. Here and above, `hand` counts from the first full hold.
    #[inline(always)]
    pub fn category(&self, lane: usize, hand: usize) -> Category {
        Category::ALL[self.decisions[0][hand][lane].index()]
    }
}
