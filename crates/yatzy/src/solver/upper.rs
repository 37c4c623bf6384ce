//! The states of the upper section: which boxes are filled, and what the bonus still needs.

use std::collections::BTreeSet;

use super::LANES;
use crate::{Categories, Category, Dice, Rules};

/// The upper sums 0 to 126 are bits of a `u128`.
const SUMS: usize = u128::BITS as usize;

/// Where a lane leads when the box is not for it to fill: past the end of every row.
const NOWHERE: u16 = u16::MAX;

/// Sixteen upper states with equally many boxes filled. None leads to another.
pub struct UpperBlock {
    /// The filled boxes and a sum that stands for each state. Spare lanes repeat the last one.
    pub lanes: [(Categories, u16); LANES],
    /// The upper boxes that some lane may fill.
    pub fillable: Categories,
    /// Each lane's next state, by the upper box and the number of dice that it counts.
    pub next: [[[u16; LANES]; Dice::MAX + 1]; 6],
}

/// Numbers the upper states, the fullest first. Sums that no dice can tell apart share a state.
pub struct UpperStates {
    pub blocks: Vec<UpperBlock>,
    /// By the set of filled boxes and their sum.
    indices: Box<[[u16; SUMS]; 64]>,
}

impl UpperStates {
    pub fn new(rules: Rules) -> Self {
        let mut indices = Box::new([[NOWHERE; SUMS]; 64]);
        let mut states = Vec::new();
        for level in levels(rules, Categories::NONE, Categories::upper) {
            for used in level {
                for alike in sums_by_need(rules, used).chunk_by(|a, b| a.1 == b.1) {
                    for &(sum, _) in alike {
                        indices[used.0 as usize][usize::from(sum)] = states.len() as u16;
                    }
                    states.push((used, alike[0].0));
                }
            }
            states.resize(states.len().next_multiple_of(LANES), states[states.len() - 1]);
        }
        let mut upper = Self { blocks: Vec::new(), indices };
        upper.blocks =
            states.as_chunks().0.iter().map(|&lanes| upper.block(rules, lanes)).collect();
        upper
    }

    #[inline(always)]
    pub fn index(&self, used: Categories, sum: u16) -> usize {
        self.indices[used.upper().0 as usize][usize::from(sum) % SUMS].into()
    }

    fn block(&self, rules: Rules, lanes: [(Categories, u16); LANES]) -> UpperBlock {
        let mut block =
            UpperBlock { lanes, fillable: Categories::NONE, next: [[[NOWHERE; _]; _]; _] };
        for (lane, (used, sum)) in lanes.into_iter().enumerate() {
            for category in rules.fillable(used).upper().iter() {
                block.fillable = block.fillable.with(category);
                for (rank, score) in rules.possible_scores(category).iter().enumerate() {
                    let next = self.index(used.with(category), sum + score);
                    block.next[category as usize][rank][lane] = next as u16;
                }
            }
        }
        block
    }
}

/// The sets of filled boxes that play reaches from `start` within one `section` of the pad,
/// grouped by their size, the fullest first.
pub fn levels(
    rules: Rules,
    start: Categories,
    section: fn(Categories) -> Categories,
) -> Vec<Vec<Categories>> {
    let next_level = |level: &Vec<Categories>| {
        let after = |&used: &Categories| {
            section(rules.fillable(used)).iter().map(move |category| used.with(category).0)
        };
        let sets: BTreeSet<_> = level.iter().flat_map(after).collect();
        (!sets.is_empty()).then(|| sets.into_iter().map(Categories).collect())
    };
    let mut levels: Vec<_> = std::iter::successors(Some(vec![start]), next_level).collect();
    levels.reverse();
    levels
}

/// The sums that the upper boxes among `boxes` can have, lowest first.
pub fn upper_sums(rules: Rules, boxes: Categories) -> impl Iterator<Item = u16> + Clone {
    let with_box = |sums: u128, category: Category| {
        rules.possible_scores(category).iter().fold(0, |wider, score| wider | sums << score)
    };
    let sums = boxes.upper().iter().fold(1, with_box);
    (0..SUMS as u16).filter(move |sum| sums >> sum & 1 == 1)
}

/// Each sum of the `used` boxes, with the least that the open ones can add to earn the bonus.
fn sums_by_need(rules: Rules, used: Categories) -> Vec<(u16, Option<u16>)> {
    let gains = upper_sums(rules, Categories::UPPER.except(used));
    let need = |sum| gains.clone().find(|gain| sum + gain >= rules.bonus_at());
    upper_sums(rules, used).map(|sum| (sum, need(sum))).collect()
}
