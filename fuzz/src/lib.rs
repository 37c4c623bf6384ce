//! What the targets share: games in progress, values that fit the schemas, and damage to both.
//!
//! Random bytes seldom get past a parser. So the fuzzer's bytes are read as choices instead: which
//! game, how far to play it, what to send next and what to change in it.

pub mod damage;
pub mod games;
pub mod values;

use arbitrary::Unstructured;

/// The fuzzer's bytes. Once they run out, every choice is the first.
pub type Choices<'a> = Unstructured<'a>;

/// Makes a fuzz target of a function that is generic over the game, and takes a language and choices.
#[macro_export]
macro_rules! target {
    ($try_game:ident) => {
        libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
            let choices = &mut $crate::Choices::new(bytes);
            let kind = *choices.choose(&spillebord_host::Kind::ALL).unwrap();
            let lang = *choices.choose(&spillebord_text::Language::ALL).unwrap();
            // An error is only a choice that led nowhere. A fault is a panic.
            let _ = spillebord_host::with_game!(kind, P => $try_game::<P>(lang, choices));
        });
    };
}

/// True about once in so many times, and never after the bytes have run out.
pub fn one_in(choices: &mut Choices, times: u8) -> bool {
    choices.int_in_range(1..=times).is_ok_and(|drawn| drawn == times)
}
