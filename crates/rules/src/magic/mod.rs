//! Spells and the powers of items.

mod cost;

pub use cost::Points;
