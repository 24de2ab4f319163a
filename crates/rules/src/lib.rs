//! Middlegate's game state and rules.

mod calendar;
pub mod character;
pub mod combat;
pub mod explore;
mod game;
pub mod journal;
pub mod magic;
pub mod movement;
pub mod opcodes;
mod party;
mod rng;
pub mod special;
pub mod town;
mod travel;
mod variables;

pub use character::{is_alive, is_standing};
pub use game::{Game, Loot, Patch, Registers};
pub use rng::Rng;
pub use travel::Panel;
