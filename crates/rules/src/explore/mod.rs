//! What the party does between scripts and fights: resting, searching, doors and wandering.

mod controls;
mod doors;
mod rest;
mod search;
mod traps;
mod wander;

pub use controls::Control;
pub use doors::{Bashed, Door, Picked};
pub use rest::{Rest, Rested};
pub use search::{Chest, Find, Haul};
pub use traps::Trap;
pub use wander::Mishap;
