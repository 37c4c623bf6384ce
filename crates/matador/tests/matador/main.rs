//! Matador through its public interface.

mod auctions;
mod cards;
#[cfg(feature = "solver")]
mod coach;
mod conformance;
mod conservation;
mod debt;
mod endings;
#[cfg(feature = "solver")]
mod expert;
#[cfg(feature = "solver")]
mod fleecing;
mod jail;
#[cfg(feature = "solver")]
mod odds;
mod property;
mod random_play;
mod reference_bots;
mod rent;
mod saving;
#[cfg(feature = "solver")]
mod sharp;
#[cfg(feature = "solver")]
mod simulation;
mod table;
mod trades;
mod turns;
