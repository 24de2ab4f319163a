//! Why saving or loading failed.

use std::io;
use std::path::PathBuf;

use middlegate_formats::MAX_FILE_SIZE;

/// A failure, and the file that it concerns.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", file.display())]
pub struct SaveError {
    /// The save's file.
    pub file: PathBuf,
    /// What went wrong.
    pub cause: Cause,
}

/// What can go wrong with a save.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    /// There is no such file.
    #[error("it is missing")]
    Missing,
    /// The file is not as it was written.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// The file has a later version of the format.
    #[error("it was saved by a newer Middlegate, in format {0}")]
    Newer(u32),
    /// The file is, or would be, too large.
    #[error("it is larger than {} MiB", MAX_FILE_SIZE >> 20)]
    TooLarge,
    /// The game is in a state that could not be loaded again.
    #[error("this game cannot be saved: {0}")]
    Unsound(String),
    /// No file can be named after the slot.
    #[error("the save's name is empty or too long")]
    BadName,
    /// Another copy of the game has held the folder for too long.
    #[error("another copy of the game is using the saves")]
    Busy,
    /// The system refused, as for a full disk or a read-only folder.
    #[error(transparent)]
    Io(#[from] io::Error),
}
