//! Saved games as files.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use spillebord_core::{Loaded, MAX_SAVE_BYTES, Match, MatchError, Position, SavedGame};

use crate::{FileError, decode};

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

fn read<E>(path: &Path) -> Result<String, FileError<E>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SAVE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    decode(&bytes)
}
