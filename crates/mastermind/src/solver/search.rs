//! Branch and bound for the least total of guesses over a set of secrets.
//!
//! A set's total is its size, since every secret needs the next guess, plus the totals of the
//! parts that the best guess leaves. The search asks only whether a total is below a bound, and
//! works no harder than that question needs.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::bounds::{Bounds, Known, NEVER};
use super::choices::Choices;
use super::flat::clue_of;
use super::guesses::Guesses;
use super::pool::{Id, Pool};
use super::rank::Query;
use super::tree::Tree;
use crate::Code;

/// No guess limit.
pub(crate) const UNLIMITED: usize = 1 << 20;
/// A table this full is emptied. That costs time, but never an answer.
const MAX_REMEMBERED: usize = 1_800_000;
/// Up to this size, a set's lower bound is often its total.
const MAX_SET_TO_SCAN: usize = 64;
/// Trying a guess takes as long, for each secret, as scoring this many guesses in vectors.
const WORK_TO_TRY: usize = 200;

/// A set of secrets to find within so many guesses.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub(crate) set: &'a [Id],
    pub(crate) guesses_left: usize,
    pub(crate) choices: &'a Choices,
}

/// The search has done as much work as it may.
#[derive(Debug)]
pub(crate) struct OutOfWork;

type Outcome<T> = Result<T, OutOfWork>;

/// Is told of each guess that has been tried: for which task, and how many it is one of.
pub(crate) type Watcher<'a> = dyn Fn(Task<'_>, usize) + Sync + 'a;

