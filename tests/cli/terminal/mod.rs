//! Play in the terminal, driven through pipes.

mod data;
mod durability;
mod files;
mod log;
mod mastermind;
mod matador;
mod results;
mod setup;
mod stats;
mod usage;
mod yatzy;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use assert_cmd::assert::Assert;
use serde_json::Value;
use spillebord_terminal::draw::{WIDTH, width};
use tempfile::TempDir;

const LANGUAGES: [&str; 4] = ["en", "da", "nb", "sv"];

/// A working folder with a data folder in it.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("æø å").unwrap())
    }

    /// The program, in English and with seed 1 unless `line` says otherwise.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_spillebord"));
        command.current_dir(&self.0).env_remove("CLICOLOR_FORCE").args(line.split_whitespace());
        for usual in [["--data-dir", "data"], ["--lang", "en"], ["--seed", "1"]] {
            if !line.contains(usual[0]) {
                command.args(usual);
            }
        }
        command
    }

    fn run(&self, line: &str, input: impl Into<Vec<u8>>) -> Assert {
        assert_cmd::Command::from(self.command(line)).write_stdin(input).assert()
    }

    /// What is printed for these answers, each of which ends in `|`. All of it must fit the screen.
    #[track_caller]
    pub fn play(&self, line: &str, answers: &str) -> Screen {
        let run = self.run(line, answers.replace('|', "\n")).success().stderr("");
        let text = String::from_utf8(run.get_output().stdout.clone()).unwrap();
        for line in text.split('\n') {
            assert!(width(line) <= WIDTH && !line.contains(char::is_control), "{line:?}");
        }
        Screen(text)
    }

    /// What a command says as it fails with `status`.
    #[track_caller]
    pub fn refusal(&self, line: &str, status: i32) -> Screen {
        let run = self.run(line, "").code(status);
        Screen(String::from_utf8(run.get_output().stderr.clone()).unwrap())
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        let run = self.run(&format!("{line} --json"), "").success();
        serde_json::from_slice(&run.get_output().stdout).unwrap()
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(file), contents).unwrap();
    }
}

/// What the program printed. It is searched without regard to spacing and line breaks.
pub struct Screen(pub String);

impl Screen {
    /// Asserts that the phrases come in this order.
    #[track_caller]
    pub fn shows(&self, phrases: &[&str]) -> &Self {
        let text = squeezed(&self.0);
        let mut rest = text.as_str();
        for phrase in phrases {
            let found = rest.split_once(&squeezed(phrase));
            rest = found.unwrap_or_else(|| panic!("no {phrase:?} in its place in\n{}", self.0)).1;
        }
        self
    }

    #[track_caller]
    fn lacks(&self, phrase: &str) -> &Self {
        assert!(self.count(phrase) == 0, "{phrase:?} is in\n{}", self.0);
        self
    }

    fn count(&self, phrase: &str) -> usize {
        squeezed(&self.0).matches(phrase).count()
    }
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
