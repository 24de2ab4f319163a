//! Editable sources for Middlegate campaigns, and their packer.

mod fault;
mod folder;
mod map;
mod output;
mod pack;
pub mod pictures;
mod roster;
pub mod tables;

pub use fault::{Fault, PackError};
pub use folder::is_ignored;
pub use map::{MapSource, MapWriter};
pub use output::{write_new, write_packed};
pub use pack::pack;
pub use roster::{parse_roster, write_roster};

/// The era in which a campaign plays, unless it says otherwise.
const PRESENT_ERA: u8 = 9;
