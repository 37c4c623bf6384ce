use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::Seat;

/// A seat's place among the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Standing {
    /// Whose place it is.
    pub seat: Seat,
    /// From 1. Ties share a place, and the places that they cover are skipped.
    pub place: usize,
    /// Points, or kroner.
    pub score: i64,
}

impl Standing {
    /// Ranks the seats' scores, highest first.
    pub fn rank(scores: &[i64]) -> Vec<Self> {
        let standing = |(seat, &score)| Self {
            seat,
            place: 1 + scores.iter().filter(|&&other| other > score).count(),
            score,
        };
        let mut standings: Vec<_> = scores.iter().enumerate().map(standing).collect();
        standings.sort_by_key(|standing| Reverse(standing.score));
        standings
    }
}
