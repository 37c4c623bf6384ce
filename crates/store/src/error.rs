use std::io::{self, ErrorKind};

use rusqlite::ErrorCode;
use rusqlite_migration::MigrationDefinitionError::DatabaseTooFarAhead;
use spillebord_core::{LoadError, MAX_SAVE_BYTES, MatchError};
use spillebord_text::{Language, Say, excerpt, t};
use strum::{IntoStaticStr, VariantNames};
use thiserror::Error;

use crate::{MAX_BACKUP_BYTES, quota};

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
    #[error("the stored game is damaged")]
    GameDamaged,
    #[error("the database belongs to a newer version")]
    TooNew,
    #[error("there is no such game")]
    NoSuchGame,
    #[error("another program has moved this game on")]
    Overtaken,
    #[error("nobody of that name has played")]
    NoSuchPerson,
    #[error("the device has used its share of the disk")]
    DeviceQuota,
    #[error("other devices have used their share of the disk")]
    GuestsQuota,
    #[error("the file is not a whole backup")]
    NotABackup,
    #[error("the backup is too large")]
    BackupTooLarge,
    #[error("{0}")]
    Failed(String),
}

impl StoreError {
    /// Whether something is wrong with the data or the machine, and not with what was asked.
    pub fn is_fault(&self) -> bool {
        use StoreError::*;
        matches!(
            self,
            DiskFull | ReadOnly | Busy | Damaged | GameDamaged | TooNew | GuestsQuota | Failed(_)
        )
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error,
        };
        if let FromSqlConversionFailure(..)
        | IntegralValueOutOfRange(..)
        | InvalidColumnType(..)
        | Utf8Error(..) = error
        {
            return Self::GameDamaged;
        }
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
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(_: serde_json::Error) -> Self {
        Self::GameDamaged
    }
}

impl Say for StoreError {
    fn say(&self, lang: Language) -> String {
        let bytes = match self {
            Self::DeviceQuota => quota::DEVICE_BYTES,
            Self::GuestsQuota => quota::GUESTS_BYTES,
            _ => MAX_BACKUP_BYTES as i64,
        };
        t!(lang, "store-" + *self, detail = excerpt(&self.to_string()), megabytes = bytes >> 20)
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

/// Why a file couldn't be opened or written. `E` says what is wrong with a well-formed save.
#[derive(Debug, Error)]
pub enum FileError<E = std::convert::Infallible> {
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// Its bytes aren't Unicode text.
    #[error("the file is not text in UTF-8 or UTF-16")]
    NotText,
    /// Its text isn't a game that can be opened.
    #[error(transparent)]
    Load(#[from] LoadError<E>),
}

impl<E: Say + std::error::Error> Say for FileError<E> {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Io(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => t!(lang, "file-not-found"),
                ErrorKind::IsADirectory => t!(lang, "file-is-a-folder"),
                ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                    t!(lang, "file-forbidden")
                }
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!(lang, "store-disk-full"),
                _ => t!(lang, "file-failed", detail = excerpt(&error.to_string())),
            },
            Self::NotText => t!(lang, "file-not-text"),
            Self::Load(error) => error.say(lang),
        }
    }
}

/// The text of a saved game's bytes, however an editor has stored it.
pub fn decode<E>(bytes: &[u8]) -> Result<String, FileError<E>> {
    if bytes.len() > MAX_SAVE_BYTES {
        return Err(FileError::Load(LoadError::SaveTooLarge));
    }
    // A library for all encodings would add a tenth to the offline app.
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).ok().map(str::to_owned),
    };
    text.ok_or(FileError::NotText)
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
}
