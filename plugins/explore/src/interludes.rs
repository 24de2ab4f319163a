//! Scenes that wait for the party to be free.

use std::collections::VecDeque;

use bevy::prelude::*;
use middlegate_frame::NextWake;
use middlegate_prompt::{Answer, PendingAnswer, Prompt, Routine, Scene};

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

pub(crate) fn wake_if_due(
    interludes: Res<Interludes>,
    prompt: Res<Prompt>,
    mut wake: ResMut<NextWake>,
) {
    if interludes.are_due(&prompt) {
        wake.now();
    }
}

pub(crate) async fn run_next(scene: &Scene) {
    let routine = scene.with(|world| world.resource_mut::<Interludes>().0.pop_front());
    if let Some(routine) = routine {
        routine.run(scene, ()).await;
    }
}
