//! Keeps the play screen in step with the content and the bindings while the party is free.

use bevy::prelude::*;
use middlegate_campaign::CampaignLoaded;
use middlegate_event_vm::{ExitFlags, arrive, scan_is_harmless};
use middlegate_input::{Device, Keymap, Pointer};
use middlegate_play::{Game, WorldPlayScreen};
use middlegate_prompt::Prompt;

use crate::Interludes;

/// If the party is free, new wording and fonts show, and so does the new text of a tile whose
/// script does nothing else.
pub(crate) fn after_reload(_: On<CampaignLoaded>, prompt: Res<Prompt>, mut commands: Commands) {
    if *prompt != Prompt::Command {
        return;
    }
    commands.queue(|world: &mut World| {
        if scan_is_harmless(world) {
            let mut interludes = world.resource_mut::<Interludes>();
            interludes.push(|scene| async move { scene.with(arrive) });
        } else {
            repaint_panel(world);
        }
    });
}

/// The status bar and the roster are repainted too, unless a script's text is over them.
fn repaint_panel(world: &mut World) {
    let flags = *world.resource::<ExitFlags>();
    world.play_screen(|screen| match flags {
        _ if flags.contains(ExitFlags::SCREEN) => {}
        _ if flags.is_empty() => screen.paint_around_view(),
        _ => screen.paint_panel(),
    });
}

/// Keeps the side panel in step with the bindings, and with the device in use.
pub(crate) fn show_bindings(
    prompt: Res<Prompt>,
    keymap: Res<Keymap>,
    pointer: Res<Pointer>,
    mut showed_pad: Local<bool>,
    mut is_stale: Local<bool>,
    mut commands: Commands,
) {
    let is_pad = pointer.device() == Device::Pad;
    *is_stale |= std::mem::replace(&mut *showed_pad, is_pad) != is_pad || keymap.is_changed();
    if *prompt == Prompt::Command && std::mem::take(&mut *is_stale) {
        commands.queue(|world: &mut World| {
            if world.contains_resource::<Game>() {
                repaint_panel(world);
            }
        });
    }
}
