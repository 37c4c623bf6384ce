use std::io;

use rusqlite::ErrorCode;
use rusqlite_migration::MigrationDefinitionError::DatabaseTooFarAhead;
use spillebord_core::MatchError;
use spillebord_text::{Language, Say, excerpt, t};
use strum::{IntoStaticStr, VariantNames};
use thiserror::Error;

/// Why the data folder couldn't be read or written.
#[derive(Clone, Debug, PartialEq, Eq, Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it")]
pub enum StoreError {
    #[error("the disk is full")]
    DiskFull,
    #[error("the data folder can't be written to")]
    ReadOnly,
    #[error("another program keeps the database busy")]
    Busy,
    #[error("the database is damaged")]
    Damaged,
    #[error("the database belongs to a newer version")]
    TooNew,
    #[error("there is no such game")]
    NoSuchGame,
    #[error("another program has moved this game on")]
    Overtaken,
    #[error("{0}")]
    Failed(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => Self::ReadOnly,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl From<rusqlite_migration::Error> for StoreError {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            rusqlite_migration::Error::MigrationDefinition(DatabaseTooFarAhead) => Self::TooNew,
            other => Self::Failed(other.to_string()),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}

impl Say for StoreError {
    fn say(&self, lang: Language) -> String {
        t!(lang, "store-" + *self, detail = excerpt(&self.to_string()))
    }
}

/// Why a table didn't carry out a command. The match is as it was.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum TableError<E> {
    /// The match refused it.
    #[error(transparent)]
    Refused(#[from] MatchError<E>),
    /// It couldn't be saved.
    #[error(transparent)]
    NotSaved(#[from] StoreError),
}

impl<E: Say> Say for TableError<E> {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Refused(error) => error.say(lang),
            Self::NotSaved(error) => t!(lang, "move-not-saved", cause = error.say(lang)),
        }
    }
}
