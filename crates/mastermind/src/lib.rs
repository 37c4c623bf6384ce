//! The rules of Mastermind, with bots and a coach.
