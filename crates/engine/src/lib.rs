//! The three games over JSON-RPC 2.0, one message a line and one match at a time.
//!
//! ```
//! use spillebord_engine::Engine;
//! use spillebord_host::Solvers;
//! use spillebord_text::Language;
//!
//! let mut engine = Engine::new(Language::English, None, Solvers::default());
//! let mut answer = Vec::new();
//! engine.answer(br#"{"jsonrpc": "2.0", "id": 1, "method": "save"}"#, &mut answer)?;
//! assert!(String::from_utf8_lossy(&answer).contains(r#""reason":"no-match""#));
//! # Ok::<(), std::io::Error>(())
//! ```

mod coach;
mod fault;
mod methods;
mod rpc;
mod session;

use std::io::{self, BufRead, Read, Write};

use spillebord_core::MAX_SAVE_BYTES;
use spillebord_host::Solvers;
use spillebord_text::Language;

use session::Session;

/// The longest line that is read: the largest saved game, and a request around it.
const MAX_LINE_BYTES: usize = MAX_SAVE_BYTES + MAX_PARAMS_BYTES;
/// The largest params, except those of `load`.
const MAX_PARAMS_BYTES: usize = 64 << 10;
/// The most requests in a batch.
const MAX_BATCH: usize = 1000;

/// Answers requests. It never moves a seat by itself, and stores no game.
pub struct Engine {
    lang: Language,
    seed: Option<u64>,
    solvers: Solvers,
    session: Option<Box<dyn Session>>,
}

impl Engine {
    /// An engine without a match. `seed` is for matches that are begun without one.
    pub fn new(lang: Language, seed: Option<u64>, solvers: Solvers) -> Self {
        Self { lang, seed, solvers, session: None }
    }

    /// Answers every line of `input`, each before the next is read.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        let mut line = Vec::new();
        while (&mut input).take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? > 0 {
            if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            self.answer(&line, &mut output)?;
            output.flush()?;
            line.clear();
        }
        Ok(())
    }

    /// Writes the line that answers one message; nothing for notifications or a blank line.
    /// Only `output` can make it fail.
    pub fn answer(&mut self, message: &[u8], output: &mut impl Write) -> io::Result<()> {
        rpc::answer(message, self.lang, |method, params| self.call(method, params), output)
    }
}
