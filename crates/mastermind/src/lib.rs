//! The rules of Mastermind, with bots and a coach.

mod action;
mod board;
mod clue;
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
mod view;

pub use action::{Action, ActionKind, BREAKER, Chance, MAKER};
pub use board::Board;
pub use clue::{Clue, Row};
pub use code::Code;
pub use colour::Colour;
pub use computer::Computer;
pub use diagnosis::{Diagnosis, Suspect, diagnose};
pub use error::Error;
pub use event::{Ending, Event};
pub use game::{Game, GameError};
pub use position::{Position, Snapshot, Stage};
pub use rules::{Options, Rules};
pub use spillebord_core::{Bot, Level, Player, Random, Seat, Setup};
pub use view::{Line, View};
