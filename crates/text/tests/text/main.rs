//! The catalogues, numbers and typed answers.

mod catalogues;
mod input;
mod numbers;
#[cfg(feature = "yatzy")]
mod yatzy;
