//! Polls the one scene that is running.

use std::task::{Context, Waker};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::tasks::futures_lite::future::Boxed;
use middlegate_frame::NextWake;

use crate::{Answer, PendingAnswer, Prompt, Scene};

type Starter = Box<dyn FnOnce(Scene) -> Boxed<()> + Send>;

#[derive(Resource)]
pub(crate) struct NextScene(SyncCell<Option<Starter>>);

impl Default for NextScene {
    fn default() -> Self {
        Self(SyncCell::new(None))
    }
}

/// Starts a scene in place of the one that is running.
pub trait StartScene {
    /// The old scene is dropped where it waits.
    fn start_scene<F: Future<Output = ()> + Send + 'static>(
        &mut self,
        scene: impl FnOnce(Scene) -> F + Send + 'static,
    );
}

impl StartScene for World {
    fn start_scene<F: Future<Output = ()> + Send + 'static>(
        &mut self,
        scene: impl FnOnce(Scene) -> F + Send + 'static,
    ) {
        *self.resource_mut::<NextScene>().0.get() =
            Some(Box::new(|handle| Box::pin(scene(handle))));
        self.resource_mut::<NextWake>().now();
    }
}

impl StartScene for Commands<'_, '_> {
    fn start_scene<F: Future<Output = ()> + Send + 'static>(
        &mut self,
        scene: impl FnOnce(Scene) -> F + Send + 'static,
    ) {
        self.queue(|world: &mut World| world.start_scene(scene));
    }
}

pub(crate) fn run_scene(
    world: &mut World,
    scene: Local<Scene>,
    mut running: Local<Option<Boxed<()>>>,
) {
    let now = world.resource::<Time<Real>>().elapsed();
    if world
        .resource::<Prompt>()
        .deadline()
        .is_some_and(|end| end <= now)
    {
        world
            .resource_mut::<PendingAnswer>()
            .0
            .get_or_insert(Answer::Continue);
    }
    loop {
        if let Some(start) = world.resource_mut::<NextScene>().0.get().take() {
            world.insert_resource(Prompt::None);
            world.insert_resource(PendingAnswer(None));
            *running = Some(scene.lend(world, || start(scene.clone())));
        }
        let poll = |future: &mut Boxed<()>| {
            future
                .as_mut()
                .poll(&mut Context::from_waker(Waker::noop()))
        };
        running.take_if(|future| scene.lend(world, || poll(future)).is_ready());
        if world.resource_mut::<NextScene>().0.get().is_none() {
            break;
        }
    }
    world.resource_mut::<PendingAnswer>().0 = None;
    if let Some(end) = world.resource::<Prompt>().deadline() {
        world.resource_mut::<NextWake>().at(end);
    }
}
