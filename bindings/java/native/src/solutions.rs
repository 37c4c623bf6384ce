//! The latest solutions, shared by every game and bounded in number.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use spillebord_yatzy::{Rules, Solution};

/// How long a question about some rules has to wait for their solution.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wait {
    None,
    Short,
    Long,
}

/// Solutions of about one size, the most recently used first.
struct Shelf {
    room: usize,
    solutions: Mutex<Vec<Arc<Solution>>>,
}

static QUICK: Shelf = Shelf { room: 8, solutions: Mutex::new(Vec::new()) };
static SLOW: Shelf = Shelf { room: 2, solutions: Mutex::new(Vec::new()) };

pub fn wait(rules: Rules) -> Wait {
    match Shelf::of(rules).find(rules) {
        Some(_) => Wait::None,
        None if Solution::is_slow(rules) => Wait::Long,
        None => Wait::Short,
    }
}

/// The solution, which is worked out unless it is kept.
pub fn get(rules: Rules) -> Arc<Solution> {
    let shelf = Shelf::of(rules);
    shelf.find(rules).unwrap_or_else(|| shelf.add(Solution::solve(rules)))
}

impl Shelf {
    fn of(rules: Rules) -> &'static Self {
        if Solution::is_slow(rules) { &SLOW } else { &QUICK }
    }

    fn find(&self, rules: Rules) -> Option<Arc<Solution>> {
        let mut solutions = self.lock();
        let index = solutions.iter().position(|solution| solution.rules() == rules)?;
        solutions[..=index].rotate_right(1);
        solutions.first().cloned()
    }

    fn add(&self, solution: Solution) -> Arc<Solution> {
        let (solution, mut solutions) = (Arc::new(solution), self.lock());
        solutions.insert(0, solution.clone());
        solutions.truncate(self.room);
        solution
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Arc<Solution>>> {
        self.solutions.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
