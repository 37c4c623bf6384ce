//! The top of the search: one first guess after another, with its parts shared among threads.
//!
//! Each part has a search of its own, and bounds that depend on no other thread's timing. So the
//! tree is the same on any number of threads.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::bounds::{Bounds, Known, NEVER};
use super::flat::clue_of;
use super::pool::Pool;
use super::rank::Query;
use super::search::{Search, Task, share};
use super::solve::Solution;
use super::tree::Tree;
use crate::{Clue, Code};

/// It is far cheaper to show that a first guess is worse than to find its total. So this many of
/// the most promising are played out quickly, to put the best one first.
const REHEARSED: usize = 2;

/// All the second guesses after one first guess, when progress is counted.
const WHOLE: u64 = 1 << 40;

/// Searches a whole board.
pub(crate) struct Opening<'a> {
    pub(crate) pool: &'a Pool,
    pub(crate) bounds: &'a Bounds,
    pub(crate) task: Task<'a>,
    pub(crate) width: Option<usize>,
}

struct Part<'a> {
    clue: Clue,
    task: Task<'a>,
    search: Search<'a>,
    known: Known,
}

impl Opening<'_> {
    /// The best strategy within the limit, which begins with `first` if that is given.
    pub(crate) fn solve(
        &self,
        first: Option<Code>,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Option<Solution> {
        let mut all = self.first_guesses();
        if first.is_none() && self.width != Some(1) {
            let front = all.len().min(REHEARSED);
            all[..front].sort_by_cached_key(|&guess| self.rehearse(guess));
        }
        let widest = self.width.unwrap_or(usize::MAX).min(all.len());
        let tried = first.as_ref().map_or(&all[..widest], std::slice::from_ref);
        let (mut best, mut bound, mut has_cut) = (None, NEVER, tried.len() < all.len());
        for (index, &guess) in tried.iter().enumerate() {
            let progress = |done| progress((index as f64 + done) / tried.len() as f64);
            let (tree, cut) = self.try_first(guess, bound, &progress);
            bound = tree.as_ref().map_or(bound, Tree::total_guesses);
            (best, has_cut) = (tree.or(best), has_cut || cut);
        }
        Some(Solution { tree: best?, proven_optimal: !has_cut })
    }

    /// The first guesses that differ in more than name, the most promising first.
    fn first_guesses(&self) -> Vec<Code> {
        let guesses = self.task.choices.distinct(self.pool, self.task.set);
        let ranked = Query::best(&self.bounds.promise, usize::MAX);
        let ranked = ranked.run(&guesses, self.pool, self.task.set);
        ranked.iter().map(|ranked| guesses.code(ranked.index)).collect()
    }

    /// The total that `guess` leads to if each later guess is simply the most promising.
    fn rehearse(&self, guess: Code) -> u64 {
        let (tree, _) = Opening { width: Some(1), ..*self }.try_first(guess, NEVER, &|_| ());
        tree.map_or(NEVER, |tree| tree.total_guesses())
    }

    /// The best tree that begins with `guess`, if its total is below `bound`; and whether the
    /// width kept any guess out.
    fn try_first(
        &self,
        guess: Code,
        bound: u64,
        progress: &(dyn Fn(f64) + Sync),
    ) -> (Option<Tree>, bool) {
        let (split, choices) =
            (self.pool.split(self.task.set, guess), self.task.choices.after(guess));
        let guesses_left = self.task.guesses_left.saturating_sub(1);
        let done = AtomicU64::new(0);
        let watcher = |task: Task<'_>, rivals: usize| {
            if task.guesses_left == guesses_left {
                let step = WHOLE * task.set.len() as u64 / (self.task.set.len() * rivals) as u64;
                progress(WHOLE.min(done.fetch_add(step, Ordering::Relaxed)) as f64 / WHOLE as f64);
            }
        };
        let part = |(class, set)| Part {
            clue: clue_of(class),
            task: Task { set, guesses_left, choices: &choices },
            search: Search::new(self.pool, self.bounds, self.width).watched_by(&watcher),
            known: Known::at_least(self.bounds.least(set.len(), guesses_left)),
        };
        let mut parts: Vec<_> = split.parts().map(part).collect();
        parts.sort_by_key(|part| Reverse(part.task.set.len()));
        let branch = |part: &mut Part<'_>| Some((part.clue, part.search.tree(part.task)?));
        let is_better = self.settle(&mut parts, bound);
        let then = is_better.then(|| parts.par_iter_mut().map(branch).collect()).flatten();
        let tree = then.map(|mut then: Vec<_>| {
            then.sort_by_key(|&(clue, _)| (clue.marks(), clue.black));
            Tree { guess, then, wins: split.wins() }
        });
        (tree, parts.iter().any(|part| part.search.has_cut))
    }

    /// Whether the parts' totals, once exact, keep the whole below `bound`.
    fn settle(&self, parts: &mut [Part<'_>], bound: u64) -> bool {
        loop {
            let of_parts: u64 = parts.iter().map(|part| part.known.total).sum();
            let total = self.task.set.len() as u64 + of_parts;
            let open: Vec<_> = parts.iter_mut().filter(|part| !part.known.is_exact).collect();
            if total >= bound || open.is_empty() {
                return total < bound;
            }
            let secrets = open.iter().map(|part| part.task.set.len()).sum();
            // A bridge hands out the largest parts first, which keeps the threads equally busy.
            open.into_iter().par_bridge().for_each(|part| {
                let size = part.task.set.len();
                let goal = part.known.total + share(bound - total, size, secrets);
                part.known = part.search.solve(part.task, goal).expect("its work has no limit");
            });
        }
    }
}
