use spillebord_core::{Bot, Random};

use super::take_turn;
use crate::{Action, Position, Solution, View};

/// Plays for the highest expected score. It has no move under other rules than its solution's.
#[derive(Clone, Copy, Debug)]
pub struct Perfect<'a>(pub &'a Solution);

impl Bot<Position> for Perfect<'_> {
    fn choose(&self, view: &View<'_>, _: &mut Random) -> Option<Action> {
        take_turn(view, || {
            let situation = view.situation()?;
            situation.action(self.0.advise(&situation).ok()?.best().play).ok()
        })
    }
}
