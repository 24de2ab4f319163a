//! Typed prompts, and the scenes that wait at them.
//!
//! Whatever the player goes through, from the title menu to a script, is an `async` function of
//! a [`Scene`]. It awaits a [`Prompt`], and the input plugin finds the [`Answer`].

mod runner;
mod scene;

use bevy::prelude::*;
use middlegate_frame::{FramePlugin, FrameSet, shared_plugin};

pub use middlegate_ask::{Answer, Choice, Direction, Key, Menu, Prompt};
pub use runner::StartScene;
pub use scene::{Routine, Scene};

/// The answer that the scene will get in this frame's [`Act`](FrameSet::Act).
#[derive(Resource, Debug, Default)]
pub struct PendingAnswer(pub Option<Answer>);

impl PendingAnswer {
    /// Answers an open menu with an empty adjustment, so that its scene makes it anew.
    pub fn renew_menu(&mut self, prompt: &Prompt) {
        if let Prompt::Choice(menu) = prompt {
            self.0 = Some(Answer::Adjust(menu.highlighted, 0));
        }
    }
}

/// Keeps the [`Prompt`], and runs the current scene in [`FrameSet::Act`].
pub struct PromptPlugin;
shared_plugin!(PromptPlugin, build);

fn build(app: &mut App) {
    app.add_plugins(FramePlugin)
        .init_resource::<Prompt>()
        .init_resource::<PendingAnswer>()
        .init_resource::<runner::NextScene>()
        .add_systems(Update, runner::run_scene.in_set(FrameSet::Act));
}
