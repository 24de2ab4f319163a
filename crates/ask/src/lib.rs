//! What Middlegate can wait for, and the answers to it.

mod keys;
mod prompt;
pub mod script;

pub use prompt::{Answer, Choice, Direction, Key, Menu, Prompt, Ticks};
