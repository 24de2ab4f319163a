//! Middlegate's layers of content, merged into one campaign.
//!
//! A [`Layer`] lists and reads files, packed or as sources. Each file decodes by itself to a
//! [`Part`]. A [`Merger`] builds whatever takes several files, and puts the layers together record
//! by record into a [`Campaign`]. [`check`] does the same, and also reports what would play badly.
//! `docs/mods.md` gives the rules.

mod advice;
mod campaign;
mod check;
mod file;
mod layer;
mod manifest;
mod merge;
mod part;
mod report;
pub mod rulebook;
mod wording;

pub use campaign::{Campaign, MapRecord};
pub use check::{check, check_alone};
pub use file::LayerFile;
pub use layer::{Entry, Layer, Listing, Role, Stamp};
pub use manifest::{Manifest, Needs};
pub use merge::{FIRST_ADDED_ID, Merger, merged_rule_files};
pub use middlegate_sources::{Excerpt, Fault, Faults, FileKind, TableKind, Vocabulary};
pub use part::{Cover, Decoded, Part};
pub use report::{Finding, Report, Severity};
pub use rulebook::Rulebook;
pub use wording::Wording;
