//! Walking the world: Middlegate's command prompt.

mod commands;
mod staging;
mod walk;

use bevy::prelude::*;
use middlegate_audio::PlayTune;
use middlegate_campaign::CampaignLoaded;
use middlegate_event_vm::{
    EventVmPlugin, ExitFlags, arrive, clean_up_now, scan, scan_is_harmless, settle,
    show_worded_line, wait_for_space,
};
use middlegate_frame::{FrameSet, shared_plugin};
use middlegate_input::{Device, Keymap, Pointer};
use middlegate_play::{EnterWorld, Game, Resuming, ShowTitle, WorldPlayScreen};
use middlegate_prompt::{Answer, Key, Prompt, Routine, Scene, StartScene};
use middlegate_scenes::explore::search;
use middlegate_text_window::WorldConsole;
use middlegate_viewport::View;

pub use commands::{Command, ExploreApp, Interludes, run_command};
pub use middlegate_scenes::explore::obstacle_wording;
pub use staging::{AtEase, Leaving, Performance, SaveWanted, perform, perform_at_ease};
pub use walk::{Stepped, end_turn, try_step};

/// On [`EnterWorld`], lets the player walk, runs each tile's script, and takes commands.
pub struct ExplorePlugin;
shared_plugin!(ExplorePlugin, build);

fn build(app: &mut App) {
    app.add_plugins(EventVmPlugin)
        .init_resource::<Interludes>()
        .add_observer(|_: On<EnterWorld>, mut commands: Commands| commands.start_scene(explore))
        .add_observer(repaint_after_reload)
        .add_systems(
            Update,
            (
                commands::interrupt
                    .after(FrameSet::Input)
                    .before(FrameSet::Act),
                show_bindings.in_set(FrameSet::Draw),
            ),
        )
        .add_systems(Last, commands::wake_for_interludes);
    commands::add_panel_commands(app);
}

/// What the player is offered when the whole party has fallen. If that starts no other game, or
/// there is none, the title follows.
#[derive(Resource, Clone)]
pub struct AfterFall(pub Routine);

/// Triggered each time that the party becomes free to move.
#[derive(Event, Clone, Copy, Debug)]
pub struct PartyFree;

/// Triggered before a game is left for the title.
#[derive(Event, Clone, Copy, Debug)]
pub struct LeavingGame;

async fn explore(scene: Scene) {
    scene.with(|world| {
        // A scene that a load has cut short may have left these behind.
        world.console(|console| console.close_all());
        world.remove_resource::<Leaving>();
        world.remove_resource::<AtEase>();
        match world.remove_resource::<Resuming>() {
            Some(_) => settle(world),
            None => arrive(world),
        }
    });
    loop {
        scan(&scene).await;
        if scene.with(|world| world.resource::<Game>().has_gift()) {
            perform(&scene, |stage| Box::pin(search(stage))).await;
        }
        if scene.with(|world| world.contains_resource::<Leaving>()) {
            break;
        } else if scene.with(|world| world.resource::<Game>().is_wiped_out()) {
            fall(&scene).await;
            break;
        }
        scene.with(|world| {
            let mut game = world.resource_mut::<Game>();
            game.begin_command();
            if !game.loot.is_empty() {
                world.play_screen(|screen| screen.paint_panel());
            }
        });
        scene.trigger(PartyFree);
        let answer = scene.ask(Prompt::Command).await;
        // What the last script left up goes with any key, and before that key's own work.
        scene.with(clean_up_now);
        match answer {
            Answer::Move(direction) => walk::go(&scene, direction).await,
            Answer::Key(Key::Char(key)) => run_command(&scene, key).await,
            Answer::Cancel => commands::run_interlude(&scene).await,
            _ => {}
        }
    }
    scene.with(leave_game);
}

/// Ends the game in progress, if there is one, and shows the title.
pub fn leave_game(world: &mut World) {
    world.trigger(LeavingGame);
    world.flush();
    world.resource_mut::<View>().stop();
    world.remove_resource::<Game>();
    world.trigger(ShowTitle);
}

async fn fall(scene: &Scene) {
    scene.trigger(PlayTune::DEFEAT);
    scene.with(|world| {
        world.resource_mut::<Game>().fall();
        world.play_screen(|screen| screen.paint_all());
        show_worded_line(world, "party_fallen");
    });
    wait_for_space(scene).await;
    if let Some(AfterFall(routine)) = scene.with(|world| world.get_resource().cloned()) {
        routine.run(scene, ()).await;
    }
}

/// If the party is free, new wording and fonts show, and so does the new text of a tile whose
/// script does nothing else.
fn repaint_after_reload(_: On<CampaignLoaded>, prompt: Res<Prompt>, mut commands: Commands) {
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
fn show_bindings(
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
