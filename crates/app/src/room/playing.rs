//! Moves, and the coach's panels.

use std::sync::{Arc, MutexGuard};
use std::time::Duration;

use http::StatusCode;
use maud::Markup;
use serde_json::json;
use spillebord_core::{Command, Position};
use spillebord_host::Coach;
use spillebord_store::{StoredTable, TableError};
use spillebord_text::t;

use super::bots::SOLVING;
use super::watchers::News;
use super::{RECENT_EVENTS, Room, State, recent_events, scene};
use crate::screen::{Form, Scene, Screen, Study};
use crate::{Answer, Problem, Surroundings, Visitor};

type Outcome<P> = Result<Vec<<P as Position>::Event>, TableError<<P as Position>::Error>>;

impl<P: Screen> Room<P> {
    /// Makes the move in a form, and answers with the revision that shows it.
    pub(super) fn play(
        &self,
        state: &mut State<P>,
        visitor: Visitor,
        form: &Form,
    ) -> Result<Answer, Problem> {
        let scene = state.scene(visitor);
        if !scene.takes_part() {
            return Err(Problem::not_your_seat());
        }
        if form.number::<i64>("revision")? < state.settled {
            let moved_on = Problem::new(|lang| t!(lang, "web-moved-on"));
            return Err(moved_on.with_status(StatusCode::CONFLICT));
        }
        match command(&scene, form)? {
            undo @ Command::Undo { .. } => self.take_back(state, undo)?,
            command => {
                let screen = scene.seats.clone();
                self.carry_out(state, |table| table.run_from(&screen, command))?;
            }
        }
        if state.scene(visitor).undoer().is_some() && !state.game().real_dice() {
            state.followed += P::GRACE.mul_f64(state.seating.speed.pace());
        }
        state.settled = state.revision();
        Ok(Answer::json(json!({ "revision": state.settled })))
    }

    /// Stores a change, and then shows what came of it.
    pub(super) fn carry_out(
        &self,
        state: &mut State<P>,
        change: impl FnOnce(&mut StoredTable<P>) -> Outcome<P>,
    ) -> Result<(), Problem> {
        let events = change(&mut state.table).map_err(refusal::<P>)?;
        if !events.is_empty() {
            let pause = P::pause(&events).mul_f64(state.seating.speed.pace());
            state.followed = self.around.scheduler.now() + pause;
        }
        state.events.extend_from_slice(&events);
        state.events.drain(..state.events.len().saturating_sub(RECENT_EVENTS));
        self.publish(state, News::Happened(&events));
        if state.game().is_over() && !events.is_empty() && !state.table.sight().seats.is_empty() {
            appraise(self.around.clone(), state.table.clone(), Duration::ZERO);
        }
        Ok(())
    }

    fn take_back(&self, state: &mut State<P>, undo: Command<P>) -> Result<(), Problem> {
        let events = state.table.run(undo).map_err(refusal::<P>)?;
        state.followed =
            self.around.scheduler.now() + P::pause(&events).mul_f64(state.seating.speed.pace());
        state.events.truncate(state.events.len().saturating_sub(events.len()));
        // Filling up takes a replay of the whole game.
        if state.events.len() < RECENT_EVENTS / 2 {
            state.events = recent_events(state.game());
        }
        self.publish(state, News::Undone(&events));
        Ok(())
    }

    /// Works a panel out on a snapshot of the match, so that play goes on meanwhile.
    pub(super) fn study(
        &self,
        state: MutexGuard<State<P>>,
        visitor: Visitor,
        name: &str,
        form: &Form,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Markup, Problem> {
        let panel = name.parse().map_err(|_| Problem::not_found())?;
        let (link, game, seating, events) =
            (state.link, state.table.game().clone(), state.seating.clone(), state.events.clone());
        let series = state.table.keeper().series();
        drop(state);
        let scene = || scene(link, &game, &seating, &events, visitor);
        let contest = &|| Ok(self.around.store.contest(&scene(), &series, &visitor.sees())?);
        let coach = Coach::new(&game, &self.around.solvers);
        let help = P::panel(panel, &Study { scene: scene(), form, coach, contest, is_wanted })?;

        let mut state = self.enter()?;
        let unmarked = state.revision();
        let shown = state.table.show(help).map_err(refusal::<P>)?;
        if state.revision() != unmarked {
            self.publish(&mut state, News::None);
        }
        Ok(shown)
    }
}

/// Adds what the mistakes cost to the results, from a copy of the table, once the solver is ready.
fn appraise<P: Screen>(around: Arc<Surroundings>, table: StoredTable<P>, delay: Duration) {
    let scheduled = around.clone();
    let job = move || match P::is_ready(None, table.game().rules(), &around.solvers) {
        // The store logs a failure, and the result stands without that figure.
        true => drop(table.keeper().appraise(table.game(), &around.solvers)),
        false => appraise(around, table, SOLVING),
    };
    scheduled.scheduler.later(delay, Box::new(job));
}

/// What a form asks for, if the device may.
fn command<P: Screen>(scene: &Scene<P>, form: &Form) -> Result<Command<P>, Problem> {
    let seat = |usual: Option<_>| usual.map_or_else(|| scene.seat_in(form), Ok);
    Ok(match form.get("do") {
        Some("dice") => {
            let seat = seat(scene.dice_wanted().map(|(seat, _)| seat))?;
            Command::Dice { seat, dice: form.dice("dice")? }
        }
        Some("undo") => Command::Undo { seat: seat(scene.undoer())? },
        _ => {
            let seat = seat(None)?;
            Command::Act { seat, action: P::action(form, &scene.view_of(seat))? }
        }
    })
}

fn refusal<P: Screen>(error: TableError<P::Error>) -> Problem {
    match error {
        TableError::Refused(_) => error.into(),
        TableError::NotSaved(_) => {
            Problem::from(error).with_status(StatusCode::INSUFFICIENT_STORAGE)
        }
    }
}
