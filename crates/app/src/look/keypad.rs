//! A row of slots that is filled by tapping keys: real dice, or the pegs of a code.

use maud::{Markup, Render, html};
use spillebord_core::Die;
use spillebord_text::{Language, t};

use super::{Icon, die, icon};

/// One key of a [`Keypad`].
pub struct Key {
    /// What it adds to the field, and the key that does the same on a keyboard.
    pub symbol: char,
    /// What screen readers call it.
    pub name: String,
    /// What it shows, and puts in a slot.
    pub picture: Markup,
}

impl Key {
    /// The six faces of a die.
    pub fn dice() -> Vec<Self> {
        let key = |face: Die| Self {
            symbol: char::from(b'0' + face.pips()),
            name: face.to_string(),
            picture: die(face),
        };
        Die::ALL.map(key).into()
    }
}

/// Slots and keys, for use in a form. `assets/js/keypad.js` works it. A form without a primary
/// button is sent as soon as the slots are full.
pub struct Keypad<'a> {
    /// The language of its labels.
    pub lang: Language,
    /// The field that gets the slots' symbols.
    pub field: &'a str,
    /// What stands before the slots.
    pub before: Markup,
    /// How many slots there are.
    pub slots: usize,
    /// The keys.
    pub keys: Vec<Key>,
}

impl Render for Keypad<'_> {
    fn render(&self) -> Markup {
        let lang = self.lang;
        html! {
            .keypad data-keys=(self.keys.len()) {
                input type="hidden" name=(self.field);
                .slots {
                    (self.before)
                    @for place in 1..=self.slots {
                        @let label = t!(lang, "web-keypad-slot", place = place);
                        button.slot type="button" data-label=(label) aria-label=(label) {}
                    }
                    button.btn.icon.quiet.erase type="button" data-ahead="erase"
                        aria-label=(t!(lang, "web-keypad-erase")) { (icon(Icon::Erase)) }
                }
                .keys {
                    @for Key { symbol, name, picture } in &self.keys {
                        button.key type="button" data-symbol=(symbol) data-ahead={ "key " (symbol) }
                            aria-label=(name) { (picture) }
                    }
                }
                output.sr-only {}
            }
        }
    }
}
