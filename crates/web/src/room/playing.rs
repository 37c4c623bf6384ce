//! Moves, and the coach's panels.

use std::time::Instant;

use axum::http::StatusCode;
use maud::Markup;
use spillebord_core::Command;
use spillebord_table::{Table, TableError, Venue};
use spillebord_text::t;

use super::watchers::News;
use super::{RECENT_EVENTS, Room, State, recent_events};
use crate::screen::{Form, Problem, Scene, Screen, Study};
use crate::visitor::Visitor;

impl<P: Screen> Room<P> {
    pub(super) fn play(
        &self,
        state: &mut State<P>,
        visitor: Visitor,
        form: &Form,
    ) -> Result<i64, Problem> {
        let seats = state.seats_of(visitor);
        let scene = state.scene(visitor, &seats);
        if !scene.takes_part() {
            return Err(not_your_seat());
        }
        if form.number::<i64>("revision")? < state.settled {
            let moved_on = Problem::new(|lang| t!(lang, "web-moved-on"));
            return Err(moved_on.with_status(StatusCode::CONFLICT));
        }
        let command = command(&scene, form)?;
        state.remark = None;
        self.carry_out(state, command)?;
        state.settled = state.table.revision();
        Ok(state.settled)
    }

    /// Stores a command, and then shows what came of it.
    pub(super) fn carry_out(
        &self,
        state: &mut State<P>,
        command: Command<P>,
    ) -> Result<(), Problem> {
        let (is_undo, was_over) = (matches!(command, Command::Undo { .. }), state.game().is_over());
        let events = state.table.run(command).map_err(|error| match error {
            TableError::Refused(_) => Problem::from(error),
            TableError::NotSaved(_) => {
                Problem::from(error).with_status(StatusCode::INSUFFICIENT_STORAGE)
            }
        })?;
        self.hall.count_move();
        if !events.is_empty() {
            state.followed = Instant::now() + P::pause(&events).mul_f64(state.seating.speed.pace());
        }
        if is_undo {
            state.events.truncate(state.events.len().saturating_sub(events.len()));
            // Filling up takes a replay of the whole game.
            if state.events.len() < RECENT_EVENTS / 2 {
                state.events = recent_events(state.game());
            }
            self.publish(state, News::Undone(&events));
        } else {
            state.events.extend_from_slice(&events);
            state.events.drain(..state.events.len().saturating_sub(RECENT_EVENTS));
            self.publish(state, News::Happened(&events));
        }
        if state.game().is_over() && !was_over {
            self.appraise(state);
        }
        Ok(())
    }

    /// Adds what the mistakes cost to the results, from a copy, since that may take a solver.
    fn appraise(&self, state: &State<P>) {
        let (hall, id) = (self.hall.clone(), state.table.id());
        tokio::spawn(async move {
            let turn = hall.panels.clone().acquire_owned().await;
            tokio::task::spawn_blocking(move || {
                let _turn = turn;
                // If this fails, the result stands without that figure.
                let (table, _) = Table::<P>::resume(hall.store.clone(), Venue::Browser, id)?;
                table.appraise(&hall.solvers)
            });
        });
    }

    /// Works a panel out on a snapshot of the match, so that play goes on meanwhile.
    pub(super) fn study(
        &self,
        visitor: Visitor,
        name: &str,
        form: &Form,
    ) -> Result<Markup, Problem> {
        let mut state = self.enter()?;
        let seats = state.seats_of(visitor);
        let scene = state.scene(visitor, &seats);
        let is_host = scene.is_host;
        if name == "review" && !scene.is_over() {
            return Err(Problem::forbidden(|lang| t!(lang, "web-review-later")));
        }
        if P::HINTS.contains(&name) && !scene.is_over() {
            let seat = scene.seat().ok_or_else(not_your_seat)?;
            if !(scene.hints() && scene.players()[seat].hinted) {
                self.carry_out(&mut state, Command::Hint { seat })?;
            }
        }
        let (game, events) = (&*state.table.snapshot(), &state.events.clone());
        drop(state);
        let scene =
            Scene { lang: visitor.lang, seats: &seats, events, remark: None, is_host, game };
        let (solvers, store) = (&self.hall.solvers, &self.hall.archive);
        P::panel(name, &Study { scene, form, game, solvers, store })
    }
}

/// What a form asks for, if the device may.
fn command<P: Screen>(scene: &Scene<P>, form: &Form) -> Result<Command<P>, Problem> {
    if form.get("do") == Some("dice")
        && let Some((seat, _)) = scene.dice_wanted()
    {
        return Ok(Command::Dice { seat, dice: form.dice("dice")? });
    }
    let seat = form.optional_number("seat")?.or(scene.seat());
    let seat = seat.filter(|&seat| scene.holds(seat)).ok_or_else(not_your_seat)?;
    Ok(match form.get("do") {
        Some("dice") => Command::Dice { seat, dice: form.dice("dice")? },
        Some("undo") => Command::Undo { seat: scene.undoer().unwrap_or(seat) },
        _ => Command::Act { seat, action: P::action(form, &scene.view_of(seat))? },
    })
}

pub(super) fn not_your_seat() -> Problem {
    Problem::forbidden(|lang| t!(lang, "web-not-your-seat"))
}
