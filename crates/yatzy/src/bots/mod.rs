//! The computer's players.

mod easy;
#[cfg(feature = "solver")]
mod medium;
#[cfg(feature = "solver")]
mod perfect;

pub use easy::Easy;
#[cfg(feature = "solver")]
pub use {medium::Medium, perfect::Perfect};

use crate::{Action, View};

/// Opens the turn with a roll, and leaves the decisions about dice to `decide`.
fn take_turn(view: &View<'_>, decide: impl FnOnce() -> Option<Action>) -> Option<Action> {
    if view.can_score() { decide() } else { view.can_roll().then_some(Action::ROLL) }
}
