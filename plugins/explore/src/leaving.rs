//! How a game ends: the player leaves it, or the party falls.

use bevy::prelude::*;
use middlegate_audio::PlayTune;
use middlegate_event_vm::{show_worded_line, wait_for_space};
use middlegate_play::{Game, ShowTitle, WorldPlayScreen};
use middlegate_prompt::{Routine, Scene};
use middlegate_viewport::View;

/// Exists when a scene has asked to leave for the title.
#[derive(Resource)]
pub struct Leaving;

/// Triggered before a game is left for the title.
#[derive(Event, Clone, Copy, Debug)]
pub struct LeavingGame;

/// An observer of [`LeavingGame`] inserts this to keep the player in the game.
#[derive(Resource)]
pub struct Staying;

/// What the player is offered when the whole party has fallen. If that starts no other game, or
/// there is none, the title follows.
#[derive(Resource, Clone)]
pub struct AfterFall(pub Routine);

/// Ends the game in progress, if there is one, and shows the title. Gives false if the player is
/// [`Staying`].
pub fn leave_game(world: &mut World) -> bool {
    world.trigger(LeavingGame);
    world.flush();
    if world.remove_resource::<Staying>().is_some() {
        return false;
    }
    world.resource_mut::<View>().stop();
    world.remove_resource::<Game>();
    world.trigger(ShowTitle);
    true
}

pub(crate) async fn fall(scene: &Scene) {
    scene.trigger(PlayTune::DEFEAT);
    scene.with(|world| {
        world.resource_mut::<Game>().fall();
        world.play_screen(|screen| screen.paint_all());
        show_worded_line(world, "party_fallen");
    });
    loop {
        wait_for_space(scene).await;
        if let Some(AfterFall(routine)) = scene.with(|world| world.get_resource().cloned()) {
            routine.run(scene, ()).await;
        }
        if scene.with(leave_game) {
            return;
        }
    }
}
