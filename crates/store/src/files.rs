//! Saved games as files.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use spillebord_core::{Loaded, MAX_SAVE_BYTES, Match, Position, SavedGame};
use spillebord_host::{Hosted, Refused, opening};

use crate::folder::DATABASE;
use crate::{FileError, decode, is_database};

/// Opens the saved game in a file, to play on.
pub fn load<P: Hosted>(path: &Path) -> Result<Loaded<P>, FileError<Refused<P>>> {
    Ok(opening::open(&read(path)?)?)
}

/// Writes a file, which afterwards holds either all of `contents` or what it held before.
pub fn write(path: &Path, contents: &[u8]) -> Result<(), FileError> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(contents)?;
    Ok(file.commit()?)
}

/// A file's first bytes: one more than `limit`, if it has that many.
pub fn beginning(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether a backup may take the place of what is at `path`: nothing, or an earlier backup.
pub fn is_free_for_backup(path: &Path, data_dir: &Path) -> bool {
    let is_live = || path.canonicalize().ok() == data_dir.join(DATABASE).canonicalize().ok();
    !path.is_file()
        || !is_live()
            && beginning(path, 100).is_ok_and(|bytes| bytes.is_empty() || is_database(&bytes))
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
    decode(&beginning(path, MAX_SAVE_BYTES)?)
}
