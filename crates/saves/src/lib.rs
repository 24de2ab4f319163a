//! Middlegate's saved games. `docs/saves.md` has the format and the guarantees.

mod error;
mod format;
mod names;
mod save;
mod shelf;
mod store;

pub use error::{Cause, SaveError};
pub use format::VERSION;
pub use save::{About, Save};
pub use store::{Listed, Loaded, Store};
