//! Moves the bots at a pace that people can follow, for as long as anyone looks.

use std::sync::Arc;
use std::time::{Duration, Instant};

use spillebord_core::{Command, Level, Seat};
use spillebord_text::t;

use super::watchers::News;
use super::{Room, State};
use crate::hall::{aside, lock};
use crate::screen::{Problem, Remark, Screen};

/// How long a bot waits before it tries again to make a move that failed.
const RETRY: Duration = Duration::from_secs(5);
/// How much longer the next bot waits when there is a remark to read.
const READING: Duration = Duration::from_millis(1300);

impl<P: Screen> State<P> {
    fn bot_to_move(&self) -> Option<(Seat, Level)> {
        self.game().bot_to_act().filter(|_| !self.watchers.is_empty())
    }
}

impl<P: Screen> Room<P> {
    /// Starts the room's one driver if a bot is to move.
    pub(super) fn wake_bots(&self, state: &mut State<P>) {
        if let (false, Some(_), Some(room)) =
            (state.driven, state.bot_to_move(), self.this.upgrade())
        {
            state.driven = true;
            tokio::spawn(room.drive(state.followed));
        }
    }

    async fn drive(self: Arc<Self>, due: Instant) {
        tokio::time::sleep_until(due.into()).await;
        let (_turn, room) = (self.hall.bots.acquire().await, self.clone());
        let outcome = aside(move || room.move_bot()).await;
        let room = self.clone();
        tokio::task::spawn_blocking(move || {
            let mut state = lock(&room.state);
            if let Err(problem) = outcome {
                state.followed = Instant::now() + RETRY;
                room.publish(&mut state, News::Trouble(&problem));
            }
            state.driven = false;
            room.wake_bots(&mut state);
        });
    }

    /// Thinks without the lock, and moves unless the game has changed meanwhile.
    fn move_bot(&self) -> Result<(), Problem> {
        let state = self.enter()?;
        let due = state.bot_to_move().filter(|_| state.followed <= Instant::now());
        let Some((seat, level)) = due else { return Ok(()) };
        let (game, revision) = (state.game(), state.table.revision());
        let (position, rules, mut random) =
            (game.position().clone(), game.rules().clone(), game.throwaway());
        let players = game.players().to_vec();
        drop(state);

        let bot = P::bot(level, &rules, &self.hall.solvers);
        let action = bot.choose(&position.view(Some(seat)), &mut random);
        let remark = Remark::of(&position, seat, &players);
        let name = players[seat].name.clone();
        let stuck = || Problem::new(move |lang| t!(lang, "web-bot-stuck", name = name));
        let command = Command::Act { seat, action: action.ok_or_else(stuck)? };
        let mut state = self.enter()?;
        if state.table.revision() != revision {
            return Ok(());
        }
        state.remark = remark.map(|remark| remark.after(state.remark.as_ref()));
        self.carry_out(&mut state, command)?;
        if state.remark.as_ref().is_some_and(|remark| remark.is_news) {
            state.followed = state.followed + READING.mul_f64(state.seating.speed.pace());
        }
        Ok(())
    }
}
