//! Sixteen neighbouring states, whose turns are worked out together.

use fearless_simd::{f32x16, prelude::*};

use super::states::States;
use super::upper::UpperBlock;
use super::values::Slots;
use super::{LANES, Outcome, Plan};
use crate::Categories;

/// Sixteen states of one row, and the parts of the table that they lead to.
pub struct Block<'a> {
    states: &'a States,
    upper: &'a UpperBlock,
    lower: Categories,
    /// The block's place in its row.
    offset: usize,
    /// The table, at least as far as the rows with more lower boxes filled.
    table: &'a [f32],
    /// The block's own row, up to the block.
    row: &'a [f32],
}

impl<'a> Block<'a> {
    /// The block that follows the states in `row`.
    #[inline(always)]
    pub fn new(states: &'a States, table: &'a [f32], lower: Categories, row: &'a [f32]) -> Self {
        let offset = row.len();
        Self { states, upper: &states.upper.blocks[offset / LANES], lower, offset, table, row }
    }

    /// The boxes that some lane may fill. The lanes agree on the lower ones.
    #[inline(always)]
    pub fn fillable(&self) -> Categories {
        let used = self.lower.union(self.upper.lanes[0].0);
        self.states.rules.fillable(used).lower().union(self.upper.fillable)
    }

    /// Each lane's bonus, if its pad is full.
    pub fn bonuses(&self) -> [f32; LANES] {
        self.upper.lanes.map(|(_, sum)| self.states.rules.bonus_for(sum).into())
    }

    /// The lanes' turns, with no roll left.
    #[inline(always)]
    pub fn plan<S: Simd, V: Slots<Value: From<f32x16<S>>>>(&self, simd: S, slots: V) -> Plan<V> {
        Plan::fill(
            self.states.rules,
            slots,
            self.fillable(),
            #[inline(always)]
            |outcome| (self.after(simd, outcome) + f32::from(outcome.score)).into(),
        )
    }

    /// The value of each lane's next state; minus infinity if the lane may not fill the box.
    #[inline(always)]
    fn after<S: Simd>(&self, simd: S, outcome: &Outcome) -> f32x16<S> {
        let Some(next) = self.upper.next.get(outcome.category as usize) else {
            let start = self.states.row_start(self.lower.with(outcome.category)) + self.offset;
            return f32x16::from_slice(simd, &self.table[start..][..LANES]);
        };
        let mut values = [f32::NEG_INFINITY; LANES];
        for (value, &index) in values.iter_mut().zip(&next[outcome.rank]) {
            *value = *self.row.get(usize::from(index)).unwrap_or(&f32::NEG_INFINITY);
        }
        f32x16::load_array(simd, values)
    }
}
