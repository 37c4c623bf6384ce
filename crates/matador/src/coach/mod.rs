//! Chances of winning, and reviews of a game.

mod chances;
mod review;

pub use chances::{Chances, win_chances};
pub use review::{DeedRent, Review, TurningPoint, WorthPoint, review};
