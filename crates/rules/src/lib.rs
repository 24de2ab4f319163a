//! Middlegate's game state and rules.

mod calendar;
pub mod character;
pub mod combat;
pub mod explore;
mod game;
pub mod journal;
mod loot;
pub mod magic;
mod mod_data;
pub mod movement;
pub mod opcodes;
mod party;
mod rng;
pub mod special;
mod surroundings;
pub mod town;
mod travel;
mod variables;

pub use character::{is_alive, is_standing};
pub use game::{Game, Registers};
pub use loot::Loot;
pub use rng::Rng;
pub use surroundings::Patch;
pub use travel::Panel;
