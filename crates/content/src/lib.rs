//! Middlegate's layers of content, merged into one campaign.
//!
//! A [`Layer`] lists and reads files. Each file decodes to a [`Part`], and [`Merger::merge`]
//! puts the parts of all the layers together and checks the result.

mod campaign;
mod fault;
mod layer;
mod merge;
mod part;
mod wording;

pub use campaign::{Campaign, MapRecord};
pub use fault::{Fault, Faults};
pub use layer::{Entry, Layer, Role, Stamp};
pub use merge::{LayerFile, Merger};
pub use part::{Cover, FileKind, Part};
pub use wording::Wording;
