//! Finds the game on disks, in archives and in its DOS form.
//!
//! [`find`] takes the paths that the user gave, and yields a plain folder or the [`Contents`] of
//! the game as ordinary Amiga files. `docs/data.md` gives the rules.

mod archive;
mod choose;
mod contents;
mod disk;
mod dos;
mod file;
mod recognise;
mod search;
#[cfg(feature = "testing")]
pub mod testing;

use std::path::Path;

pub use archive::open_archive;
pub use choose::{Game, find};
pub use contents::Contents;
pub use dos::tables::amiga_roster;
pub use file::File;

/// Why something that the user gave cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{origin}: {cause}")]
pub struct Refusal {
    /// The file or folder. A disk or an archive reads as a folder.
    pub origin: String,
    /// What it is, and what to do.
    pub cause: String,
}

impl Refusal {
    fn new(origin: &Path, cause: impl ToString) -> Self {
        Self {
            origin: origin.display().to_string(),
            cause: cause.to_string(),
        }
    }
}
