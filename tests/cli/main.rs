//! The real binary, driven from outside.

mod engine;
mod golden;
mod mastermind;
mod matador;
mod rules;
mod serve;
mod stored;
mod terminal;
mod yatzy;
