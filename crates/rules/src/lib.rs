//! Middlegate's game state and rules.
