//! Middlegate's game state and rules.

mod calendar;
mod game;
pub mod movement;
pub mod opcodes;
mod party;
mod rng;
mod travel;
mod variables;

pub use game::{Game, Loot, Patch, Registers};
pub use party::{is_alive, is_standing};
pub use rng::Rng;
pub use travel::Panel;
