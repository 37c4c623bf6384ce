//! The guesses that are worth trying at a node of the game tree.

use std::sync::Arc;

use super::guesses::Guesses;
use super::pool::{Id, Pool};
use super::symmetry::Symmetry;
use crate::Code;
use crate::colour::ColourSet;

/// For a smaller set, scoring a guess costs less than dropping it.
const MIN_SET_TO_NARROW: usize = 24;

/// The guesses of a node, and what its children need to find theirs.
#[derive(Clone)]
pub(crate) struct Choices {
    /// Without those that `dead` makes needless. Dead colours stay dead, so children start here.
    inherited: Arc<Guesses>,
    dead: ColourSet,
    symmetry: Symmetry,
}

impl Choices {
    /// All the board's guesses, after the guesses `so_far`.
    pub(crate) fn new(guesses: Guesses, so_far: impl IntoIterator<Item = Code>) -> Self {
        let symmetry = Symmetry::new(guesses.board);
        let symmetry = so_far.into_iter().fold(symmetry, |symmetry, guess| symmetry.after(guess));
        Self { inherited: Arc::new(guesses), dead: 0, symmetry }
    }

    /// The choices for the parts of `guess`.
    pub(crate) fn after(&self, guess: Code) -> Self {
        let symmetry = self.symmetry.after(guess);
        Self { inherited: Arc::clone(&self.inherited), dead: self.dead, symmetry }
    }

    /// The guesses that differ in more than name, however small the set.
    pub(crate) fn distinct(&self, pool: &Pool, set: &[Id]) -> Guesses {
        self.symmetry.narrow(&self.inherited, pool.dead_colours(set))
    }

    /// The choices for `set`, and its own list of guesses.
    pub(crate) fn narrow(&self, pool: &Pool, set: &[Id]) -> (Self, Arc<Guesses>) {
        let mut choices = self.clone();
        if set.len() >= MIN_SET_TO_NARROW {
            let dead = pool.dead_colours(set);
            if dead != self.dead && dead.count_ones() > 1 {
                choices.inherited = Arc::new(Symmetry::default().narrow(&self.inherited, dead));
                choices.dead = dead;
            }
            if self.symmetry.helps(dead) {
                let guesses = Arc::new(choices.distinct(pool, set));
                return (choices, guesses);
            }
        }
        let guesses = Arc::clone(&choices.inherited);
        (choices, guesses)
    }
}
