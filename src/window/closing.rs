//! Closing the window and signals from outside both become an `AppExit`, so the game is saved.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowCloseRequested};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, close_windows);
    #[cfg(unix)]
    app.add_systems(Startup, signals::listen)
        .add_systems(PreUpdate, signals::obey);
}

/// The game's own window stays to the end, since quitting may be called off.
fn close_windows(
    mut requests: MessageReader<WindowCloseRequested>,
    primary: Query<(), With<PrimaryWindow>>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    for request in requests.read() {
        if primary.contains(request.window) {
            exit.write(AppExit::Success);
        } else {
            commands.entity(request.window).try_despawn();
        }
    }
}

/// Bevy hears only Ctrl+C, and not while the game sleeps.
#[cfg(unix)]
mod signals {
    use std::sync::{Arc, OnceLock};

    use bevy::prelude::*;
    use middlegate_frame::Waker;
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    /// Shells report a signal as this and its number.
    const STATUS: u8 = 128;

    #[derive(Resource)]
    pub(super) struct Caught(Arc<OnceLock<i32>>);

    pub(super) fn listen(waker: Res<Waker>, mut commands: Commands) -> Result {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGTERM])?;
        let (caught, waker) = (Arc::<OnceLock<i32>>::default(), waker.clone());
        commands.insert_resource(Caught(caught.clone()));
        std::thread::spawn(move || {
            for signal in signals.forever() {
                // A second Ctrl+C ends even a game that a mod has hung.
                if caught.set(signal).is_err() && signal == SIGINT {
                    emulate_default_handler(signal).ok();
                }
                waker.wake();
            }
        });
        Ok(())
    }

    pub(super) fn obey(caught: Res<Caught>, mut exit: MessageWriter<AppExit>) {
        if let Some(&signal) = caught.0.get() {
            exit.write(AppExit::from_code(STATUS + signal as u8));
        }
    }
}
