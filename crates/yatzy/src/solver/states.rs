//! Where each state between two turns has its place in the table.

use super::LANES;
use super::upper::{UpperStates, levels};
use crate::{Categories, Category, Pad, Rules};

/// All that matters of a pad for the turns to come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub used: Categories,
    pub upper_sum: u16,
}

impl State {
    pub fn of(pad: &Pad) -> Self {
        Self { used: pad.used(), upper_sum: pad.upper_sum() }
    }

    #[inline(always)]
    pub fn after(self, category: Category, score: u16) -> Self {
        let upper_sum = self.upper_sum + score * u16::from(category.is_upper());
        Self { used: self.used.with(category), upper_sum }
    }
}

/// The rows that have equally many lower boxes filled. None leads to another.
pub struct Level {
    /// Each row's filled lower boxes.
    pub rows: Vec<Categories>,
    /// How many states each row has.
    pub row_len: usize,
}

/// The table has a row of upper states for each set of filled lower boxes. The end of the game
/// comes first, so every state leads only to earlier ones.
pub struct States {
    pub rules: Rules,
    pub upper: UpperStates,
    pub levels: Vec<Level>,
    /// Where each row starts, by its lower boxes.
    starts: Vec<u32>,
    pub len: usize,
}

impl States {
    pub fn new(rules: Rules) -> Self {
        let upper = UpperStates::new(rules);
        // If the lower boxes wait for the upper ones, the later rows need only the first block.
        let sections_mix = !rules.fillable(Categories::NONE).lower().is_empty();
        let level = |rows: Vec<Categories>| {
            let rows: Vec<_> = rows.into_iter().map(Categories::lower).collect();
            let blocks = if sections_mix || rows[0].is_empty() { upper.blocks.len() } else { 1 };
            Level { rows, row_len: blocks * LANES }
        };
        let levels: Vec<_> =
            levels(rules, Categories::UPPER, Categories::lower).into_iter().map(level).collect();
        let (mut starts, mut len) = (vec![0; row_number(Categories::ALL) + 1], 0);
        for level in &levels {
            for &row in &level.rows {
                starts[row_number(row)] = len as u32;
                len += level.row_len;
            }
        }
        Self { rules, upper, levels, starts, len }
    }

    #[inline(always)]
    pub fn row_start(&self, used: Categories) -> usize {
        self.starts[row_number(used)] as usize
    }

    /// The place of a state that play can reach.
    #[inline(always)]
    pub fn index(&self, state: State) -> usize {
        self.row_start(state.used) + self.upper.index(state.used, state.upper_sum)
    }
}

#[inline(always)]
fn row_number(used: Categories) -> usize {
    (used.0 >> Categories::UPPER.len()) as usize
}
