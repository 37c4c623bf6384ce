use serde::{Deserialize, Serialize};

use crate::t;

/// A language that Spillebord speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    /// `en`
    #[default]
    #[serde(rename = "en")]
    English,
    /// `da`
    #[serde(rename = "da")]
    Danish,
    /// `nb`: bokmål.
    #[serde(rename = "nb")]
    Norwegian,
    /// `sv`
    #[serde(rename = "sv")]
    Swedish,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 4] = [Self::English, Self::Danish, Self::Norwegian, Self::Swedish];

    /// The language of a tag or locale such as `da`, `sv-FI` or `nn_NO.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(|c: char| !c.is_ascii_alphabetic()).next()?;
        match code.to_ascii_lowercase().as_str() {
            "no" | "nn" => Some(Self::Norwegian),
            code => Self::ALL.into_iter().find(|lang| lang.code() == code),
        }
    }

    /// The system's language if Spillebord speaks it, or else English.
    pub fn system() -> Self {
        sys_locale::get_locale().and_then(|tag| Self::from_tag(&tag)).unwrap_or_default()
    }

    /// The two-letter code.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Danish => "da",
            Self::Norwegian => "nb",
            Self::Swedish => "sv",
        }
    }

    /// What the language calls itself.
    pub fn own_name(self) -> String {
        t!(self, "language-name")
    }

    /// "A, B and C".
    pub fn list<T: AsRef<str>>(self, items: impl IntoIterator<Item = T>) -> String {
        let items: Vec<T> = items.into_iter().collect();
        match &items.iter().map(AsRef::as_ref).collect::<Vec<_>>()[..] {
            [] => String::new(),
            [only] => (*only).to_owned(),
            [first @ .., last] => t!(self, "list-and", first = first.join(", "), last = last),
        }
    }
}
