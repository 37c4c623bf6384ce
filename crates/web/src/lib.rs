//! The Spillebord games in the browser.
//!
//! A [`Server`] renders HTML from each seat's view, takes actions as posted forms, and pushes the
//! regions that changed over a WebSocket. A game takes part by implementing [`screen::Screen`].

mod games;
mod hall;
pub mod limits;
pub mod look;
mod network;
mod pages;
mod room;
mod rule_form;
pub mod screen;
mod server;
pub mod setup;
mod token;
mod visitor;

pub use network::PublicUrl;
pub use server::{Options, Server, StartError};
