//! Random games under random house rules, with every invariant checked after every step.
//!
//! `cargo bench -p spillebord-matador --bench soak -- 1000000`

#[path = "../tests/matador/random_play.rs"]
mod random_play;

use rayon::prelude::*;
use spillebord_core::conformance::soak;

const BATCH: u64 = 50_000;

fn main() {
    let games: u64 = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(1000);
    let play = |seed| soak::<random_play::Matador>([seed]) as u64;
    let mut ended = 0;
    for first in (0..games).step_by(BATCH as usize) {
        let played = games.min(first + BATCH);
        ended += (first..played).into_par_iter().map(play).sum::<u64>();
        println!("No invariant was broken in {played} games, of which {ended} ended.");
    }
    assert!(ended >= games / 2);
}
