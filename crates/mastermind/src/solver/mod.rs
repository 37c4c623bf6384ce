//! Strategies for a whole board that can be listed.

pub(crate) mod bounds;
pub(crate) mod choices;
mod flat;
mod greedy;
pub(crate) mod guesses;
mod kernel;
pub(crate) mod measure;
mod opening;
pub(crate) mod pool;
pub(crate) mod rank;
pub(crate) mod search;
mod solve;
mod symmetry;
mod tree;

pub use solve::{Solution, SolveError, Solver, Strategy};
pub use tree::Tree;
