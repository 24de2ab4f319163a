//! [`EventVmPlugin`]: the tile scanner, the opcodes, and the cleanup after scripts.

mod cleanup;
mod events;
mod fight;
mod interpreter;
mod opcodes;
mod registry;
mod scanner;

use bevy::prelude::*;
use middlegate_audio::SoundPlugin;
use middlegate_frame::{FrameSet, shared_plugin};
use middlegate_play::PlayScreenPlugin;
use middlegate_prompt::PromptPlugin;

pub use cleanup::{ExitFlags, clean_up, clean_up_now};
pub use events::{
    FightEnded, LootLeft, ScriptEnded, ScriptStarted, SignShown, Teleported, TextShown, TilePatched,
};
pub use fight::fight;
pub use interpreter::{Call, Flow, VmSteps};
pub use middlegate_rules::combat::{Encounter, Outcome};
pub use opcodes::text::{show_line, show_text, show_worded_line};
pub use opcodes::waits::{tell, wait_for_space};
pub use opcodes::world::serve;
pub use registry::EventVmApp;
pub use scanner::{arrive, scan, scan_is_harmless, settle};

/// Runs the campaign's scripts. [`scan`] starts them, and [`EventVmApp`] adds to what they can do.
pub struct EventVmPlugin;
shared_plugin!(EventVmPlugin, build);

fn build(app: &mut App) {
    app.add_plugins((PlayScreenPlugin, PromptPlugin, SoundPlugin))
        .init_resource::<ExitFlags>()
        .init_resource::<cleanup::CleanupDue>()
        .init_resource::<scanner::ScanWanted>()
        .init_resource::<registry::Handlers>()
        .init_resource::<VmSteps>()
        .add_systems(
            Update,
            clean_up.run_if(cleanup::is_due).in_set(FrameSet::Cleanup),
        );
    opcodes::register(app);
}
