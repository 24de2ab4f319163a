//! Walking the world: Middlegate's command prompt.

mod commands;
mod walk;

use bevy::prelude::*;
use middlegate_audio::PlayTune;
use middlegate_campaign::CampaignLoaded;
use middlegate_event_vm::{
    EventVmPlugin, ExitFlags, arrive, clean_up_now, scan, scan_is_harmless, show_worded_line,
    wait_for_space,
};
use middlegate_frame::{FrameSet, shared_plugin};
use middlegate_play::{EnterWorld, Game, ShowTitle, WorldPlayScreen};
use middlegate_prompt::{Answer, Prompt, Scene, StartScene};
use middlegate_viewport::View;

pub use commands::{ExploreApp, Interludes};
pub use walk::{Stepped, obstacle_wording, try_step};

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
            commands::interrupt
                .after(FrameSet::Input)
                .before(FrameSet::Act),
        )
        .add_systems(Last, commands::wake_for_interludes);
    commands::add_panel_commands(app);
}

async fn explore(scene: Scene) {
    scene.with(arrive);
    loop {
        scan(&scene).await;
        if scene.with(|world| world.resource::<Game>().is_wiped_out()) {
            return fall(&scene).await;
        }
        let answer = scene.ask(Prompt::Command).await;
        // What the last script left up goes with any key, and before that key's own work.
        scene.with(clean_up_now);
        match answer {
            Answer::Move(direction) => scene.with(|world| walk::go(world, direction)),
            answer => commands::run(&scene, answer).await,
        }
    }
}

async fn fall(scene: &Scene) {
    scene.trigger(PlayTune::DEFEAT);
    scene.with(|world| show_worded_line(world, "party_fallen"));
    wait_for_space(scene).await;
    scene.with(|world| {
        world.resource_mut::<View>().stop();
        world.remove_resource::<Game>();
        world.trigger(ShowTitle);
    });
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
        } else if world.resource::<ExitFlags>().is_empty() {
            world.play_screen(|screen| screen.paint_around_view());
        }
    });
}
