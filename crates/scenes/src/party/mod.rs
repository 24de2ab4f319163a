//! The character sheet, and the commands that look at or arrange the party.

use middlegate_stage::Stage;

/// The sheet of the member at a place, from 0. It leaves the repainting to its caller.
pub async fn sheet(_stage: &mut Stage, _place: usize) {}

/// The whole party on one page.
pub async fn quick_reference(_stage: &mut Stage) {}

/// Sound, disposition and delay.
pub async fn controls(_stage: &mut Stage) {}

/// Swaps two members.
pub async fn exchange(_stage: &mut Stage) {}

/// Sends a hireling home.
pub async fn dismiss(_stage: &mut Stage) {}
