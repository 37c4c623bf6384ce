//! Each game's [`Screen`](crate::screen::Screen).

mod mastermind;
mod matador;
mod yatzy;
