//! Saving and loading by file name.

use std::path::{Path, PathBuf};

use spillebord_core::Loaded;
use spillebord_store::{Venue, files};
use spillebord_text::{Id, Language, Say, excerpt, id, t};

use super::{Screen, Session};
use crate::dialogue::{Flow, Question};

impl<P: Screen> Session<'_, P> {
    pub(super) fn save(&mut self, typed: &str) -> Flow {
        let lang = self.lang;
        let usual = self.file.clone().unwrap_or_else(|| format!("{}.json", P::GAME).into());
        let question = self.file_question(id!("term-save-as")).or(shown(&usual));
        let path = self.ask_path(typed, &question)?;
        if !path.is_dir() && files::holds_something_else(&path, self.game()) {
            self.console.insist(t!(lang, "term-overwrite", file = shown(&path)))?;
        }
        let (players, saved) = (self.game().players().to_vec(), self.table.save()?);
        files::write(&path, saved.to_json().as_bytes())
            .map_err(|error| about(lang, &path, &error))?;
        self.console.say(t!(lang, "term-saved", file = shown(&path)));
        if saved.players != players {
            self.console.say(t!(lang, "term-saved-with-secret"));
        }
        if saved.history.len() < self.game().history().len() {
            self.console.say(t!(lang, "term-saved-in-part", steps = saved.history.len()));
        }
        self.file = Some(path);
        Ok(())
    }

    pub(super) fn load(&mut self, typed: &str) -> Flow {
        let path = self.ask_path(typed, &self.file_question(id!("term-load-from")).or_back())?;
        let Loaded { game, history_broken } = open(self.lang, &path)?;
        self.replace(self.store.create(Venue::Terminal, None, game)?, history_broken);
        self.file = Some(path);
        Ok(())
    }

    fn file_question(&self, id: Id) -> Question {
        Question::new(t!(self.lang, id), t!(self.lang, "term-file-help"))
    }

    fn ask_path(&mut self, typed: &str, question: &Question) -> Flow<PathBuf> {
        match typed {
            "" => self.console.ask(question, |typed| Ok(path_of(typed))),
            typed => Ok(path_of(typed)),
        }
    }
}

/// The saved game in a file, or a complaint that names the file.
pub fn open<P: Screen>(lang: Language, path: &Path) -> Flow<Loaded<P>> {
    Ok(files::load(path).map_err(|error| about(lang, path, &error))?)
}

/// A path as a shell would read it: a file dragged into the terminal comes in quotes, or with
/// backslashes before its spaces. On Windows those part the folders.
fn path_of(typed: &str) -> PathBuf {
    let is_escaped = !cfg!(windows) && typed.contains('\\');
    let word = shlex::split(typed)
        .filter(|words| is_escaped && words.len() == 1)
        .map(|words| words.concat());
    let quoted = |quote| typed.strip_prefix(quote)?.strip_suffix(quote);
    let path = Path::new(word.as_deref().or(quoted('"')).or(quoted('\'')).unwrap_or(typed));
    let at_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    at_home.map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest))
}

fn shown(path: &Path) -> String {
    path.to_string_lossy().chars().filter(|c| !c.is_control()).collect()
}

fn about(lang: Language, path: &Path, error: &impl Say) -> String {
    format!("{}: {}", excerpt(&shown(path)), error.say(lang))
}
