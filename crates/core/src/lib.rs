//! What Yatzy, Matador and Mastermind have in common.
//!
//! A game implements [`Position`], a state machine that takes actions and chance and emits
//! events. A [`Match`] adds what every game needs around its rules: players, seeded chance,
//! history, undo and saving. Nothing here knows a terminal, a file or a human language.

#[cfg(feature = "conformance")]
pub mod conformance;
mod die;
mod error;
mod generator;
mod history;
mod identity;
mod matches;
mod player;
mod position;
pub mod rules;
mod saved;
mod standing;

pub use die::Die;
pub use error::{LoadError, MatchError, Reason, Refusal};
pub use generator::{Generator, Random, random_stream};
pub use history::Entry;
pub use identity::GameIdentity;
pub use matches::{Change, Command, Match, Outcome, Setup};
pub use player::{Bot, Level, Name, Player};
pub use position::{Data, Discard, Position, Seat, Sink, Waiting};
pub use rules::RuleSet;
pub use saved::{Loaded, MAX_SAVE_BYTES, Restart, SavedGame, saved_game_name};
pub use standing::Standing;
