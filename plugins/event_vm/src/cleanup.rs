//! What a script has left on screen, and the system that repaints it.

use bevy::prelude::*;
use middlegate_play::PlayScreen;

bitflags::bitflags! {
    /// The parts of the play screen that a script has drawn over or made stale.
    #[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ExitFlags: u8 {
        /// The status bar.
        const STATUS_BAR = 1;
        /// The roster.
        const ROSTER = 2;
        /// The view.
        const VIEW = 4;
        /// Everything, after a scene that has drawn where it liked.
        const SCREEN = 8;
    }
}

impl ExitFlags {
    /// Notes these parts for the next cleanup.
    pub fn raise(self, world: &mut World) {
        world.resource_mut::<Self>().insert(self);
    }
}

/// Whether a script has ended in a way that asks for cleanup. Otherwise that waits for a key.
#[derive(Resource, Default)]
pub(crate) struct CleanupDue(pub(crate) bool);

pub(crate) fn is_due(due: Res<CleanupDue>) -> bool {
    due.0
}

/// Runs [`clean_up`] at once, for a scene that is about to draw something else.
pub fn clean_up_now(world: &mut World) {
    world
        .run_system_cached(clean_up)
        .expect("there is a play screen during a game");
}

/// Repaints what the [`ExitFlags`] name, and nothing else, and clears them.
pub fn clean_up(mut flags: ResMut<ExitFlags>, mut screen: PlayScreen, mut commands: Commands) {
    let flags = std::mem::take(&mut *flags);
    if flags.contains(ExitFlags::SCREEN) {
        screen.paint_all();
    }
    if flags.contains(ExitFlags::STATUS_BAR | ExitFlags::ROSTER) {
        screen.paint_status_rule();
    }
    if flags.contains(ExitFlags::STATUS_BAR) {
        screen.paint_status_bar();
    }
    if flags.contains(ExitFlags::ROSTER) {
        screen.paint_roster();
    }
    if flags.contains(ExitFlags::VIEW) {
        screen.paint_view();
    }
    commands.insert_resource(CleanupDue(false));
}
