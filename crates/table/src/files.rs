//! Saved games as files.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use spillebord_core::{
    LoadError, Loaded, MAX_SAVE_BYTES, Match, MatchError, Position, SavedGame, saved_game_name,
};
use spillebord_text::{Language, Say, excerpt, t};
use thiserror::Error;

use crate::Kind;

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

/// Opens the saved game in a file.
pub fn load<P: Position>(path: &Path) -> Result<Loaded<P>, FileError<MatchError<P::Error>>> {
    Ok(Match::load(&read(path)?)?)
}

/// Writes a match to a file, which afterwards holds either all of it or what it held before.
pub fn save<P: Position>(path: &Path, game: &Match<P>) -> Result<(), FileError> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(game.save().to_json().as_bytes())?;
    Ok(file.commit()?)
}

/// Whether saving to `path` would lose anything: it holds something else than an earlier
/// moment of this match.
pub fn holds_something_else<P: Position>(path: &Path, game: &Match<P>) -> bool {
    let is_earlier = |saved: SavedGame<P>| {
        let (then, now) = (saved.rematch(), game.head().rematch());
        then == now && game.history().starts_with(&saved.history)
    };
    let stored = read::<()>(path).ok().and_then(|text| SavedGame::from_json::<()>(&text).ok());
    path.exists() && !stored.is_some_and(is_earlier)
}

/// The text of a saved game's bytes, however an editor has stored it.
pub fn decode<E>(bytes: &[u8]) -> Result<String, FileError<E>> {
    if bytes.len() > MAX_SAVE_BYTES {
        return Err(FileError::Load(LoadError::SaveTooLarge));
    }
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (_, _, true) => Err(FileError::NotText),
    }
}

/// Which game a saved game is of.
pub fn kind_of<E>(json: &str) -> Result<Kind, LoadError<E>> {
    let game = saved_game_name(json)?;
    game.parse().map_err(|_| LoadError::OtherGame(game))
}

fn read<E>(path: &Path) -> Result<String, FileError<E>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SAVE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    decode(&bytes)
}
