//! The order of a Middlegate frame, and when the next one is needed.
//!
//! An idle game runs no frames. A system that has work to do later says when through [`Clock`];
//! a thread with news uses the [`Waker`].

mod watch;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
pub use middlegate_ask::Ticks;
pub use watch::Watch;

/// Makes a type a plugin that `$build` sets up, and that may be added any number of times.
///
/// So each plugin adds those that it stands on, and an `App` may list them in any order.
#[macro_export]
macro_rules! shared_plugin {
    ($plugin:ty, $build:path) => {
        impl ::bevy::app::Plugin for $plugin {
            fn build(&self, app: &mut ::bevy::app::App) {
                if !app.is_plugin_added::<Self>() {
                    $build(app);
                }
            }

            fn is_unique(&self) -> bool {
                false
            }
        }
    };
}

/// Orders the [`FrameSet`]s and keeps [`NextWake`]. The plugins that need it add it themselves.
pub struct FramePlugin;
shared_plugin!(FramePlugin, build);

fn build(app: &mut App) {
    use FrameSet::*;
    app.init_resource::<NextWake>()
        .init_resource::<Waker>()
        .configure_sets(Update, (Input, Act, Cleanup, Draw, Present).chain())
        .add_systems(First, |mut wake: ResMut<NextWake>| wake.0 = None);
}

/// The stages of `Update`, in order. A key shows its result in the frame that reads it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// Keys, buttons and clicks become an answer to the prompt.
    Input,
    /// The running scene goes on until its next prompt.
    Act,
    /// What a finished script left on screen is repainted.
    Cleanup,
    /// Animations advance, and canvases are drawn.
    Draw,
    /// The picture is put together.
    Present,
}

/// When the next frame must run at the latest, as `Time<Real>` counts. Each frame asks anew.
#[derive(Resource, Debug, Default)]
pub struct NextWake(Option<Duration>);

impl NextWake {
    /// Asks for a frame at this time or sooner.
    pub fn at(&mut self, time: Duration) {
        self.0 = Some(self.0.map_or(time, |other| other.min(time)));
    }

    /// Asks for another frame at once.
    pub fn now(&mut self) {
        self.at(Duration::ZERO);
    }

    /// The earliest time asked for.
    pub fn get(&self) -> Option<Duration> {
        self.0
    }
}

/// The time that animations follow, and the means to be woken for them.
#[derive(SystemParam)]
pub struct Clock<'w> {
    time: Res<'w, Time<Real>>,
    /// Where to ask for the next frame.
    pub wake: ResMut<'w, NextWake>,
}

impl Clock<'_> {
    /// The time since the game started.
    pub fn now(&self) -> Duration {
        self.time.elapsed()
    }
}

/// Wakes an idle game from any thread.
#[derive(Resource, Clone, Default)]
pub struct Waker(Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>);

impl Waker {
    /// Says how to wake the event loop. Only the first call counts.
    pub fn connect(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.0.get_or_init(|| Box::new(wake));
    }

    /// Makes the game run a frame soon.
    pub fn wake(&self) {
        if let Some(wake) = self.0.get() {
            wake();
        }
    }
}
