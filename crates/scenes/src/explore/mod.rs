//! Resting, searching, doors and wandering monsters.

mod doors;
mod rest;
mod search;
mod traps;
mod wander;

pub use doors::{bash, obstacle_wording, unlock};
use middlegate_stage::{Cue, Stage};
pub use rest::rest;
pub use search::search;
pub use wander::wander;

/// Leaves a line in place of the status bar until the next key.
fn leave_line(stage: &mut Stage, key: &str) {
    stage.line(stage.word(key));
    stage.cue(Cue::RepaintLater);
}
