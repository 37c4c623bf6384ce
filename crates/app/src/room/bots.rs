//! Moves the bots at a pace that people can follow, for as long as anyone looks.

use std::time::Duration;

use spillebord_text::t;

use super::watchers::News;
use super::{Room, State};
use crate::Problem;
use crate::screen::Screen;
use crate::surroundings::lock;

/// How long a bot waits before it tries again to make a move that failed.
const RETRY: Duration = Duration::from_secs(5);
/// How long to wait before asking again whether a solver is ready.
pub const SOLVING: Duration = Duration::from_millis(500);
/// How much longer the next bot waits when there is a remark to read.
const READING: Duration = Duration::from_millis(1300);

impl<P: Screen> Room<P> {
    /// Schedules a move if a bot is to make one, and none is scheduled.
    pub(super) fn wake_bots(&self, state: &mut State<P>) {
        let is_wanted = state.table.bot_turn().is_some() && !state.watchers.is_empty();
        if let Some(room) = self.this.upgrade().filter(|_| is_wanted && !state.driven) {
            state.driven = true;
            let scheduler = &self.around.scheduler;
            let delay = state.followed.saturating_sub(scheduler.now());
            scheduler.later(delay, Box::new(move || room.drive()));
        }
    }

    fn drive(&self) {
        let outcome = self.move_bot();
        let mut state = lock(&self.state);
        if let Err(problem) = outcome {
            log::warn!("a bot couldn't move: {problem:?}");
            state.followed = self.around.scheduler.now() + RETRY;
            self.publish(&mut state, News::Trouble(&problem));
        }
        state.driven = false;
        self.wake_bots(&mut state);
    }

    /// Thinks without the lock, and moves unless the game has changed meanwhile.
    fn move_bot(&self) -> Result<(), Problem> {
        let state = self.enter()?;
        let is_due = !state.watchers.is_empty() && state.followed <= self.around.scheduler.now();
        let Some(turn) = state.table.bot_turn().filter(|_| is_due) else { return Ok(()) };
        let (revision, name) = (state.revision(), state.game().players()[turn.seat].name.clone());
        drop(state);

        if !turn.is_ready(&self.around.solvers) {
            lock(&self.state).followed = self.around.scheduler.now() + SOLVING;
            return Ok(());
        }
        let stuck = |_| Problem::new(move |lang| t!(lang, "web-bot-stuck", name = name));
        let decided = turn.think(&self.around.solvers).map_err(stuck)?;
        let mut state = self.enter()?;
        if state.revision() == revision && state.table.proposal().is_none() {
            self.carry_out(&mut state, |table| table.play(decided))?;
            if state.table.remark().is_some_and(|remark| remark.is_news) {
                state.followed = state.followed + READING.mul_f64(state.seating.speed.pace());
            }
        }
        Ok(())
    }
}
