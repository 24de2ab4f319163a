//! Fights.

mod screen;

use middlegate_rules::combat::{Encounter, Outcome};
use middlegate_stage::Stage;

pub use screen::{MESSAGES, choose_foe, paint_sides, say, show_battle};

/// Plays out an encounter. The host [ends](middlegate_rules::Game::end_fight) it.
pub async fn fight(_stage: &mut Stage, _encounter: Encounter) -> Outcome {
    Outcome::Other
}
