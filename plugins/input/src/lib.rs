//! Keyboard, pad and clicks, turned into answers to Middlegate's prompts.

mod actions;
mod answers;
mod presses;
mod repeat;

use bevy::prelude::*;
use leafwing_input_manager::prelude::InputManagerPlugin;
use middlegate_frame::{FrameSet, shared_plugin};
use middlegate_prompt::PromptPlugin;
use middlegate_viewport::ViewportPlugin;

pub use actions::{Action, Bindings, Hotkey};
pub use presses::{Press, ScriptedKeys};

/// Binds the [`Action`]s with leafwing-input-manager, and answers the prompt in one place.
pub struct ControlsPlugin;
shared_plugin!(ControlsPlugin, build);

fn build(app: &mut App) {
    app.add_plugins(ViewportPlugin)
        .add_plugins(PromptPlugin)
        .add_plugins(InputManagerPlugin::<Action>::default())
        .init_resource::<presses::Presses>()
        .init_resource::<ScriptedKeys>()
        .add_systems(Startup, actions::bind_defaults)
        .add_systems(
            Update,
            (
                presses::collect,
                repeat::repeat_held,
                answers::answer_prompt,
            )
                .chain()
                .in_set(FrameSet::Input),
        )
        .add_systems(
            Update,
            answers::wake_for_waiting_keys.in_set(FrameSet::Present),
        );
}
