//! The one way in which a command fails.

use std::io::Write;
use std::process::ExitCode;

use spillebord_terminal::draw;
use spillebord_text::{Language, Say};

/// How a command ended. `?` turns any error that can be put in words into its failure.
pub type Outcome<T = ()> = Result<T, Failure>;

/// A message for standard error, and an exit status: 1, or 2 for bad usage.
pub struct Failure {
    words: Box<dyn Say>,
    status: u8,
}

impl Failure {
    /// A failure that is already in the user's language.
    pub fn message(message: String) -> Self {
        message.into()
    }

    /// An error in what the command line says.
    pub fn usage(error: impl Say + 'static) -> Self {
        Self::from(error).of_usage()
    }

    /// The same failure, blamed on the command line.
    pub fn of_usage(self) -> Self {
        Self { status: 2, ..self }
    }

    /// Tells the user, and returns the exit status.
    pub fn report(self, lang: Language) -> ExitCode {
        // If standard error is closed too, the status is all that can be told.
        let _ = writeln!(anstream::stderr(), "{}", draw::wrap(&self.words.say(lang)));
        self.status.into()
    }
}

impl<E: Say + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        Self { words: Box::new(error), status: 1 }
    }
}
