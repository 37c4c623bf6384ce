use rand::RngExt;
use spillebord_core::{Bot, Level, Random};

use crate::sample::random_fit;
use crate::{Action, ActionKind, Code, Position, Stage, View};

#[cfg(feature = "solver")]
const MAX_CODES_FOR_KNUTH: u64 = 5040;

/// The game's own bot, in either role. As the maker it types in a random secret.
///
/// | Level | As the breaker |
/// | --- | --- |
/// | easy | A random code that fits the clues, but overlooks one in the first half of its guesses |
/// | medium | Knuth's method on boards of up to 5,040 codes; beyond, a random code that fits |
/// | perfect | The coach's hint: the best method that the position allows |
///
/// Without the `solver` feature, medium and perfect both play a random code that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer(pub Level);

impl Bot<Position> for Computer {
    fn choose(&self, view: &View<'_>, random: &mut Random) -> Option<Action> {
        if view.may(ActionKind::Guess) {
            self.guess(view, random).map(|code| Action::Guess { code })
        } else if view.stage() == Stage::Making && view.may(ActionKind::TypeSecret) {
            Some(Action::TypeSecret { code: view.board().random_code(random) })
        } else {
            None
        }
    }
}

impl Computer {
    fn guess(self, view: &View<'_>, random: &mut Random) -> Option<Code> {
        match self.0 {
            Level::Easy => careless_guess(view, random),
            #[cfg(feature = "solver")]
            Level::Medium if view.board().size() <= MAX_CODES_FOR_KNUTH => {
                Some(view.coach()?.knuth(random))
            }
            #[cfg(feature = "solver")]
            Level::Perfect | Level::Expert => Some(view.coach()?.choose(random).guess),
            _ => random_fit(view.board(), view.rows(), random),
        }
    }
}

/// A beginner's guess: it may overlook a clue, but never repeats a guess.
fn careless_guess(view: &View<'_>, random: &mut Random) -> Option<Code> {
    let mut heeded = view.rows().to_vec();
    if heeded.len() >= 2 && view.guesses_left() > heeded.len() {
        heeded.remove(random.random_range(0..heeded.len() - 1));
    }
    random_fit(view.board(), &heeded, random)
        .filter(|&code| view.rows().iter().all(|row| row.guess != code))
        .or_else(|| random_fit(view.board(), view.rows(), random))
}
