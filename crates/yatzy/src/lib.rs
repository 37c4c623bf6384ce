//! The rules of Nordic Yatzy, with bots and a coach.
//!
//! A whole game, in which Ada keeps her sixes and writes whatever gives the most:
//!
//! ```
//! use spillebord_yatzy::{Game, Rules};
//!
//! let mut game = Game::new(Rules::default(), &["Ada"])?;
//! while !game.is_over() {
//!     game.roll()?;
//!     let sixes = game.view().dice().hold_where(|die| die.pips() == 6);
//!     if sixes.len() < 5 {
//!         game.reroll(sixes)?;
//!     }
//!     let best = game.view().choices().into_iter().max_by_key(|choice| choice.score);
//!     game.score(best.expect("a box is open").category)?;
//! }
//! println!("{} points", game.view().pads()[0].total());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Game`] plays, undoes, saves and loads. Its [`View`] answers every question that a screen
//! has, so a client needs to know no rule. A box of the score pad is a [`Category`].
//!
//! # Features
//!
//! - `solver`, on by default, adds perfect play. A `Solution` is solved from the rules in a blink
//!   (seconds for Maxi), and then advises in a `Situation`, judges a play, reviews a game and
//!   simulates millions. It also adds the bots `Medium` and `Perfect` to [`Easy`].
//! - `schema` derives JSON Schemas for rules, actions, events and views.

mod action;
mod bots;
mod category;
#[cfg(feature = "solver")]
mod coach;
mod correction;
mod dice;
mod error;
mod game;
mod hand;
mod overview;
mod pad;
mod position;
mod rules;
mod scoring;
#[cfg(feature = "solver")]
mod simulation;
#[cfg(feature = "solver")]
mod solver;
mod turn;
mod view;

pub use action::{Action, Event};
pub use bots::Easy;
pub use category::{Categories, Category};
pub use correction::{Amendment, Correction};
pub use dice::{Dice, Hold};
pub use error::Error;
pub use game::{Game, GameError};
pub use overview::{Overview, PadOverview};
pub use pad::{BonusStatus, Pad};
pub use position::{MAX_PLAYERS, Position, Snapshot};
pub use rules::{Order, RuleOptions, Rules, Sheet};
pub use scoring::Choice;
pub use spillebord_core::{
    Bot, Die, Level, LoadError, MatchError, Player, Random, Reason, Refusal, Seat, Setup, Standing,
};
pub use turn::ROLLS;
pub use view::View;
#[cfg(feature = "solver")]
pub use {
    bots::{Medium, Perfect},
    coach::{
        Advice, Mistake, Odds, Play, PlayerReview, Rated, Recorded, Review, Situation, TurnReview,
        Verdict, last_play,
    },
    simulation::{BoxResult, Simulation, simulate, simulate_with},
    solver::Solution,
};
