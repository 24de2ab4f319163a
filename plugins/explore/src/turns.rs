//! The game's main loop: the tile's script, the player's command, and again.

use bevy::prelude::*;
use middlegate_event_vm::{arrive, clean_up_now, scan, settle};
use middlegate_play::{Game, Resuming, WorldPlayScreen};
use middlegate_prompt::{Answer, Key, Prompt, Scene};
use middlegate_scenes::explore::search;
use middlegate_text_window::WorldConsole;

use crate::{AtEase, Leaving, interludes, leave_game, leaving, perform, run_command, walk};

/// Triggered each time that the party becomes free to move.
#[derive(Event, Clone, Copy, Debug)]
pub struct PartyFree;

pub(crate) async fn explore(scene: Scene) {
    scene.with(enter);
    loop {
        scan(&scene).await;
        if scene.with(|world| world.resource::<Game>().has_gift()) {
            perform(&scene, |stage| Box::pin(search(stage))).await;
        }
        if scene.with(|world| world.remove_resource::<Leaving>().is_some()) {
            if scene.with(leave_game) {
                return;
            }
            scene.with(settle);
        }
        if scene.with(|world| world.resource::<Game>().is_wiped_out()) {
            return leaving::fall(&scene).await;
        }
        take_command(&scene).await;
    }
}

fn enter(world: &mut World) {
    // A scene that a load has cut short may have left these behind.
    world.console(|console| console.close_all());
    world.remove_resource::<Leaving>();
    world.remove_resource::<AtEase>();
    match world.remove_resource::<Resuming>() {
        Some(_) => settle(world),
        None => arrive(world),
    }
}

async fn take_command(scene: &Scene) {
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
        Answer::Move(direction) => walk::go(scene, direction).await,
        Answer::Key(Key::Char(key)) => run_command(scene, key).await,
        Answer::Cancel => interludes::run_next(scene).await,
        _ => {}
    }
}
