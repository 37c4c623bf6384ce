//! The real binary, driven from outside.

mod engine;
mod mastermind;
mod serve;
mod terminal;
mod yatzy;
