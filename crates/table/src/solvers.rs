//! Solved tables, shared by every game in the program.

use std::path::{Path, PathBuf};

/// The solvers' tables, in memory and on disk.
#[derive(Debug)]
pub struct Solvers {
    folder: PathBuf,
}

impl Solvers {
    /// Keeps slow tables under `data_dir`.
    pub fn new(data_dir: &Path) -> Self {
        Self { folder: data_dir.join("cache") }
    }

    /// Where slow tables are kept.
    pub fn folder(&self) -> &Path {
        &self.folder
    }
}
