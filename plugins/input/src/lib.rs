//! Keyboard, pad and mouse, turned into answers to Middlegate's prompts.

mod actions;
mod answers;
mod inputs;
mod keymap;
mod pointer;
mod presses;
mod repeat;
mod targets;

use bevy::prelude::*;
use leafwing_input_manager::prelude::InputManagerPlugin;
use middlegate_frame::{FrameSet, shared_plugin};
use middlegate_prompt::PromptPlugin;
use middlegate_settings::{Settings, SettingsPlugin};
use middlegate_viewport::ViewportPlugin;

pub use actions::{Action, Bindable, Hotkey, Listing};
pub use inputs::{Device, Input};
pub use keymap::Keymap;
pub use keymap::choices::PRESET;
pub use keymap::rebinding::Rebound;
pub use pointer::Pointer;
pub use presses::{Capture, Press, ScriptedKeys};
pub use targets::{Face, HINT_BAR, Hotspots, Target, Targets};

/// Binds the [`Action`]s with leafwing-input-manager, and answers the prompt in one place.
pub struct ControlsPlugin;
shared_plugin!(ControlsPlugin, build);

fn build(app: &mut App) {
    app.add_plugins((ViewportPlugin, PromptPlugin, SettingsPlugin))
        .add_plugins(InputManagerPlugin::<Action>::default())
        .init_resource::<presses::Presses>()
        .init_resource::<ScriptedKeys>()
        .init_resource::<Keymap>()
        .init_resource::<Pointer>()
        .init_resource::<Hotspots>()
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
            Startup,
            (
                keymap::choices::follow_settings,
                actions::spawn_maps,
                actions::spawn_stick,
            )
                .chain(),
        )
        .add_systems(
            Update,
            (
                keymap::choices::follow_settings.run_if(resource_changed::<Settings>),
                actions::spawn_maps.run_if(resource_changed::<Keymap>),
            )
                .chain()
                .after(FrameSet::Act)
                .before(FrameSet::Cleanup),
        )
        .add_systems(
            Update,
            answers::wake_for_waiting_keys.in_set(FrameSet::Present),
        );
    let mut settings = app.world_mut().resource_mut::<Settings>();
    settings.register(PRESET);
    for device in [Device::Keyboard, Device::Pad] {
        settings.register_section(device.section());
    }
}
