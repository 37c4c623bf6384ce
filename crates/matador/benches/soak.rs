//! Random games under random house rules, with every invariant checked after every step.
//!
//! `cargo bench -p spillebord-matador --bench soak -- 1000000`

#[path = "../tests/matador/random_play.rs"]
mod random_play;

use rayon::prelude::*;
use spillebord_core::conformance::soak;

fn main() {
    let games: u64 = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(1000);
    let play = |seed| soak::<random_play::Matador>([seed]) as u64;
    let ended: u64 = (0..games).into_par_iter().map(play).sum();
    assert!(ended > games / 2);
    println!("No invariant was broken in {games} games, of which {ended} ended.");
}
