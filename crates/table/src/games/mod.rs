//! How each game is [hosted](crate::Hosted).

mod mastermind;
mod matador;
mod yatzy;
