//! What can happen while the party is free to move, besides moving.

use std::collections::{BTreeMap, VecDeque};

use bevy::prelude::*;
use middlegate_frame::NextWake;
use middlegate_play::{CommandHints, Game, WorldPlayScreen};
use middlegate_prompt::{Answer, Key, PendingAnswer, Prompt, Routine, Scene};
use middlegate_rules::Panel;

#[derive(Resource, Default)]
struct CommandsByKey(BTreeMap<char, Routine>);

/// Adds commands.
pub trait ExploreApp {
    /// Binds a command to a key, in either case, in place of any earlier one. The side panel
    /// lists it under `label`, which may be a key of the wording; an empty one is not listed.
    fn add_command<F>(
        &mut self,
        key: char,
        label: &str,
        run: impl Fn(Scene) -> F + Send + Sync + 'static,
    ) -> &mut Self
    where
        F: Future<Output = ()> + Send + 'static;
}

impl ExploreApp for App {
    fn add_command<F>(
        &mut self,
        key: char,
        label: &str,
        run: impl Fn(Scene) -> F + Send + Sync + 'static,
    ) -> &mut Self
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let (key, world) = (key.to_ascii_uppercase(), self.world_mut());
        world
            .get_resource_or_init::<CommandsByKey>()
            .0
            .insert(key, Routine::new(move |scene, ()| run(scene)));
        if !label.is_empty() {
            world
                .get_resource_or_init::<CommandHints>()
                .insert(key, label.to_owned());
        }
        self
    }
}

/// Scenes that systems and observers want to run the next time that the party is free to move.
#[derive(Resource, Default)]
pub struct Interludes(VecDeque<Routine>);

impl Interludes {
    /// Adds one, after those that are waiting.
    pub fn push<F: Future<Output = ()> + Send + 'static>(
        &mut self,
        run: impl Fn(Scene) -> F + Send + Sync + 'static,
    ) {
        self.0.push_back(Routine::new(move |scene, ()| run(scene)));
    }

    fn are_due(&self, prompt: &Prompt) -> bool {
        !self.0.is_empty() && *prompt == Prompt::Command
    }
}

pub(crate) fn interrupt(
    interludes: Res<Interludes>,
    prompt: Res<Prompt>,
    mut pending: ResMut<PendingAnswer>,
) {
    if interludes.are_due(&prompt) {
        pending.0.get_or_insert(Answer::Cancel);
    }
}

pub(crate) fn wake_for_interludes(
    interludes: Res<Interludes>,
    prompt: Res<Prompt>,
    mut wake: ResMut<NextWake>,
) {
    if interludes.are_due(&prompt) {
        wake.now();
    }
}

/// Runs the command for a key, or the interlude that interrupted the prompt.
pub(crate) async fn run(scene: &Scene, answer: Answer) {
    let routine = scene.with(|world| match answer {
        Answer::Key(Key::Char(key)) => world.resource::<CommandsByKey>().0.get(&key).cloned(),
        Answer::Cancel => world.resource_mut::<Interludes>().0.pop_front(),
        _ => None,
    });
    if let Some(routine) = routine {
        routine.run(scene, ()).await;
    }
}

/// The status bar names these keys, so the panel does not.
pub(crate) fn add_panel_commands(app: &mut App) {
    for (key, panel) in [('O', Panel::Options), ('P', Panel::Protection)] {
        app.add_command(key, "", move |scene| async move {
            scene.with(|world| {
                world.resource_mut::<Game>().set_panel(panel);
                world.play_screen(|screen| screen.paint_around_view());
            });
        });
    }
}
