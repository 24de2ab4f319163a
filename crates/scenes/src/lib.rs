//! Middlegate's screens. Each is an `async` function of a [`Stage`](middlegate_stage::Stage).
//!
//! They ask, have `middlegate_rules` decide, and word what it reports. The plugins bind them to
//! commands, selectors and fights.

pub mod combat;
pub mod explore;
pub mod magic;
pub mod map;
pub mod party;
pub mod special;
pub mod town;
