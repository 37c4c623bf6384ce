use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use crate::{Position, Random, Refusal};

/// A player's name: one short line that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// The length of the longest name.
    pub const MAX_CHARS: usize = 32;

    /// Tidies what was typed: drops control characters, and joins the words by single spaces.
    /// At least one character must show.
    pub fn new(typed: &str) -> Result<Self, Refusal> {
        Some(Self::tidy(typed)?).filter(Self::is_visible).ok_or(Refusal::EmptyName)
    }

    /// Whether any of it shows. Only a saved game can hold a name that doesn't.
    pub fn is_visible(&self) -> bool {
        const BLANKS: [char; 4] = ['\u{115f}', '\u{2800}', '\u{fffc}', '\u{1d159}'];
        let is_blank = |c: char| {
            c.is_whitespace() || BLANKS.contains(&c) || ('\u{fff9}'..='\u{fffb}').contains(&c)
        };
        self.0.chars().any(|c| c.width() > Some(0) && !is_blank(c))
    }

    fn tidy(typed: &str) -> Result<Self, Refusal> {
        let printable = |&c: &char| c.is_whitespace() || !(c.is_control() || is_invisible(c));
        let text: String = typed.chars().filter(printable).nfc().collect();
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        match name.chars().count() {
            0 => Err(Refusal::EmptyName),
            1..=Self::MAX_CHARS => Ok(Self(name)),
            _ => Err(Refusal::LongName),
        }
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What tells players apart: the name, whatever its letter case.
    pub fn key(&self) -> String {
        self.0.to_lowercase()
    }
}

/// Zero-width marks, and those that would turn the rest of a line right to left.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

impl TryFrom<String> for Name {
    type Error = Refusal;

    fn try_from(typed: String) -> Result<Self, Refusal> {
        Self::tidy(&typed)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How well a bot plays. [`Position::LEVELS`] lists the ones that a game has.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    strum::VariantNames,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Level {
    /// A beginner.
    Easy,
    /// A seasoned family player.
    Medium,
    /// The strongest, in a game that can't be solved.
    Expert,
    /// The strongest, in a game that can.
    Perfect,
}

/// Whoever sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Player {
    /// Unique at the table.
    pub name: Name,
    /// The bot that plays the seat, if a person doesn't.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
    /// Whether that bot only minds the seat for a person, whose result it is.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stand_in: bool,
    /// Whether the seat has had help: a hint, a look at the code, or someone else's moves.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hinted: bool,
}

impl Player {
    /// A seat played by a person, or by a program of your own.
    pub fn person(name: &str) -> Result<Self, Refusal> {
        Ok(Self { name: Name::new(name)?, bot: None, stand_in: false, hinted: false })
    }

    /// A seat played by one of the game's bots.
    pub fn bot(name: &str, level: Level) -> Result<Self, Refusal> {
        Ok(Self { bot: Some(level), ..Self::person(name)? })
    }

    /// The level of the bot whose seat it is; `None` for a person's, whoever moves it now.
    pub fn owner(&self) -> Option<Level> {
        self.bot.filter(|_| !self.stand_in)
    }
}

/// A way of playing. It keeps no state, and knows only what its seat sees.
pub trait Bot<P: Position> {
    /// Decides for the seat whose view this is. `None` if play doesn't wait for that seat, or
    /// if only a person can know the answer.
    fn choose(&self, view: &P::View<'_>, random: &mut Random) -> Option<P::Action>;
}
