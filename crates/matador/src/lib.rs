//! The rules of Matador, with bots and a coach.
