//! Answers typed in the terminal, at set-up and in play, mostly in the words on the screen.

#![no_main]

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::{env, fs};

use arbitrary::Result;
use clap::{Args, Command, FromArgMatches};
use spillebord_fuzz::{Choices, games, one_in, values};
use spillebord_host::Kind;
use spillebord_store::{Store, Venue};
use spillebord_terminal::{Console, PlayFlags, Screen, Sitting};
use spillebord_text::Language;

/// How many of the latest words on the screen can be typed back.
const WORDS: usize = 250;

spillebord_fuzz::target!(sit);

fn sit<P: Screen>(lang: Language, choices: &mut Choices) -> Result<()> {
    let (folder, home) = (tempfile::tempdir().unwrap(), env::current_dir().unwrap());
    let flags = flags::<P>(choices, &folder.path().join("game.json"))?;
    let words = Rc::default();
    let bytes = choices.bytes(choices.len())?.to_vec();
    let typist = Typist { bytes, words: Rc::clone(&words), line: VecDeque::new() };
    let console = &mut Console::scripted(lang, BufReader::new(typist), Monitor(words));

    // Whatever is saved by name lands here.
    env::set_current_dir(&folder).unwrap();
    let store = Arc::new(Store::open(&folder.path().join("data")).unwrap());
    let _ = Sitting::new(lang, flags, Some(0))
        .and_then(|sitting| sitting.play(console, store.clone(), Default::default()));
    env::set_current_dir(home).unwrap();

    for open in store.open_games(Venue::Terminal, P::KIND, 10).unwrap() {
        let (_, history_broken) = store.resume::<P>(Venue::Terminal, open.id).unwrap();
        assert!(!history_broken);
    }
    Ok(())
}

/// Flags that lead to the set-up questions, or to a game in progress.
fn flags<P: Screen>(choices: &mut Choices, file: &Path) -> Result<PlayFlags<P>> {
    let mut line = vec!["play"];
    if !one_in(choices, 4) {
        fs::write(file, games::playable::<P>(choices)?.to_string()).unwrap();
        line.extend(["--load", file.to_str().unwrap()]);
    } else if P::KIND == Kind::Yatzy {
        line.extend(["--order", games::QUICK_ORDER]);
    }
    let matches = PlayFlags::<P>::augment_args(Command::new("play")).get_matches_from(line);
    Ok(PlayFlags::from_arg_matches(&matches).unwrap())
}

type Words = Rc<RefCell<VecDeque<String>>>;

/// Keeps the latest words, and sees that no typed text becomes a command to the terminal.
struct Monitor(Words);

impl Write for Monitor {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = str::from_utf8(bytes).unwrap();
        assert!(!text.contains(|c: char| c.is_control() && !"\n\x1b".contains(c)), "{text:?}");
        let (plain, mut words) =
            (anstream::adapter::strip_str(text).to_string(), self.0.borrow_mut());
        for word in plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
            words.push_front(word.to_owned());
        }
        words.truncate(WORDS);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Makes up each line when it is asked for.
struct Typist {
    bytes: Vec<u8>,
    words: Words,
    line: VecDeque<u8>,
}

impl Typist {
    fn answer(&self, choices: &mut Choices) -> Result<String> {
        let count = *choices.choose(&[1, 1, 1, 1, 0, 2, 2, 3])?;
        let word = |_| match choices.int_in_range(0..=7)? {
            0..=2 => choices.choose_iter(self.words.borrow().iter()).cloned(),
            3..=6 => values::typed(choices),
            _ => Ok("?".to_owned()),
        };
        let typed = (0..count).map(word).collect::<Result<Vec<_>>>()?.join(" ");
        // No file name may lead out of the folder.
        Ok(typed.replace(['/', '\\', ':', '~'], " "))
    }
}

impl Read for Typist {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.line.is_empty() && !self.bytes.is_empty() {
            let mut choices = Choices::new(&self.bytes);
            self.line = (self.answer(&mut choices).unwrap_or_default() + "\n").into_bytes().into();
            self.bytes = choices.take_rest().to_vec();
        }
        self.line.read(buffer)
    }
}
