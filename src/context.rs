//! What every command is given, and how it prints its answer.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, value_parser};
use serde::Serialize;
use spillebord_store::{Store, StoreError, default_data_dir};
use spillebord_terminal::{Console, draw};
use spillebord_text::{Language, t};

use crate::failure::{Failure, Outcome};

const MAX_THREADS: i64 = 1024;

/// The flags that are accepted anywhere on the line.
#[derive(Args, Debug)]
pub struct GlobalFlags {
    #[arg(long, global = true, value_name = "en|da|nb|sv", value_parser = language)]
    lang: Option<Language>,
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    #[arg(long, global = true)]
    json: bool,
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("not en, da, nb or sv")
}

/// The circumstances that a command runs in.
#[derive(Debug)]
pub struct Context {
    /// The language of everything that a person reads.
    pub lang: Language,
    /// The seed, if one was given.
    pub seed: Option<u64>,
    flags: GlobalFlags,
}

impl Context {
    pub fn new(flags: GlobalFlags) -> Self {
        Self { lang: flags.lang.unwrap_or_else(Language::system), seed: flags.seed, flags }
    }

    /// Gives rayon's global pool the size that `--threads` asks for.
    pub fn size_thread_pool(&self) -> Outcome {
        let Some(threads) = self.flags.threads else { return Ok(()) };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global();
        pool.map_err(|_| Failure::message(t!(self.lang, "cli-no-threads", threads = threads)))
    }

    /// The seed that was given, or a fresh one.
    pub fn seed_or_fresh(&self) -> u64 {
        self.seed.unwrap_or_else(rand::random)
    }

    /// Where games, results and solved tables are kept.
    pub fn data_dir(&self) -> Result<PathBuf, StoreError> {
        self.flags.data_dir.clone().map_or_else(default_data_dir, Ok)
    }

    /// The games and results in the data folder.
    pub fn store(&self) -> Result<Arc<Store>, StoreError> {
        Store::open(&self.data_dir()?).map(Arc::new)
    }

    /// Fails unless the user says yes to something that can't be undone, or has with `--yes`.
    pub fn insist(&self, question: String, has_agreed: bool) -> Outcome {
        if has_agreed {
            return Ok(());
        }
        // Standard output is for the answer alone then.
        let mut console = match self.flags.json {
            true => {
                Console::scripted(self.lang, io::BufReader::new(io::stdin()), anstream::stderr())
            }
            false => Console::standard(self.lang),
        };
        console.insist(question).map_err(|_| Failure::message(t!(self.lang, "cli-nothing-changed")))
    }

    /// Prints the command's answer: `json` if `--json` was given, and otherwise `text`.
    pub fn print(&self, json: &impl Serialize, text: impl FnOnce() -> String) -> Outcome {
        let answer = match self.flags.json {
            true => serde_json::to_string(json).expect("an answer is plain data"),
            false => draw::wrap(text().trim_end()),
        };
        self.write(&(answer + "\n"))
    }

    /// Writes to standard output. A reader that has gone, such as `head`, is no failure.
    pub fn write(&self, text: &str) -> Outcome {
        let mut out = anstream::stdout();
        match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Failure::message(t!(self.lang, "cli-no-output", detail = error.to_string())))
            }
            _ => Ok(()),
        }
    }

    /// Fails if `--json` was given, for a command that has no such answer.
    pub fn refuse_json(&self) -> Outcome {
        match self.flags.json {
            true => Err(Failure::message(t!(self.lang, "cli-no-json")).of_usage()),
            false => Ok(()),
        }
    }
}
