//! Words for Matador.

mod actions;
mod board;
#[cfg(feature = "solver")]
mod coach;
mod errors;
mod events;
mod rules;

use spillebord_core::{Player, Seat};
use spillebord_matador::{Event, Party, Position, Rules};

pub use actions::{action_phrase, bundle_phrase, decision_text, terms_phrase};
pub use board::{about_field, card_effect, card_story, card_text, deed_rows, field_name};
pub use board::{read_field, rent_rows};
#[cfg(feature = "solver")]
pub use coach::{
    chances_note, chances_title, hint_text, level_name, odds_note, opinion_text, remark,
    turning_point_text, why_text,
};

use crate::{Language, Words, t};

impl Words for Position {
    fn narrate(lang: Language, event: &Event, _: &Rules, players: &[Player]) -> Option<String> {
        Voice { lang, players }.narrate(event)
    }

    fn how_to_play(lang: Language, rules: &Rules) -> Vec<String> {
        rules::how_to_play(lang, rules)
    }
}

/// A language, and the names of those it speaks of.
#[derive(Clone, Copy)]
struct Voice<'a> {
    lang: Language,
    players: &'a [Player],
}

impl<'a> Voice<'a> {
    fn name(self, seat: Seat) -> &'a str {
        self.players.get(seat).map_or("?", |player| player.name.as_str())
    }

    fn party(self, party: Party) -> String {
        match party {
            Party::Bank => t!(self.lang, "matador-party-bank"),
            Party::Pot => t!(self.lang, "matador-party-pot"),
            Party::Seat(seat) => self.name(seat).to_owned(),
        }
    }
}
