//! A page's place at a table, whatever carries its updates.

use std::sync::Arc;
use std::time::Duration;

use spillebord_app::{App, Problem, Token, Visitor, Watch};
use spillebord_text::t;
use tokio::sync::{Semaphore, SemaphorePermit, mpsc};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at};

use crate::limits;
use crate::work::aside;

/// A page that falls this many updates behind is dropped.
const BACKLOG: usize = 64;

/// A page hears something this often, by which it knows that the server is awake.
const HEARTBEAT: Duration = Duration::from_secs(4);

/// A page that hasn't been heard from for this long has gone. A phone that falls asleep says nothing.
pub const SILENCE: Duration = Duration::from_secs(30);

static PLACES: Semaphore = Semaphore::const_new(limits::SOCKETS);

pub struct Watching {
    updates: mpsc::Receiver<String>,
    heartbeat: Interval,
    watch: Watch,
    _place: SemaphorePermit<'static>,
}

impl Watching {
    pub async fn begin(app: Arc<App>, link: Token, visitor: Visitor) -> Result<Self, Problem> {
        let _place = PLACES.try_acquire().map_err(|_| {
            Problem::busy(|lang| t!(lang, "web-too-many-sockets", max = limits::SOCKETS))
        })?;
        let (sender, updates) = mpsc::channel(BACKLOG);
        let outlet = Box::new(move |update| sender.try_send(update).is_ok());
        let watch = aside(move || app.watch(visitor, link, outlet)).await?;
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Ok(Self { updates, heartbeat, watch, _place })
    }

    /// An update, or an empty heartbeat; nothing once the page has fallen behind.
    pub async fn next(&mut self) -> Option<String> {
        let message = tokio::select! {
            update = self.updates.recv() => update,
            _ = self.heartbeat.tick() => Some(String::new()),
        };
        message.filter(|_| !self.updates.is_closed())
    }

    pub fn end(self) {
        let Self { watch, .. } = self;
        tokio::task::spawn_blocking(move || drop(watch));
    }
}
