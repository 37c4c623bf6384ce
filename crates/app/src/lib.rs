//! The Spillebord games as pages, for any transport.
//!
//! An [`App`] answers a [`Route`] with HTML from the seat's view, takes moves as posted forms, and
//! tells each [watching](App::watch) page what has changed. It has no socket, thread or clock of
//! its own: a shell gives it its [`Surroundings`].
//!
//! Imports run one way: `hall`, `room` and `data`, `pages`, `games`, `screen`, `look`, and the rest.

mod answer;
mod assets;
mod data;
mod form;
mod games;
mod hall;
pub mod limits;
mod look;
mod pages;
mod problem;
mod room;
mod route;
mod rule_form;
mod screen;
mod seating;
mod setup;
mod surroundings;
mod token;

pub use answer::Answer;
pub use assets::assets;
pub use hall::App;
pub use pages::problem as problem_page;
pub use problem::Problem;
pub use room::{Outlet, Watch};
pub use route::{At, Route, Sheet};
pub use surroundings::{Job, Network, Reach, Scheduler, Surroundings, Visitor};
pub use token::Token;