/// One search, with all that it has learnt.
pub(crate) struct Search<'a> {
    pool: &'a Pool,
    bounds: &'a Bounds,
    /// How many promising guesses are tried for each set; `None` is all that could be best.
    width: Option<usize>,
    work_left: u64,
    watcher: &'a Watcher<'a>,
    /// Whether the width has kept out a guess that might have been best.
    pub(crate) has_cut: bool,
    memory: FxHashMap<u128, Known>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(pool: &'a Pool, bounds: &'a Bounds, width: Option<usize>) -> Self {
        let (work_left, memory) = (u64::MAX, FxHashMap::default());
        Self { pool, bounds, width, work_left, watcher: &|_, _| (), has_cut: false, memory }
    }

    pub(crate) fn watched_by(self, watcher: &'a Watcher<'a>) -> Self {
        Self { watcher, ..self }
    }

    /// The same search, which gives up after so many comparisons of a guess with a secret.
    pub(crate) fn with_work(self, work_left: u64) -> Self {
        Self { work_left, ..self }
    }

    pub(crate) fn work_left(&self) -> u64 {
        self.work_left
    }

    /// The task's least total, if that is below `bound`; else a lower bound of at least `bound`.
    pub(crate) fn solve(&mut self, task: Task<'_>, bound: u64) -> Outcome<Known> {
        let known = self.recall(task);
        self.improve(task, known, bound)
    }

    /// The least total of a strategy that begins with `guess`.
    pub(crate) fn total_after(&mut self, task: Task<'_>, guess: Code) -> Outcome<u64> {
        match self.try_guess(task, guess, NEVER)? {
            // A guess that tells nothing costs each secret one more.
            NEVER.. => Ok(task.set.len() as u64 + self.solve(task, NEVER)?.total),
            total => Ok(total),
        }
    }

    /// The best strategy, if there is one within the limit.
    pub(crate) fn tree(&mut self, task: Task<'_>) -> Option<Tree> {
        let guess = self.solve(task, NEVER).ok().filter(|known| known.is_exact)?.guess?;
        let (split, choices) = (self.pool.split(task.set, guess), &task.choices.after(guess));
        let part = |set| Task { set, guesses_left: task.guesses_left - 1, choices };
        let then = split.parts().map(|(class, set)| Some((clue_of(class), self.tree(part(set))?)));
        Some(Tree { guess, then: then.collect::<Option<_>>()?, wins: split.wins() })
    }

    /// Takes what is `known` of a task as far as [`solve`](Self::solve) promises.
    fn improve(&mut self, task: Task<'_>, mut known: Known, bound: u64) -> Outcome<Known> {
        if known.is_exact || known.total >= bound {
            return Ok(known);
        }
        let (choices, guesses) = task.choices.narrow(self.pool, task.set);
        let task = Task { choices: &choices, ..task };
        // Within the limit no total is this high, so a set that can't do better can't be solved.
        let hopeless = (task.set.len() * task.guesses_left) as u64 + 1;
        known = self.try_guesses(task, &guesses, known, bound.min(hopeless))?;
        if known.total >= hopeless {
            known.total = NEVER;
        }
        self.remember(task, known);
        Ok(known)
    }

    /// The best of the guesses that are worth trying, if its total is below `bound`.
    fn try_guesses(
        &mut self,
        task: Task<'_>,
        guesses: &Guesses,
        mut known: Known,
        bound: u64,
    ) -> Outcome<Known> {
        if self.is_worth_scanning(task) {
            known = self.scan(task, guesses, known)?;
        }
        if known.total >= bound {
            return Ok(known);
        }
        let mut best = Known { total: bound, ..known };
        // One good total shortens the list of those that could beat it.
        if let Some(first) = known.guess {
            best = self.better(task, first, best)?;
        }
        if best.total <= known.total {
            return Ok(best);
        }
        let rivals = self.rivals(task, guesses, best.total)?;
        for &(guess, least) in &rivals {
            if known.total.max(least) >= best.total {
                return Ok(best);
            }
            if Some(guess) != known.guess {
                best = self.better(task, guess, best)?;
            }
            (self.watcher)(task, rivals.len());
        }
        self.has_cut |= best.total > known.total && self.width.is_some_and(|w| w < guesses.len());
        Ok(best)
    }

    /// The guesses to try, in order, with lower bounds: the `width` that promise the most, or all
    /// whose bounds leave them a chance to get below `total`.
    fn rivals(
        &mut self,
        task: Task<'_>,
        guesses: &Guesses,
        total: u64,
    ) -> Outcome<Vec<(Code, u64)>> {
        self.spend(task.set.len() * guesses.len())?;
        let base = Bounds::base(task.set);
        let query = match self.width {
            Some(width) => Query::best(&self.bounds.promise, width),
            None => Query { ceiling: total - base, ..Query::best(&self.bounds.lower, usize::MAX) },
        };
        let least = |score| if self.width.is_none() { base + score } else { base };
        let ranked = query.run(guesses, self.pool, task.set).into_iter();
        Ok(ranked.map(|ranked| (guesses.code(ranked.index), least(ranked.score))).collect())
    }

    /// A narrow search gains less from a loose bound than the scan costs.
    fn is_worth_scanning(&self, task: Task<'_>) -> bool {
        self.width.is_none() || task.set.len() <= MAX_SET_TO_SCAN
    }

    /// Raises the lower bound to that of the best guess, unless that has been done.
    fn scan(&mut self, task: Task<'_>, guesses: &Guesses, known: Known) -> Outcome<Known> {
        if known.guess.is_some() {
            return Ok(known);
        }
        self.spend(task.set.len() * guesses.len())?;
        let base = Bounds::base(task.set);
        let query = Query { floor: known.total - base, ..Query::best(&self.bounds.lower, 1) };
        let best = query.run(guesses, self.pool, task.set)[0];
        let total = known.total.max(base + best.score);
        Ok(Known { total, is_exact: false, guess: Some(guesses.code(best.index)) })
    }

    /// `guess` and its total, if that is below the `best` so far.
    fn better(&mut self, task: Task<'_>, guess: Code, best: Known) -> Outcome<Known> {
        let total = self.try_guess(task, guess, best.total)?;
        Ok(if total < best.total { Known::exactly(total, guess) } else { best })
    }

    /// The least total that begins with `guess`, or a lower bound of at least `bound`. The parts'
    /// lower bounds are raised by ever dearer means, until they are exact or add up to the bound.
    fn try_guess(&mut self, task: Task<'_>, guess: Code, bound: u64) -> Outcome<u64> {
        self.spend(task.set.len() * WORK_TO_TRY)?;
        let split = self.pool.split(task.set, guess);
        let (choices, guesses_left) = (&task.choices.after(guess), task.guesses_left - 1);
        let (mut total, mut parts) = (task.set.len() as u64, Vec::with_capacity(16));
        for (_, set) in split.parts() {
            if set.len() == task.set.len() {
                return Ok(NEVER);
            }
            let least = self.bounds.least(set.len(), guesses_left);
            total += least;
            // One or two secrets are always found as soon as any could be.
            if set.len() > 2 {
                parts.push((Task { set, guesses_left, choices }, Known::at_least(least)));
            }
        }
        parts.sort_unstable_by_key(|(part, _)| Reverse(part.set.len()));
        let mut split = Reckoning { parts, total, bound };
        split.raise(|part, _, _| Ok(self.recall(part)))?;
        split.parts.reverse();
        split.raise(|part, known, _| self.scan_part(part, known))?;
        while split.total < bound && !split.parts.is_empty() {
            split.raise(|part, known, share| self.improve(part, known, share))?;
        }
        Ok(split.total)
    }

    fn scan_part(&mut self, part: Task<'_>, mut known: Known) -> Outcome<Known> {
        if known.guess.is_none() && self.is_worth_scanning(part) {
            known = self.scan(part, &part.choices.narrow(self.pool, part.set).1, known)?;
            self.remember(part, known);
        }
        Ok(known)
    }

    /// What is known of a task without scoring any guess but its own secrets.
    fn recall(&self, Task { set, guesses_left, .. }: Task<'_>) -> Known {
        let remembered = self.memory.get(&self.bounds.key(set, guesses_left)).copied();
        remembered.unwrap_or_else(|| self.bounds.at_a_glance(self.pool, set, guesses_left))
    }

    fn remember(&mut self, task: Task<'_>, known: Known) {
        if self.memory.len() >= MAX_REMEMBERED {
            self.memory.clear();
        }
        self.memory.insert(self.bounds.key(task.set, task.guesses_left), known);
    }

    fn spend(&mut self, work: usize) -> Outcome<()> {
        self.work_left = self.work_left.checked_sub(work as u64).ok_or(OutOfWork)?;
        Ok(())
    }
}

