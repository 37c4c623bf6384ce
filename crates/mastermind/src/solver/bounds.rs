//! What can be said of a set of secrets without searching.

use rand::RngExt;
use spillebord_core::random_stream;

use super::measure::Measure;
use super::pool::{Id, Pool};
use crate::Code;

/// The total of a set that can't be solved within the limit. Many of them can be added safely.
pub(crate) const NEVER: u64 = 1 << 32;

/// What is known of a set's least total.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Known {
    /// The total itself, or a lower bound.
    pub(crate) total: u64,
    pub(crate) is_exact: bool,
    /// The guess that reaches an exact total; else the one to try first, once they are scored.
    pub(crate) guess: Option<Code>,
}

impl Known {
    pub(crate) fn at_least(total: u64) -> Self {
        Self { total, is_exact: false, guess: None }
    }

    pub(crate) fn exactly(total: u64, guess: Code) -> Self {
        Self { total, is_exact: true, guess: Some(guess) }
    }
}

/// The tables that all searches of one pool share.
pub(crate) struct Bounds {
    /// The most secrets that can be found within 1, 2, 3, … guesses: a full tree.
    reach: Vec<usize>,
    /// The total of a full tree with each number of secrets.
    least: Vec<u64>,
    pub(crate) lower: Measure,
    pub(crate) promise: Measure,
    /// A random number for each secret (Zobrist hashing).
    keys: Vec<u128>,
}

impl Bounds {
    pub(crate) fn new(pool: &Pool) -> Self {
        let (len, branches) = (pool.len(), pool.clue_count() - 1);
        let next = |&most: &usize| (most < len).then_some(1 + branches * most);
        let reach: Vec<_> = std::iter::successors(Some(1), next).collect();
        let least =
            |size: usize| size + reach.iter().map(|&m| size.saturating_sub(m)).sum::<usize>();
        Self {
            least: (0..=len).map(|size| least(size) as u64).collect(),
            lower: Measure::lower_bound(len, &reach),
            promise: Measure::promise(len),
            keys: random_stream(0, 0).random_iter().take(len).collect(),
            reach,
        }
    }

    /// What turns a guess's score under [`lower`](Self::lower) into a bound on the set's total.
    pub(crate) fn base(set: &[Id]) -> u64 {
        2 * set.len() as u64 - 1
    }

    /// A lower bound on the total of any set of this size.
    pub(crate) fn least(&self, size: usize, guesses_left: usize) -> u64 {
        let fits = |last| self.reach.get(last).is_none_or(|&most| size <= most);
        if guesses_left.checked_sub(1).is_some_and(fits) { self.least[size] } else { NEVER }
    }

    /// Tells sets and limits apart. Two that differ have the same key with chance 2^-128.
    pub(crate) fn key(&self, set: &[Id], guesses_left: usize) -> u128 {
        let limit = guesses_left.min(set.len()) as u128;
        set.iter().fold(limit, |key, &id| key ^ self.keys[id as usize])
    }

    /// With n secrets, a member that tells all apart gives 2n - 1, and nothing else gives less
    /// than 2n. A member that leaves one pair gives just that.
    pub(crate) fn at_a_glance(&self, pool: &Pool, set: &[Id], guesses_left: usize) -> Known {
        let (least, twice) = (self.least(set.len(), guesses_left), 2 * set.len() as u64);
        let may_leave_pair = usize::from(guesses_left > 2);
        match (least <= twice).then(|| pool.telling_member(set, may_leave_pair)).flatten() {
            Some((pairs, guess)) => Known::exactly(twice - 1 + pairs as u64, guess),
            None => Known::at_least(least.max(twice)),
        }
    }
}
