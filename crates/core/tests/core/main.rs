//! `Match` and the saved game, shown on a game small enough to hold in the head.

mod playing;
mod race;
mod saving;
