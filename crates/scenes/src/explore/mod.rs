//! Resting, searching, doors and wandering monsters.

use middlegate_stage::Stage;

/// rest
pub async fn rest(_stage: &mut Stage) {}

/// search
pub async fn search(_stage: &mut Stage) {}

/// bash
pub async fn bash(_stage: &mut Stage) {}

/// unlock
pub async fn unlock(_stage: &mut Stage) {}

/// wander
pub async fn wander(_stage: &mut Stage) {}
