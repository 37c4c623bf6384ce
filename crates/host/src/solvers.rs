//! Yatzy's solved tables, shared by every game in the program.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, Once, OnceLock, PoisonError};

use spillebord_yatzy::{Rules, Solution};

/// How many rule sets are kept in memory.
const QUICK_KEPT: usize = 16;
const SLOW_KEPT: usize = 2;

/// Where the tables that take long are made.
pub trait Workshop: Send + Sync {
    /// Fetches or solves a table. `progress` hears how far it has come, from 0 to 1.
    fn make(&self, rules: Rules, progress: &(dyn Fn(f64) + Sync)) -> Solution {
        Solution::solve_with(rules, progress)
    }

    /// Runs `work` in the background.
    fn start(&self, work: Box<dyn FnOnce() + Send>) {
        work();
    }
}

/// Solves on the spot, and keeps nothing.
impl Workshop for () {}

/// Solves each set of rules once, and remembers those that were used last.
pub struct Solvers {
    workshop: Arc<dyn Workshop>,
    /// The most recently used comes last.
    jobs: Mutex<Vec<Arc<Job>>>,
}

#[derive(Debug)]
struct Job {
    rules: Rules,
    solution: OnceLock<Arc<Solution>>,
    /// The bits of a share from 0 to 1.
    progress: AtomicU64,
    started: Once,
}

impl Default for Solvers {
    fn default() -> Self {
        Self::new(())
    }
}

impl Solvers {
    /// Has slow tables made in `workshop`.
    pub fn new(workshop: impl Workshop + 'static) -> Self {
        Self { workshop: Arc::new(workshop), jobs: Mutex::default() }
    }

    /// The solution for these rules, however long it takes.
    pub fn yatzy(&self, rules: Rules) -> Arc<Solution> {
        self.job(rules).finish(&*self.workshop).clone()
    }

    /// The solution if it is there or is quick to make. Otherwise it is built in the background,
    /// and the error is how far that has come, from 0 to 1.
    pub fn yatzy_if_ready(&self, rules: Rules) -> Result<Arc<Solution>, f64> {
        let job = self.job(rules);
        if job.solution.get().is_some() || !Solution::is_slow(rules) {
            return Ok(job.finish(&*self.workshop).clone());
        }
        job.started.call_once(|| {
            let (job, workshop) = (job.clone(), self.workshop.clone());
            self.workshop.start(Box::new(move || drop(job.finish(&*workshop).clone())));
        });
        Err(f64::from_bits(job.progress.load(Relaxed)))
    }

    /// Whether the solution is there.
    pub fn has_yatzy(&self, rules: Rules) -> bool {
        self.jobs().iter().any(|job| job.rules == rules && job.solution.get().is_some())
    }

    fn jobs(&self) -> MutexGuard<'_, Vec<Arc<Job>>> {
        self.jobs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn job(&self, rules: Rules) -> Arc<Job> {
        let mut jobs = self.jobs();
        let known = jobs.extract_if(.., |job| job.rules == rules).next();
        let slow = Solution::is_slow(rules);
        let rival = |job: &Arc<Job>| Solution::is_slow(job.rules) == slow;
        if jobs.iter().filter(|job| rival(job)).count() >= if slow { SLOW_KEPT } else { QUICK_KEPT }
        {
            // An unfinished job stays, or the next request would start it again.
            jobs.extract_if(.., |job| rival(job) && job.solution.get().is_some()).next();
        }
        let job = known.unwrap_or_else(|| Arc::new(Job::new(rules)));
        jobs.push(job.clone());
        job
    }
}

impl Job {
    fn new(rules: Rules) -> Self {
        Self { rules, solution: OnceLock::new(), progress: AtomicU64::new(0), started: Once::new() }
    }

    fn finish(&self, workshop: &dyn Workshop) -> &Arc<Solution> {
        let progress = |share: f64| self.progress.store(share.to_bits(), Relaxed);
        self.solution.get_or_init(|| match Solution::is_slow(self.rules) {
            true => workshop.make(self.rules, &progress).into(),
            false => Solution::solve(self.rules).into(),
        })
    }
}
