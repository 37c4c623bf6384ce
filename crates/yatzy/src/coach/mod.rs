//! Advice before a decision, and judgement after it.

mod advice;
mod odds;
mod review;
mod situation;

pub use advice::{Advice, Rated, Verdict, last_play};
pub use odds::Odds;
pub use review::{Mistake, PlayerReview, Recorded, Review, TurnReview};
pub use situation::{Play, Situation};
