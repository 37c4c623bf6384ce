//! The real binary, driven from outside.

mod engine;
mod mastermind;
mod matador;
mod serve;
mod terminal;
mod yatzy;
