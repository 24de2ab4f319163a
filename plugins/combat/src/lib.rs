//! [`CombatPlugin`]: fights.

use bevy::prelude::*;
use middlegate_event_vm::EventVmApp;
use middlegate_explore::{ExplorePlugin, perform};
use middlegate_frame::shared_plugin;
use middlegate_scenes::combat::fight;

/// Answers every request for a fight, as the original does.
pub struct CombatPlugin;
shared_plugin!(CombatPlugin, build);

fn build(app: &mut App) {
    app.add_plugins(ExplorePlugin)
        .set_fights(|scene, encounter| async move {
            perform(&scene, |stage| Box::pin(fight(stage, encounter))).await
        });
}
