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

pub use archive::open_archive;
pub use choose::{Game, find};
pub use contents::Contents;
pub use dos::tables::amiga_roster;
pub use file::File;
