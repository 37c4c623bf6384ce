//! Runs the app off the async threads, and queues what is slow.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use spillebord_app::{Job, Problem, Scheduler, Token};
use spillebord_text::t;
use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

use crate::limits;

/// Runs work that may wait for a lock, the disk or a solver.
pub async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|error| {
        log::error!("a request failed: {error}");
        let failed = Problem::new(|lang| t!(lang, "web-failed"));
        Err(failed.with_status(StatusCode::INTERNAL_SERVER_ERROR))
    })
}

/// Does a chore again and again.
pub async fn every(period: Duration, chore: impl Fn() + Clone + Send + 'static) {
    loop {
        sleep(period).await;
        finish(Box::new(chore.clone())).await;
    }
}

async fn finish(job: Job) {
    if let Err(error) = tokio::task::spawn_blocking(job).await {
        log::error!("work in the background failed: {error}");
    }
}

/// The app's scheduler.
pub struct Background {
    runtime: Handle,
    started: Instant,
    turns: Arc<Semaphore>,
}

impl Background {
    pub fn new(runtime: Handle) -> Self {
        Self { runtime, started: Instant::now(), turns: Semaphore::new(limits::JOBS).into() }
    }
}

impl Scheduler for Background {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn later(&self, delay: Duration, job: Job) {
        let turns = self.turns.clone();
        self.runtime.spawn(async move {
            sleep(delay).await;
            let _turn = turns.acquire().await;
            finish(job).await;
        });
    }
}

/// Whose turns at slow work are counted together.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Queue {
    Device(Token),
    Table(Token),
    Slow,
    /// A large file takes several times its size to read.
    Files,
}

/// The queues that anyone is in.
#[derive(Default)]
pub struct Queues(Mutex<HashMap<Queue, Weak<Semaphore>>>);

impl Queues {
    /// Waits for a turn in each queue, in order, and holds them until the result is dropped.
    pub async fn turns(&self, queues: Vec<Queue>) -> Result<Vec<OwnedSemaphorePermit>, Problem> {
        let mut turns = Vec::new();
        let wait = async {
            for queue in queues {
                turns.extend(self.semaphore(queue).acquire_owned().await);
            }
        };
        let waited = timeout(limits::PATIENCE, wait).await;
        waited.map(|()| turns).map_err(|_| Problem::busy(|lang| t!(lang, "web-busy")))
    }

    fn semaphore(&self, queue: Queue) -> Arc<Semaphore> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.get(&queue).and_then(Weak::upgrade).unwrap_or_else(|| {
            let semaphore = Arc::new(Semaphore::new(match queue {
                Queue::Table(_) => limits::SLOW_PER_TABLE,
                Queue::Device(_) => limits::SLOW_PER_DEVICE,
                Queue::Slow => limits::SLOW,
                Queue::Files => 1,
            }));
            all.retain(|_, semaphore| semaphore.strong_count() > 0);
            all.insert(queue, Arc::downgrade(&semaphore));
            semaphore
        })
    }
}
