//! How each game is [hosted](crate::Hosted), and what more its coach answers.

#[cfg(feature = "mastermind")]
mod mastermind;
#[cfg(feature = "matador")]
mod matador;
mod yatzy;

#[cfg(feature = "matador")]
pub use matador::MatadorHint;
pub use yatzy::{Played, YatzyHint};
