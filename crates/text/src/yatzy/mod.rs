//! Words for Yatzy.

mod boxes;
#[cfg(feature = "solver")]
pub mod coach;
mod errors;
mod events;
mod rules;

use spillebord_core::Player;
use spillebord_yatzy::{Event, Position, Rules};

pub use boxes::{box_name, box_names, box_needs, read_box};
pub use rules::{order_help, sheet_help};

use crate::{Language, Words};

impl Words for Position {
    fn narrate(lang: Language, event: &Event, rules: &Rules, players: &[Player]) -> Option<String> {
        events::narrate(lang, event, rules.sheet(), players)
    }

    fn rules_summary(lang: Language, rules: &Rules) -> String {
        rules::summary(lang, *rules)
    }

    fn how_to_play(lang: Language, rules: &Rules) -> Vec<String> {
        rules::how_to_play(lang, *rules)
    }
}
