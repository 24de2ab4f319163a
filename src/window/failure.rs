//! Says in a line why the game cannot start.

use bevy::prelude::*;
use middlegate_sysmsg::print_failure;

use crate::setup::Failure;

/// What Bevy panics with, and what that means to a player.
const EXPLANATIONS: [(&str, &str); 2] = [
    (
        "Failed to build event loop",
        "there is no display to open a window on; `middlegate replay` plays without one",
    ),
    (
        "Unable to find a GPU",
        "no graphics adapter was found; install a Vulkan or OpenGL driver (on Debian, mesa-vulkan-drivers)",
    ),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        |failure: If<Res<Failure>>, mut exit: MessageWriter<AppExit>, mut commands: Commands| {
            print_failure(&failure.0.0);
            commands.remove_resource::<Failure>();
            exit.write(AppExit::error());
        },
    );
}

/// Bevy has no way to report these but a panic.
pub(super) fn explain_missing_devices() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let text = panic.payload_as_str().unwrap_or_default();
        let Some((_, explanation)) = EXPLANATIONS.iter().find(|(sign, _)| text.contains(sign))
        else {
            return usual(panic);
        };
        print_failure(explanation);
        std::process::exit(1);
    }));
}
