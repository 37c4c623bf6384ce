//! `spillebord serve`, over HTTP on loopback.

pub mod client;
mod data;
mod durability;
mod guards;
mod help;
mod joining;
mod seats;
mod secrets;
mod with_terminal;

pub const YATZY: &str = "sheet=nordic&order=free&hints=on";
pub const ALONE: &str = "seat_name=Anna&seat_sitter=here";
const TWO_HERE: &str = "seat_name=Anna&seat_sitter=here&seat_name=Bo&seat_sitter=here";
const WITH_GUEST: &str = "seat_name=Anna&seat_sitter=here&seat_name=&seat_sitter=away";
