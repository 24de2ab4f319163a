//! Editable sources for Middlegate campaigns, and their packer.

mod budget;
mod fault;
pub mod folder;
mod kind;
mod map;
mod mistake;
mod output;
mod pack;
mod picture_files;
pub mod pictures;
mod roster;
pub mod tables;
pub mod text;
mod vocabulary;

pub use budget::Budget;
pub use fault::{Excerpt, Fault, Faults};
pub use kind::{
    FileKind, Label, TITLE_CLIPS, TITLE_SCENE, TITLE_SHEETS, TableKind, is_bank, is_ignored,
    without_txt,
};
pub use map::{MapSource, MapWriter};
pub use mistake::{MAX_FAULTS, Mistake};
pub use output::{check_apart, write_new, write_packed};
pub use pack::pack;
pub use picture_files::PictureFiles;
pub use roster::{parse_roster, write_roster};
pub use vocabulary::{Index, Vocabulary};

/// The era in which a campaign plays, unless it says otherwise.
const PRESENT_ERA: u8 = 9;
