use rand::Rng;
use rayon::prelude::*;
use serde::Serialize;
use spillebord_core::{Discard, Random, random_stream};

use crate::playout::WHOLE_WIN;
use crate::{Position, Rules, Strategy, View};

/// How many games an estimate rests on.
const PLAYOUTS: u64 = 400;
/// After how many more rounds a playout goes to the richest.
const MAX_ROUNDS: u32 = 100;

/// An estimate of each player's chance of winning.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Chances {
    /// By seat, from 0 to 1.
    pub shares: Vec<f64>,
    /// How many games were played on from here.
    pub playouts: u64,
    /// How far off a share may be, 19 times out of 20.
    pub margin: f64,
}

/// Estimates who will win, by having experts play on from here a few hundred times. The work is
/// bounded, however long the game has been or may yet be.
///
/// `random` is the playouts' own chance; a match has [`throwaway`](spillebord_core::Match::throwaway).
pub fn win_chances(view: &View, random: &mut Random) -> Chances {
    Chances::of(view.position(), random.next_u64(), PLAYOUTS)
}

impl Chances {
    pub(super) fn of(position: &Position, seed: u64, playouts: u64) -> Self {
        let play = |stream| {
            let mut position = position.clone();
            let horizon = position.round.saturating_add(MAX_ROUNDS);
            position.rules = position.rules.ending_by(horizon);
            position.play_out(
                &[Strategy::Expert; _],
                &mut random_stream(seed, stream),
                &mut Discard,
            );
            position.spoils()
        };
        let add = |a: [u64; Rules::MAX_SEATS], b: [u64; Rules::MAX_SEATS]| {
            std::array::from_fn(|seat| a[seat] + b[seat])
        };
        let spoils = (0..playouts).into_par_iter().map(play).reduce(|| [0; _], add);
        let share = |&won: &u64| won as f64 / (WHOLE_WIN * playouts) as f64;
        Self {
            shares: spoils[..position.seats].iter().map(share).collect(),
            playouts,
            // Two standard errors of an even chance, which has the widest.
            margin: 1.0 / (playouts as f64).sqrt(),
        }
    }
}
