//! The rules' scores, arranged by box and score for the solver.

use std::sync::OnceLock;

use super::{Lattice, Slot};
use crate::{Category, Rules};

/// One of the scores that a box can get.
pub struct Outcome {
    pub category: Category,
    pub score: u16,
    /// Its place among the box's possible scores; in an upper box, the number of dice.
    pub rank: usize,
    /// The full holds that score it.
    pub hands: Vec<Slot>,
}

/// For each box, its outcomes, lowest first.
pub struct Outcomes(Vec<Vec<Outcome>>);

impl Outcomes {
    pub fn of(rules: Rules) -> &'static Self {
        static OUTCOMES: [OnceLock<Outcomes>; Rules::SCORINGS] = [const { OnceLock::new() }; _];
        let all = || Self(Category::ALL.iter().map(|&category| list(rules, category)).collect());
        OUTCOMES[rules.scoring()].get_or_init(all)
    }

    #[inline(always)]
    pub fn in_box(&self, category: Category) -> &[Outcome] {
        &self.0[category as usize]
    }
}

fn list(rules: Rules, category: Category) -> Vec<Outcome> {
    let lattice = Lattice::of(rules);
    let scored = |index| (rules.points(category, lattice.holds[index]), Slot::new(index));
    let mut hands: Vec<_> = lattice.full().map(scored).collect();
    hands.sort_by_key(|&(score, _)| score);
    let outcome = |(rank, alike): (usize, &[(u8, Slot)])| Outcome {
        category,
        score: alike[0].0.into(),
        rank,
        hands: alike.iter().map(|&(_, hand)| hand).collect(),
    };
    hands.chunk_by(|a, b| a.0 == b.0).enumerate().map(outcome).collect()
}
