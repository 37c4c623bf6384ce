//! Yatzy's solved tables, shared by every game in the program.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};

use spillebord_yatzy::{Rules, Solution};

/// How many quick tables are kept in memory.
const QUICK_KEPT: usize = 16;
/// How many slow ones are, counting the one that is being solved.
const SLOW_KEPT: usize = 2;

/// Where the tables that take long are made, and kept outside memory.
pub trait Workshop: Send + Sync {
    /// Solves a table, and keeps it if it can. `progress` hears how far it has come, from 0 to 1.
    fn make(&self, rules: Rules, progress: &(dyn Fn(f64) + Sync)) -> Solution {
        Solution::solve_with(rules, progress)
    }

    /// Whether a table is kept.
    fn has(&self, _rules: Rules) -> bool {
        false
    }

    /// Reads a table that is kept. One that can't be read is kept no longer.
    fn fetch(&self, _rules: Rules) -> Option<Solution> {
        None
    }

    /// For a workshop that can't wait for [`make`](Self::make), as in a browser: sends for a table
    /// unless it has done so, and says how far that has come. It is kept when it arrives.
    fn order(&self, _rules: Rules) -> Option<f64> {
        None
    }

    /// Whether a table that was ordered will never come, since the device can't hold it.
    fn lacks_room(&self, _rules: Rules) -> bool {
        false
    }

    /// Runs `work` in the background.
    fn start(&self, work: Box<dyn FnOnce() + Send>) {
        work();
    }
}

/// Solves on the spot, and keeps nothing.
impl Workshop for () {}

/// Solves each set of rules once, and remembers those that were used last.
///
/// Slow tables are solved one at a time, in the order in which they were first asked for. One
/// that nobody asks for again during a whole solve loses its place.
pub struct Solvers {
    /// The most recently used comes last.
    quick: Mutex<Vec<(Rules, Quick)>>,
    slow: Arc<Slow>,
}

type Quick = Arc<OnceLock<Arc<Solution>>>;

struct Slow {
    workshop: Box<dyn Workshop>,
    shelf: Mutex<Shelf>,
    solved: Condvar,
    /// How far the first in the queue has come: the bits of a share from 0 to 1.
    progress: AtomicU64,
}

#[derive(Default)]
struct Shelf {
    /// The most recently used comes last.
    tables: Vec<Arc<Solution>>,
    /// The first is being solved. Each has the count of solves when it was last asked for.
    queue: VecDeque<(Rules, u64)>,
    solves: u64,
}

impl Default for Solvers {
    fn default() -> Self {
        Self::new(())
    }
}

impl Solvers {
    /// Has slow tables made in `workshop`.
    pub fn new(workshop: impl Workshop + 'static) -> Self {
        let (shelf, solved, progress) = Default::default();
        let slow = Slow { workshop: Box::new(workshop), shelf, solved, progress };
        Self { quick: Mutex::default(), slow: slow.into() }
    }

    /// The solution for these rules, however long it takes.
    pub fn yatzy(&self, rules: Rules) -> Arc<Solution> {
        loop {
            let solves = lock(&self.slow.shelf).solves;
            if let Ok(solution) = self.yatzy_if_ready(rules) {
                return solution;
            }
            drop(
                self.slow.solved.wait_while(lock(&self.slow.shelf), |shelf| shelf.solves == solves),
            );
        }
    }

    /// The solution if it is there or is quick to get. Otherwise it is solved in the background,
    /// and the error is how far that has come, from 0 to 1.
    pub fn yatzy_if_ready(&self, rules: Rules) -> Result<Arc<Solution>, f64> {
        if !Solution::is_slow(rules) {
            return Ok(self.quick(rules).get_or_init(|| Solution::solve(rules).into()).clone());
        }
        let mut shelf = lock(&self.slow.shelf);
        if let Some(solution) = shelf.take_down(rules, &*self.slow.workshop) {
            return Ok(solution);
        }
        if let Some(share) = self.slow.workshop.order(rules) {
            return Err(share);
        }
        let is_idle = shelf.queue.is_empty();
        let place = shelf.ask_for(rules);
        drop(shelf);
        if is_idle {
            let slow = self.slow.clone();
            self.slow.workshop.start(Box::new(move || slow.work()));
        }
        Err(if place == 0 { f64::from_bits(self.slow.progress.load(Relaxed)) } else { 0.0 })
    }

    /// Whether the solution will never be ready, so that play must do without it.
    pub fn lacks_room(&self, rules: Rules) -> bool {
        self.slow.workshop.lacks_room(rules)
    }

    /// Whether the solution is in memory.
    pub fn has_yatzy(&self, rules: Rules) -> bool {
        lock(&self.quick).iter().any(|(known, table)| *known == rules && table.get().is_some())
            || lock(&self.slow.shelf).tables.iter().any(|table| table.rules() == rules)
    }

    fn quick(&self, rules: Rules) -> Quick {
        let mut quick = lock(&self.quick);
        let known = quick.extract_if(.., |(known, _)| *known == rules).next();
        let table = known.map(|(_, table)| table).unwrap_or_default();
        keep_latest(&mut quick, QUICK_KEPT - 1);
        quick.push((rules, table.clone()));
        table
    }
}

impl Slow {
    /// Solves what is in the queue, until nothing is.
    fn work(&self) {
        let mut shelf = lock(&self.shelf);
        while let Some(&(rules, _)) = shelf.queue.front() {
            keep_latest(&mut shelf.tables, SLOW_KEPT - 1);
            drop(shelf);
            let solution =
                self.workshop.make(rules, &|share| self.progress.store(share.to_bits(), Relaxed));
            shelf = lock(&self.shelf);
            self.progress.store(0, Relaxed);
            shelf.tables.push(solution.into());
            let solves = shelf.solves;
            shelf.queue.retain(|&(wanted, asked)| wanted != rules && asked == solves);
            shelf.solves += 1;
            self.solved.notify_all();
        }
    }
}

impl Shelf {
    /// A table from memory, or from where the workshop keeps it.
    fn take_down(&mut self, rules: Rules, workshop: &dyn Workshop) -> Option<Arc<Solution>> {
        let known = self.tables.extract_if(.., |table| table.rules() == rules).next();
        let table = known.or_else(|| {
            let is_queued = self.queue.iter().any(|&(wanted, _)| wanted == rules);
            (!is_queued && workshop.has(rules)).then_some(())?;
            keep_latest(&mut self.tables, SLOW_KEPT - 1 - usize::from(!self.queue.is_empty()));
            workshop.fetch(rules).map(Arc::new)
        })?;
        self.tables.push(table.clone());
        Some(table)
    }

    /// Takes or keeps a place in the queue, and returns it.
    fn ask_for(&mut self, rules: Rules) -> usize {
        let place = self.queue.iter().position(|&(wanted, _)| wanted == rules);
        let place = place.unwrap_or(self.queue.len());
        self.queue.resize(self.queue.len().max(place + 1), (rules, 0));
        self.queue[place].1 = self.solves;
        place
    }
}

fn keep_latest<T>(all: &mut Vec<T>, count: usize) {
    all.drain(..all.len().saturating_sub(count));
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
