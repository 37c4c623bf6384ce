//! Words for what all the games share.

use std::convert::Infallible;

use spillebord_core::{Level, LoadError, MAX_SAVE_BYTES, MatchError, Name, Refusal};

use crate::{Language, Say, id, t};

impl Say for Level {
    fn say(&self, lang: Language) -> String {
        t!(lang, "level-" + *self)
    }
}

impl Say for Refusal {
    fn say(&self, lang: Language) -> String {
        let id = id!("refusal-" + *self);
        match self {
            Self::LongName => t!(lang, id, max = Name::MAX_CHARS),
            Self::SameName(name) => t!(lang, id, name = name),
            Self::NoSuchLevel(level) => t!(lang, id, level = level.to_string()),
            Self::NoSuchSeat(seat) => t!(lang, id, seat = seat),
            Self::WrongDiceCount(count) => t!(lang, id, count = count),
            _ => t!(lang, id),
        }
    }
}

impl<E: Say> Say for MatchError<E> {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Rule(error) => error.say(lang),
            Self::Refused(refusal) => refusal.say(lang),
        }
    }
}

impl<E: Say + std::error::Error> Say for LoadError<E> {
    fn say(&self, lang: Language) -> String {
        let id = id!("load-" + *self);
        match self {
            Self::SaveTooLarge => t!(lang, id, megabytes = MAX_SAVE_BYTES >> 20),
            Self::SaveTruncated | Self::NotASave => t!(lang, id),
            Self::SaveDamaged { line, detail } => {
                t!(lang, id, line = line, detail = excerpt(detail))
            }
            Self::SaveTooNew(format) => t!(lang, id, format = format),
            Self::OtherGame(game) => t!(lang, id, game = excerpt(game)),
            Self::SaveImpossible(cause) => t!(lang, id, cause = cause.say(lang)),
        }
    }
}

/// Words that are in the right language already.
impl Say for String {
    fn say(&self, _: Language) -> String {
        self.clone()
    }
}

impl Say for Box<dyn Say> {
    fn say(&self, lang: Language) -> String {
        (**self).say(lang)
    }
}

impl Say for Infallible {
    fn say(&self, _: Language) -> String {
        match *self {}
    }
}

/// The beginning of a user's text, without control characters, to quote in a message.
pub fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 160;
    let mut printable = text.chars().filter(|c| !c.is_control());
    let beginning: String = printable.by_ref().take(MAX_CHARS).collect();
    if printable.next().is_some() { beginning + "…" } else { beginning }
}
