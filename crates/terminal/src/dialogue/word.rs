//! The words that every game understands at every turn.

use spillebord_text::{Language, input, t};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::draw::{Grid, bold};

/// A command that is typed instead of a move.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the help says it")]
pub enum Word {
    Hint,
    Odds,
    Coach,
    Correct,
    Undo,
    Show,
    Rules,
    Save,
    Load,
    Help,
    Quit,
}

impl Word {
    /// The words that need no coach.
    pub const COMMON: &[Self] = Self::VARIANTS.split_at(Self::Undo as usize).1;

    /// The word in `lang`.
    pub fn name(self, lang: Language) -> String {
        t!(lang, "term-word-" + self)
    }

    /// Whether `typed` is all of this word, in `lang` or in English.
    pub fn is(self, lang: Language, typed: &str) -> bool {
        matches!((self, typed), (Self::Help, "?") | (Self::Quit, "q" | "Q"))
            || spells(typed, &self.name(lang))
            || spells(typed, &self.to_string())
    }

    /// The one of `words` that was typed, and what may follow it: a file, or what to correct.
    pub fn read<'a>(lang: Language, words: &[Self], typed: &'a str) -> Option<(Self, &'a str)> {
        let (first, rest) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
        let word = *words.iter().find(|word| word.is(lang, first))?;
        // To save dice is to keep them, in several of the languages.
        let names_file = matches!(word, Self::Save | Self::Load) && input::dice(rest).is_err();
        (rest.is_empty() || names_file || word == Self::Correct).then_some((word, rest.trim()))
    }

    /// What each of `words` does.
    pub fn explain(lang: Language, words: &[Self]) -> String {
        let mut grid = Grid::default().wrapping();
        for &word in words {
            grid.row([bold(word.name(lang)), t!(lang, "term-does-" + word)]);
        }
        grid.to_string()
    }
}

/// Whether `typed` is all of `word`. A beginning won't do, since it could be a move.
pub fn spells(typed: &str, word: &str) -> bool {
    let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).count();
    letters(typed) >= letters(word) && input::choice(typed, [((), word)]).is_ok()
}
