//! The Spillebord games in English, Danish, Norwegian and Swedish.
//!
//! ```
//! use spillebord_core::Refusal;
//! use spillebord_text::{Language, Say, input, t};
//!
//! let lang = Language::Danish;
//! assert_eq!(lang.money(30_000), "30.000\u{a0}kr.");
//! assert_eq!(Refusal::NothingToUndo.say(lang), "Der er ikke noget at fortryde.");
//! assert_eq!(t!(lang, "refusal-wrong-dice-count", count = 5), "Indtast 5 terninger.");
//! assert_eq!(input::amount("2.000 kr"), Ok(2000));
//! ```
//!
//! Messages are [Fluent](https://projectfluent.org), in `locales/LANGUAGE/TOPIC.ftl`. Whole
//! numbers are grouped in the language's way and select plural forms; `{ MONEY($amount) }`
//! writes kroner. Code that names a message that doesn't exist isn't compiled; see [`id!`].

mod catalogue;
mod common;
mod id;
pub mod input;
mod language;
#[cfg(feature = "mastermind")]
pub mod mastermind;
#[cfg(feature = "matador")]
pub mod matador;
mod numbers;
pub mod rules;
#[cfg(feature = "yatzy")]
pub mod yatzy;

use spillebord_core::rules::Value;
use spillebord_core::{Player, Position, RuleSet};

pub use catalogue::Argument;
pub use common::excerpt;
pub use id::{Id, VariantNames};
pub use language::Language;

/// A message in a language: `t!(lang, identifier, variable = value, …)`.
///
/// The identifier is an [`Id`] or what [`id!`] takes. An array of literals gives an array.
#[macro_export]
macro_rules! t {
    ($lang:expr, [$($id:literal),+ $(,)?]) => {
        [$($crate::t!($lang, $id)),+]
    };
    ($lang:expr, $id:literal $(+ $variant:expr)? $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::t!($lang, $crate::id!($id $(+ $variant)?) $(, $name = $value)*)
    };
    ($lang:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Language::message($lang, $id, &[$((stringify!($name), &$value)),*])
    };
}

/// Something that can be put in words by itself, such as an error.
pub trait Say {
    /// The words, in `lang`.
    fn say(&self, lang: Language) -> String;
}

/// What every front end needs to say about a game.
pub trait Words: Position<Error: Say, Rules: RuleSet<Fault: Say>> {
    /// The rules that the [`headline`](Self::headline) tells.
    const IN_HEADLINE: &'static [&'static str] = &[];

    /// The game's name.
    fn title(lang: Language) -> String {
        t!(lang, const { Id::find("title-", Self::GAME).expect("the game has a title") })
    }

    /// The event as a sentence; `None` for one that only an animation needs.
    fn narrate(
        lang: Language,
        event: &Self::Event,
        rules: &Self::Rules,
        players: &[Player],
    ) -> Option<String>;

    /// What is always said of the rules, even of the standard ones.
    fn headline(_lang: Language, _rules: &Self::Rules) -> Option<String> {
        None
    }

    /// One line that tells these rules from all others.
    fn rules_summary(lang: Language, rules: &Self::Rules) -> String {
        rules::summary::<Self>(lang, rules)
    }

    /// What sets one of a rule's choices apart, to show beside its name.
    fn choice_note(_lang: Language, _choice: Value) -> Option<String> {
        None
    }

    /// A few short paragraphs on how to play under these rules.
    fn how_to_play(lang: Language, rules: &Self::Rules) -> Vec<String>;
}
