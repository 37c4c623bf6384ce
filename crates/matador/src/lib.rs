//! The rules of Matador, the Danish game of streets, houses and ruin, with bots and a coach.
//!
//! ```
//! use spillebord_matador::{Action, Decision, Game, Rules, Strategy};
//!
//! let mut game = Game::new(Rules::default(), &["Peter", "Lise"])?;
//! while !game.is_over() {
//!     let action = match game.view().decision() {
//!         Decision::Roll { .. } if game.view().round() > 50 => Action::Leave,
//!         Decision::Buy { price, .. } if price > 6000 => Action::DontBuy,
//!         _ => game.suggest(&Strategy::Trader)?,
//!     };
//!     game.act(action)?.iter().for_each(|event| println!("{event:?}"));
//! }
//! assert_eq!(game.view().winners().len(), 1);
//! # Ok::<(), spillebord_matador::GameError>(())
//! ```
//!
//! A [`Game`] takes [`Action`]s and answers with [`Event`]s, or with an [`Error`] that says why
//! not. Its [`View`] has all that a front end or a bot needs, so that neither has to know a rule:
//! the board, the players, the [`Decision`] at hand and what the seat may do.

mod action;
mod board;
mod bots;
mod card;
#[cfg(feature = "solver")]
mod coach;
mod error;
mod estate;
mod event;
mod field;
mod game;
#[cfg(feature = "solver")]
mod odds;
mod pile;
#[cfg(feature = "solver")]
mod playout;
mod position;
mod rules;
mod set;
#[cfg(feature = "solver")]
mod simulation;
mod trade;
mod view;

pub use action::{Action, Chance, Tax, When};
pub use bots::Strategy;
pub use card::{Card, Effect};
pub use error::{Error, Flaw};
pub use event::{Arrest, Cause, Direction, Ending, Event, Party, Release, Waiver};
pub use field::{Deed, Field, Group, Kind};
pub use game::{Game, GameError};
pub use position::{Auction, Debt, Phase, Position, SavedDeed, SavedPlayer, Snapshot};
pub use rules::{Money, RuleOptions, Rules};
pub use set::{Fields, Members, Seats, Set};
pub use spillebord_core::{
    Bot, Die, Level, LoadError, MatchError, Player, Random, Reason, Refusal, Seat, Setup, Standing,
};
pub use trade::{Bundle, Offer, Refused, Trade};
pub use view::{Choices, Decision, FieldStatus, Overview, PlayerStatus, Rent, Tradable, View};
#[cfg(feature = "solver")]
pub use {
    bots::{Hint, Opinion, Verdict, Why, hint, opinion},
    coach::{Chances, DeedRent, Review, TurningPoint, WorthPoint, review, win_chances},
    odds::{FieldOdds, GroupOdds, JailPolicy, LevelOdds, Odds, odds},
    simulation::{GroupEarnings, Lengths, Report, Share, Simulation},
};
