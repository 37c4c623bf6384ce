use spillebord_core::conformance::{check, soak};

use crate::random_play::Matador;

#[test]
fn keeps_every_promise_of_the_core() {
    check::<Matador>(0..24);
}

#[test]
fn random_games_end_with_the_invariants_whole() {
    assert!(soak::<Matador>(0..500) > 400);
}
