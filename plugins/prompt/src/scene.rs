//! A scene's handle on the world.

use std::future::poll_fn;
use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::futures_lite::future::Boxed;
use middlegate_frame::Ticks;

use crate::{Answer, PendingAnswer, Prompt};

/// Gives an `async` function the world between its waits.
#[derive(Clone, Default)]
pub struct Scene {
    /// The real world while the scene is being polled, and an empty stand-in otherwise.
    world: Arc<Mutex<World>>,
}

impl Scene {
    /// Lends `world` to the scene for the length of `poll`.
    pub(crate) fn lend<R>(&self, world: &mut World, poll: impl FnOnce() -> R) -> R {
        self.with(|lent| std::mem::swap(world, lent));
        let result = poll();
        self.with(|lent| std::mem::swap(world, lent));
        result
    }

    /// Reads or changes the world.
    ///
    /// # Panics
    /// If called from inside another `with`.
    pub fn with<R>(&self, use_world: impl FnOnce(&mut World) -> R) -> R {
        let mut world = self
            .world
            .try_lock()
            .expect("`Scene::with` must not be called inside itself");
        let result = use_world(&mut world);
        world.flush();
        result
    }

    /// Triggers an event.
    pub fn trigger<'a>(&self, event: impl Event<Trigger<'a>: Default>) {
        self.with(|world| world.trigger(event));
    }

    /// Waits for the answer to any prompt.
    pub async fn ask(&self, prompt: Prompt) -> Answer {
        self.with(|world| world.insert_resource(prompt));
        poll_fn(|_| {
            self.with(
                |world| match world.resource_mut::<PendingAnswer>().0.take() {
                    Some(answer) => {
                        world.insert_resource(Prompt::None);
                        Poll::Ready(answer)
                    }
                    None => Poll::Pending,
                },
            )
        })
        .await
    }

    /// Waits for yes or no.
    pub async fn yes_no(&self) -> bool {
        self.ask(Prompt::YesNo).await == Answer::YesNo(true)
    }

    /// Waits for a line of text, and calls `echo` with it at first and at each change.
    /// As in the original, Escape erases it, and Enter needs at least one character. Gives `None`
    /// if a pad or the mouse goes back.
    pub async fn text(
        &self,
        limit: usize,
        mut echo: impl FnMut(&mut World, &str),
    ) -> Option<String> {
        let mut typed = String::new();
        loop {
            self.with(|world| echo(world, &typed));
            match self.ask(Prompt::Text { typed, limit }).await {
                Answer::Edited(text) => typed = text,
                Answer::Text(text) if !text.is_empty() => return Some(text),
                Answer::Text(_) | Answer::Key(_) => typed = String::new(),
                _ => return None,
            }
        }
    }

    fn after(&self, ticks: Ticks) -> Duration {
        self.with(|world| world.resource::<Time<Real>>().elapsed()) + ticks.into()
    }

    /// Waits this long, or until a key.
    pub async fn pause(&self, ticks: Ticks) {
        self.ask(Prompt::Pause {
            ticks,
            until: self.after(ticks),
        })
        .await;
    }

    /// Waits this long, and leaves any keys for the next prompt.
    pub async fn linger(&self, ticks: Ticks) {
        self.ask(Prompt::Moment {
            until: self.after(ticks),
        })
        .await;
    }
}

/// A stored `async` function of a scene and an input: an opcode, a service or a command.
pub struct Routine<In = (), Out = ()>(Arc<dyn Fn(Scene, In) -> Boxed<Out> + Send + Sync>);

impl<In, Out> Clone for Routine<In, Out> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<In, Out> Routine<In, Out> {
    /// Stores a function.
    pub fn new<F>(function: impl Fn(Scene, In) -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = Out> + Send + 'static,
    {
        Self(Arc::new(move |scene, input| {
            Box::pin(function(scene, input))
        }))
    }

    /// Runs it as part of a scene.
    pub fn run(&self, scene: &Scene, input: In) -> Boxed<Out> {
        (self.0)(scene.clone(), input)
    }
}
