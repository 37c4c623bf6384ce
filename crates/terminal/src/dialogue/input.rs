//! Lines from a keyboard or a pipe.

use std::io::{self, BufRead, Read};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};
use spillebord_text::{Language, t};

use super::{Flow, Stop};

/// The length of the longest answer.
const MAX_LINE_BYTES: usize = 4096;

pub enum Input {
    Keyboard(Box<DefaultEditor>),
    Script(Box<dyn BufRead>),
}

impl Input {
    pub fn keyboard() -> Option<Self> {
        let editor = DefaultEditor::with_config(Config::builder().auto_add_history(true).build());
        Some(Self::Keyboard(Box::new(editor.ok()?)))
    }

    /// The next line, trimmed. Only the keyboard shows `prompt`.
    pub fn read(&mut self, lang: Language, prompt: &str) -> Flow<String> {
        let bytes = match self {
            Self::Keyboard(editor) => match editor.readline(prompt) {
                Ok(line) => line.into_bytes(),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    return Err(t!(lang, "term-not-text").into());
                }
                Err(_) => return Err(Stop::Quit),
            },
            Self::Script(script) => next_line(script).ok_or(Stop::Quit)?,
        };
        if bytes.len() > MAX_LINE_BYTES {
            return Err(t!(lang, "term-long-line", max = MAX_LINE_BYTES).into());
        }
        let line = String::from_utf8(bytes).map_err(|_| t!(lang, "term-not-text"))?;
        Ok(line.trim_start_matches('\u{feff}').trim().to_owned())
    }
}

/// A line from the keyboard that isn't echoed.
pub fn read_unseen() -> Flow<String> {
    rpassword::read_password().map(|line| line.trim().to_owned()).map_err(|_| Stop::Quit)
}

/// Of a line that is too long, only enough is kept to show that it is.
fn next_line(script: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    let read = script.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line).ok()?;
    if line.pop_if(|last| *last == b'\n').is_none() && read > MAX_LINE_BYTES {
        script.skip_until(b'\n').ok()?;
    }
    (read > 0).then_some(line)
}
