//! `spillebord backup` and `spillebord restore`.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use serde_json::json;
use spillebord_store::{FileError, MAX_BACKUP_BYTES, StoreError, files};
use spillebord_text::{Language, Say, excerpt, t};

use crate::context::Context;
use crate::failure::{Failure, Outcome};

#[derive(Args, Debug)]
pub struct Backup {
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
}

#[derive(Args, Debug)]
pub struct Restore {
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
}

impl Backup {
    pub fn run(self, context: &Context) -> Outcome {
        let (lang, file, store) = (context.lang, &self.file, context.store()?);
        if !files::is_free_for_backup(file, &context.data_dir()?) {
            return Err(about(lang, file, t!(lang, "cli-not-over-that")));
        }
        let bytes = store.backup()?;
        files::write(file, &bytes).map_err(|error| about(lang, file, error))?;
        context.print(&json!({ "bytes": bytes.len() }), || {
            t!(lang, "cli-backed-up", file = shown(file))
        })
    }
}

impl Restore {
    pub fn run(self, context: &Context) -> Outcome {
        let (lang, file) = (context.lang, &self.file);
        let unread = |error: std::io::Error| about(lang, file, <FileError>::from(error));
        if file.metadata().map_err(unread)?.len() > MAX_BACKUP_BYTES as u64 {
            return Err(about(lang, file, StoreError::BackupTooLarge));
        }
        let bytes = files::beginning(file, MAX_BACKUP_BYTES).map_err(unread)?;
        let restored =
            context.store()?.restore(&bytes).map_err(|error| about(lang, file, error))?;
        let (games, results) = (restored.games.len(), restored.results);
        context.print(&json!({ "games": games, "results": results }), || restored.say(lang))
    }
}

fn shown(file: &Path) -> String {
    excerpt(&file.to_string_lossy())
}

fn about(lang: Language, file: &Path, error: impl Say) -> Failure {
    Failure::message(format!("{}: {}", shown(file), error.say(lang)))
}
