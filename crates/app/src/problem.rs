use std::fmt;

use http::StatusCode;
use spillebord_store::StoreError;
use spillebord_text::{Language, Say, t};

/// Why a request was refused, ready to be put in the visitor's language. `?` makes one of any
/// error that can be [said](Say).
pub struct Problem {
    status: StatusCode,
    words: Box<dyn Fn(Language) -> String + Send + Sync>,
}

impl Problem {
    /// A refusal of what the visitor entered: `Problem::new(|lang| t!(lang, …))`.
    pub fn new(words: impl Fn(Language) -> String + Send + Sync + 'static) -> Self {
        Self { status: StatusCode::UNPROCESSABLE_ENTITY, words: Box::new(words) }
    }

    /// A form that none of our pages sends.
    pub fn malformed() -> Self {
        Self::new(|lang| t!(lang, "web-malformed")).with_status(StatusCode::BAD_REQUEST)
    }

    /// No such page or panel.
    pub fn not_found() -> Self {
        Self::new(|lang| t!(lang, "web-not-found")).with_status(StatusCode::NOT_FOUND)
    }

    /// No table at that link.
    pub fn no_such_table() -> Self {
        Self::new(|lang| t!(lang, "web-no-such-table")).with_status(StatusCode::NOT_FOUND)
    }

    /// Why the store has no table to show.
    pub fn of_table(error: StoreError) -> Self {
        if error == StoreError::NoSuchGame { Self::no_such_table() } else { error.into() }
    }

    /// A move or a question for a seat that the device doesn't have.
    pub fn not_your_seat() -> Self {
        Self::forbidden(|lang| t!(lang, "web-not-your-seat"))
    }

    /// Something that only another device may do.
    pub fn forbidden(words: impl Fn(Language) -> String + Send + Sync + 'static) -> Self {
        Self::new(words).with_status(StatusCode::FORBIDDEN)
    }

    /// A limit is reached.
    pub fn busy(words: impl Fn(Language) -> String + Send + Sync + 'static) -> Self {
        Self::new(words).with_status(StatusCode::SERVICE_UNAVAILABLE)
    }

    /// The same words under another HTTP status.
    pub fn with_status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }

    /// The HTTP status.
    pub fn status(&self) -> StatusCode {
        self.status
    }

    /// The words, in `lang`.
    pub fn say(&self, lang: Language) -> String {
        (self.words)(lang)
    }
}

impl<E: Say + Send + Sync + 'static> From<E> for Problem {
    fn from(error: E) -> Self {
        Self::new(move |lang| error.say(lang))
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.status, self.say(Language::English))
    }
}
