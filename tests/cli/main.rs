//! The real binary, driven from outside.

#[cfg(target_os = "linux")]
mod disk;
mod engine;
mod golden;
mod mastermind;
mod matador;
mod rules;
mod serve;
mod stored;
mod terminal;
mod yatzy;