/// The parts of one guess whose totals aren't exact yet.
struct Reckoning<'a> {
    parts: Vec<(Task<'a>, Known)>,
    /// A lower bound on the guess's total.
    total: u64,
    bound: u64,
}

impl Reckoning<'_> {
    /// Learns more of each part in turn, until the total reaches the bound. `learn` is told what
    /// the part must reach to do its share.
    fn raise(
        &mut self,
        mut learn: impl FnMut(Task<'_>, Known, u64) -> Outcome<Known>,
    ) -> Outcome<()> {
        let mut secrets = self.parts.iter().map(|(part, _)| part.set.len()).sum();
        for (part, known) in &mut self.parts {
            if self.total >= self.bound {
                return Ok(());
            }
            let share = share(self.bound - self.total, part.set.len(), secrets);
            let learnt = learn(*part, *known, known.total + share)?;
            (self.total, *known) = (self.total + learnt.total - known.total, learnt);
            secrets -= part.set.len();
        }
        self.parts.retain(|(_, known)| !known.is_exact);
        Ok(())
    }
}

/// A part's share of what the total lacks to reach the bound. A proof gets dearer the nearer its
/// bound is to the truth, so many loose ones cost less than a few tight ones.
pub(crate) fn share(lacking: u64, part: usize, secrets: usize) -> u64 {
    (lacking * part as u64).div_ceil(secrets as u64)
}
