//! Middlegate's game state and rules.

pub mod movement;
