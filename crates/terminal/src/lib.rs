//! The Spillebord games in the terminal.
