//! Fights.

mod encounter;

pub use encounter::{Encounter, Outcome};
