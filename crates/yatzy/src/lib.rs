//! The rules of Yatzy, with bots and a coach.
