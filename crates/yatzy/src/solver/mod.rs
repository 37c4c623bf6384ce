//! Perfect play, by backward induction over the states between turns.
//!
//! `states` numbers those states, `plan` works out the turn that follows one of them, `block`
//! does so for sixteen at once, and `solution` fills the table from the last turn to the first.

mod block;
mod lattice;
mod outcomes;
mod plan;
mod solution;
mod states;
mod storage;
mod upper;
mod values;

pub(crate) use block::Block;
pub(crate) use lattice::{Lattice, Slot};
pub(crate) use outcomes::Outcome;
pub(crate) use plan::Plan;
pub use solution::Solution;
pub(crate) use states::State;
pub(crate) use upper::upper_sums;
pub(crate) use values::{Buffer, LANES, Scalars, Tag, TaggedVectors};
