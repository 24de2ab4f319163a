//! What Middlegate can wait for, and the answers to it.

mod keys;
mod prompt;

pub use prompt::{Answer, Choice, Direction, Key, Menu, Prompt, Ticks};
