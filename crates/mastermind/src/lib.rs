//! The rules of Mastermind, with bots, a coach and a solver.
//!
//! A whole game, in which each guess is the lowest code that fits the clues so far:
//!
//! ```
//! use spillebord_mastermind::{BREAKER, Game, Rules};
//!
//! let mut game = Game::solo(Rules::default(), None);
//! while !game.is_over() {
//!     let view = game.view(BREAKER);
//!     let guess = view.board().codes().find(|&code| view.ruled_out_by(code).is_none()).unwrap();
//!     if let Some(clue) = game.guess(guess)? {
//!         println!("{guess}: {} black, {} white", clue.black, clue.white);
//!     }
//! }
//! println!("Broken in {} guesses", game.view(BREAKER).score().unwrap());
//! # Ok::<(), spillebord_mastermind::GameError>(())
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | Choose a board and a guess limit | [`Board`], [`Rules`] |
//! | Read what people type | [`Board::read_code`], [`Board::read_clue`] |
//! | Play, save and load | [`Game`], with [`Action`] and [`Event`] |
//! | Draw a screen without knowing a rule | [`View`] |
//! | Find the clue that is wrong | [`View::diagnosis`], [`diagnose`] |
//! | Seat a bot, or write one | [`Computer`], [`Bot`] |
//! | Count the codes left, hint and review | `Coach`, `Review` |
//! | Work out a strategy for every secret | `Solver` |
//!
//! The last two need the `solver` feature, which is on by default. The `schema` feature derives
//! JSON Schemas.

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
mod remark;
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
pub use remark::Remark;
pub use rules::{RuleOptions as Options, Rules};
#[cfg(feature = "solver")]
pub use solver::{Solution, SolveError, Solver, Strategy, Tree};
pub use spillebord_core::{
    Bot, Level, LoadError, MatchError, Player, Random, Reason, Refusal, Seat, Setup, random_stream,
};
pub use view::{Line, View};
