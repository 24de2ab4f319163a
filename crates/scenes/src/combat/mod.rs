//! Fights.

use middlegate_rules::combat::{Encounter, Outcome};
use middlegate_stage::Stage;

/// Plays out an encounter. The host [ends](middlegate_rules::Game::end_fight) it.
pub async fn fight(_stage: &mut Stage, _encounter: Encounter) -> Outcome {
    Outcome::Other
}
