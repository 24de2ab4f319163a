//! [`TownPlugin`]: the services of towns, inns, and the places that have rules of their own.

use bevy::prelude::*;
use middlegate_event_vm::EventVmApp;
use middlegate_explore::{ExplorePlugin, perform, perform_at_ease};
use middlegate_frame::shared_plugin;
use middlegate_scenes::{special, town};

/// Answers the selectors that the campaign's rulebook names.
pub struct TownPlugin;
shared_plugin!(TownPlugin, build);

fn build(app: &mut App) {
    app.add_plugins(ExplorePlugin)
        .add_services(town::answers, |scene, selector| async move {
            perform_at_ease(&scene, |stage| Box::pin(town::serve(stage, selector))).await;
        })
        .add_services(special::answers, |scene, selector| async move {
            perform(&scene, |stage| Box::pin(special::serve(stage, selector))).await;
        });
}
