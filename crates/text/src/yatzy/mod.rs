//! Words for Yatzy.

mod boxes;
#[cfg(feature = "solver")]
pub mod coach;
mod errors;
mod events;
mod rules;

use spillebord_core::Player;
use spillebord_core::rules::Value;
use spillebord_yatzy::{Event, Position, Rules};

pub use boxes::{box_name, box_names, box_needs, pace, read_box};

use crate::{Language, Words};

impl Words for Position {
    const IN_HEADLINE: &'static [&'static str] = &["sheet", "order", "bonus_at", "bonus"];

    fn narrate(lang: Language, event: &Event, rules: &Rules, players: &[Player]) -> Option<String> {
        events::narrate(lang, event, rules.sheet(), players)
    }

    fn headline(lang: Language, rules: &Rules) -> Option<String> {
        Some(rules::headline(lang, *rules))
    }

    fn choice_note(lang: Language, choice: Value) -> Option<String> {
        rules::choice_note(lang, choice)
    }

    fn how_to_play(lang: Language, rules: &Rules) -> Vec<String> {
        rules::how_to_play(lang, *rules)
    }
}
