//! The computer's players.

mod easy;

pub use easy::Easy;

use crate::{Action, View};

/// Opens the turn with a roll, and leaves the decisions about dice to `decide`.
fn take_turn(view: &View<'_>, decide: impl FnOnce() -> Option<Action>) -> Option<Action> {
    if view.can_score() { decide() } else { view.can_roll().then_some(Action::ROLL) }
}
