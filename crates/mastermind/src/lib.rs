//! The rules of Mastermind, with bots and a coach.

mod action;
mod board;
mod clue;
#[cfg(feature = "solver")]
mod coach;
mod code;
mod colour;
mod computer;
mod diagnosis;
mod error;
mod event;
mod fitting;
mod game;
mod position;
mod rules;
mod sample;
#[cfg(feature = "solver")]
mod solver;
mod view;

pub use action::{Action, ActionKind, BREAKER, Chance, MAKER};
pub use board::Board;
pub use clue::{Clue, Row};
#[cfg(feature = "solver")]
pub use coach::{Coach, Hint, Judged, Method, Rating, Remaining, Review, Verdict};
pub use code::Code;
pub use colour::Colour;
pub use computer::Computer;
pub use diagnosis::{Diagnosis, Suspect, diagnose};
pub use error::Error;
pub use event::{Ending, Event};
pub use game::{Game, GameError};
pub use position::{Position, Snapshot, Stage};
pub use rules::{Options, Rules};
#[cfg(feature = "solver")]
pub use solver::{Solution, SolveError, Solver, Strategy, Tree};
pub use spillebord_core::{Bot, Level, Player, Random, Seat, Setup};
pub use view::{Line, View};
