//! Steps and turns.

use bevy::prelude::*;
use middlegate_audio::PlayTune;
use middlegate_campaign::Campaign;
use middlegate_event_vm::{arrive, show_worded_line};
use middlegate_formats::{Facing, Place};
use middlegate_play::{Game, WorldPlayScreen};
use middlegate_prompt::{Direction, Scene};
use middlegate_rules::movement::Obstacle;
use middlegate_scenes::explore::{obstacle_wording, wander};

/// The party has walked onto a tile, whose script has not run yet.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stepped {
    /// Where it was.
    pub from: Place,
    /// Where it is.
    pub to: Place,
}

pub(crate) async fn go(scene: &Scene, direction: Direction) {
    scene.with(|world| step_or_turn(world, direction));
    end_turn(scene).await;
}

/// What follows a move, and any command that takes a turn: monsters may come by.
pub async fn end_turn(scene: &Scene) {
    if !scene.with(|world| world.resource::<Game>().is_wiped_out()) {
        crate::perform(scene, |stage| Box::pin(wander(stage))).await;
    }
}

fn step_or_turn(world: &mut World, direction: Direction) {
    let facing = world.resource::<Game>().facing;
    match direction {
        Direction::Left => turn(world, facing.left()),
        Direction::Right => turn(world, facing.right()),
        Direction::Up => {
            if let Some(obstacle) = try_step(world, facing) {
                show_worded_line(world, obstacle_wording(obstacle));
                world.trigger(PlayTune::BUMP);
            }
        }
        // As in the original, backing into something goes unremarked.
        Direction::Down => _ = try_step(world, facing.opposite()),
    }
}

fn turn(world: &mut World, facing: Facing) {
    world.resource_mut::<Game>().facing = facing;
    world.trigger(PlayTune::STEP);
    arrive(world);
}

/// Tries a step, which takes time either way, and gives what stopped it. The next
/// [`scan`](middlegate_event_vm::scan) runs the new tile's script.
pub fn try_step(world: &mut World, direction: Facing) -> Option<Obstacle> {
    let from = world.resource::<Game>().place();
    let result = world.resource_scope(|world, mut game: Mut<Game>| {
        game.walk(world.resource::<Campaign>(), direction)
    });
    match result {
        Ok(()) => {
            let to = world.resource::<Game>().place();
            world.trigger(PlayTune::STEP);
            arrive(world);
            world.trigger(Stepped { from, to });
        }
        Err(_) => world.play_screen(|screen| screen.paint_around_view()),
    }
    result.err()
}
