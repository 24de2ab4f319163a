//! Walking the world: Middlegate's command prompt.

mod commands;
mod interludes;
mod leaving;
mod repaint;
mod staging;
mod turns;
mod walk;

use bevy::prelude::*;
use middlegate_event_vm::EventVmPlugin;
use middlegate_frame::{FrameSet, shared_plugin};
use middlegate_play::EnterWorld;
use middlegate_prompt::StartScene;

pub use commands::{Command, ExploreApp, run_command};
pub use interludes::Interludes;
pub use leaving::{AfterFall, Leaving, LeavingGame, Staying, leave_game};
pub use middlegate_scenes::explore::obstacle_wording;
pub use staging::{AtEase, Performance, SaveWanted, perform, perform_at_ease};
pub use turns::PartyFree;
pub use walk::{Stepped, end_turn, try_step};

/// On [`EnterWorld`], lets the player walk, runs each tile's script, and takes commands.
pub struct ExplorePlugin;
shared_plugin!(ExplorePlugin, build);

fn build(app: &mut App) {
    app.add_plugins(EventVmPlugin)
        .init_resource::<Interludes>()
        .add_observer(|_: On<EnterWorld>, mut commands: Commands| {
            commands.start_scene(turns::explore)
        })
        .add_observer(repaint::after_reload)
        .add_systems(
            Update,
            (
                interludes::interrupt
                    .after(FrameSet::Input)
                    .before(FrameSet::Act),
                repaint::show_bindings.in_set(FrameSet::Draw),
            ),
        )
        .add_systems(Last, interludes::wake_if_due);
    commands::add_panel_commands(app);
}
