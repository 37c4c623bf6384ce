//! The Spillebord games in the browser.

pub mod look;
pub mod screen;
