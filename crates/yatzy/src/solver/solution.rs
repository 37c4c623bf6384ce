//! The table of perfect play, and how it is filled.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};

use fearless_simd::{Level, dispatch, prelude::*};
use rayon::prelude::*;

use super::states::States;
use super::values::Vectors;
use super::{Block, Buffer, LANES, State};
use crate::{Categories, Error, Order, Pad, Rules, Sheet};

/// What perfect play expects to score from every position of one set of rules.
///
/// ```
/// use spillebord_yatzy::{Categories, Play, Rules, Situation, Solution};
///
/// let rules = Rules::default();
/// let solution = Solution::solve(rules);
/// assert!((solution.expected_score() - 248.44).abs() < 0.001);
///
/// let opening = Situation::new(rules, "1 3 3 5 6".parse()?, 2, Categories::NONE, 0)?;
/// assert_eq!(solution.advise(&opening)?.best().play, Play::Keep("3 3".parse()?));
/// # Ok::<(), spillebord_yatzy::Error>(())
/// ```
pub struct Solution {
    pub(super) states: States,
    /// For each state, the points to come in the open boxes, and the bonus, earned or not.
    pub(super) table: Vec<f32>,
}

impl Solution {
    /// Solves the game, on rayon's threads. The result is the same on every machine.
    pub fn solve(rules: Rules) -> Self {
        Self::solve_with(rules, |_| {})
    }

    /// Solves the game, and now and then tells `progress` the share that is done, up to 1.
    pub fn solve_with(rules: Rules, progress: impl Fn(f64) + Sync) -> Self {
        Self::solve_on(Level::new(), rules, &progress)
    }

    /// Whether solving takes seconds, not a blink, so that the result is worth keeping.
    pub fn is_slow(rules: Rules) -> bool {
        rules.sheet() == Sheet::Maxi && rules.order() == Order::Free
    }

    fn solve_on(instructions: Level, rules: Rules, progress: &(dyn Fn(f64) + Sync)) -> Self {
        let states = States::new(rules);
        let mut table = vec![0.0; states.len];
        let solved = AtomicUsize::new(0);
        for level in &states.levels {
            let (later, rest) = table.split_at_mut(states.row_start(level.rows[0]));
            let rows = rest.par_chunks_exact_mut(level.row_len).zip(&level.rows);
            rows.for_each_init(Buffer::new, |buffer, (row, &lower)| {
                dispatch!(instructions, simd => solve_row(simd, &states, later, lower, row, buffer));
                let before = solved.fetch_add(row.len(), Ordering::Relaxed);
                progress((before + row.len()) as f64 / states.len as f64);
            });
        }
        Self { states, table }
    }

    /// The rules that were solved.
    pub fn rules(&self) -> Rules {
        self.states.rules
    }

    /// The mean score of perfect play.
    pub fn expected_score(&self) -> f64 {
        self.to_come(State::default())
    }

    /// The mean final score of perfect play from a pad, before its next turn.
    pub fn expected_total(&self, pad: &Pad) -> Result<f64, Error> {
        self.check_rules(pad.rules())?;
        Ok(f64::from(pad.total()) + self.to_come(State::of(pad)))
    }

    /// How many states the table has.
    pub fn states(&self) -> usize {
        self.table.len()
    }

    /// The points to come, with the bonus unless it is earned already.
    pub(crate) fn to_come(&self, state: State) -> f64 {
        let earned = self.rules().bonus_for(state.upper_sum);
        f64::from(self.table[self.index(state)]) - f64::from(earned)
    }

    pub(crate) fn check_rules(&self, rules: Rules) -> Result<(), Error> {
        (rules == self.rules()).then_some(()).ok_or(Error::OtherRules)
    }

    /// A state's place in the table. Its block is this over [`LANES`], and its lane the rest.
    #[inline(always)]
    pub(crate) fn index(&self, state: State) -> usize {
        self.states.index(state)
    }

    /// The block that holds a state.
    pub(crate) fn block(&self, state: State) -> Block<'_> {
        let row = &self.table[self.states.row_start(state.used)..self.index(state) / LANES * LANES];
        Block::new(&self.states, &self.table, state.used.lower(), row)
    }
}

#[inline(always)]
fn solve_row<S: Simd>(
    simd: S,
    states: &States,
    later: &[f32],
    lower: Categories,
    row: &mut [f32],
    buffer: &mut Buffer,
) {
    for offset in (0..row.len()).step_by(LANES) {
        let block = Block::new(states, later, lower, &row[..offset]);
        let values = if block.fillable().is_empty() {
            block.bonuses()
        } else {
            block.plan(simd, Vectors { simd, buffer }).whole_turn().to_array()
        };
        row[offset..][..LANES].copy_from_slice(&values);
    }
}

/// Leaves out the table.
impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("rules", &self.rules()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_depends_on_neither_threads_nor_instructions() {
        let rules = Rules::standard(Sheet::Compact, Order::Free);
        let solve = |threads, instructions| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| Solution::solve_on(instructions, rules, &|_| {})).table
        };
        assert!(solve(1, Level::baseline()) == solve(3, Level::new()));
    }
}
