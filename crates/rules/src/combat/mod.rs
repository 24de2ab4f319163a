//! Fights.

mod battle;
mod encounter;
mod foe;
mod spoils;

pub use battle::{Battle, Encasement, Magic};
pub use encounter::{Encounter, Outcome};
pub use foe::{Afflictions, Foe};
