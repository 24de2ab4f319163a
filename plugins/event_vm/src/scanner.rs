//! Finds what happens on the party's tile.

use std::sync::Arc;

use bevy::prelude::*;
use middlegate_campaign::Campaign;
use middlegate_formats::Tile;
use middlegate_frame::Ticks;
use middlegate_play::{Game, WorldPlayScreen};
use middlegate_prompt::Scene;
use middlegate_script::{Op, Program};

use crate::cleanup::CleanupDue;
use crate::{Encounter, ExitFlags, ScriptStarted, fight, interpreter};

/// How long each tile of a chain of teleports is shown.
const CHAIN_STEP: Ticks = Ticks(5);

/// Whether the party's tile is to be looked at (again). As in the original, that stays so until
/// the party is on a tile with an event.
#[derive(Resource, Default)]
pub(crate) struct ScanWanted(pub(crate) bool);

/// Paints the play screen afresh, and asks for a [`scan`] of the party's tile.
pub fn arrive(world: &mut World) {
    settle(world);
    world.insert_resource(ScanWanted(true));
}

/// Paints the play screen afresh, with no script to follow.
pub fn settle(world: &mut World) {
    world.play_screen(|screen| screen.paint_all());
    world.insert_resource(ExitFlags::empty());
    world.insert_resource(CleanupDue(false));
    world.insert_resource(ScanWanted(look(world).is_none()));
}

enum Found {
    Script(Arc<Program>, ScriptStarted),
    /// The tile is flagged, but has no trigger at all.
    Ambush,
    /// The tile is flagged, but not for this facing.
    Nothing,
}

/// Whether scanning the party's tile again would at most show something, and change nothing.
pub fn scan_is_harmless(world: &World) -> bool {
    const SHOWING: [Op; 9] = [
        Op::LINE,
        Op::BLOCK,
        Op::TALL_BLOCK,
        Op::LABEL,
        Op::POPUP,
        Op::SIGNPOST,
        Op::SIGN,
        Op::STOP,
        Op::END,
    ];
    match look(world) {
        Some(Found::Script(program, started)) => {
            let mut script = program
                .scripts
                .get(usize::from(started.script))
                .into_iter()
                .flatten();
            script.all(|instruction| SHOWING.contains(&instruction.op))
        }
        Some(Found::Ambush) => false,
        Some(Found::Nothing) | None => true,
    }
}

fn look_if_wanted(world: &mut World) -> Option<Found> {
    let found = world.resource::<ScanWanted>().0.then(|| look(world))??;
    world.insert_resource(ScanWanted(false));
    Some(found)
}

fn look(world: &World) -> Option<Found> {
    let game = world.resource::<Game>();
    let (place, record) = (game.place(), game.map_record(world.resource::<Campaign>())?);
    if !game.changed_map(&record.map).has_event(place.tile) {
        return None;
    }
    let triggers = || {
        record
            .program
            .triggers
            .iter()
            .filter(|trigger| trigger.tile == place.tile)
    };
    Some(
        match triggers().find(|trigger| trigger.facings.has(game.facing)) {
            Some(trigger) => Found::Script(
                record.program.clone(),
                ScriptStarted {
                    record: place.map.0,
                    script: trigger.script,
                },
            ),
            // In the original, the end of the trigger table passes for a trigger on (0, 0).
            None if triggers().next().is_none() && place.tile != Tile::default() => Found::Ambush,
            None => Found::Nothing,
        },
    )
}

/// If a scan was asked for, runs the tile's script; and so on, for as long as that asks again.
pub async fn scan(scene: &Scene) {
    let mut in_chain = false;
    while let Some(found) = scene.with(look_if_wanted) {
        if std::mem::replace(&mut in_chain, true) {
            scene.linger(CHAIN_STEP).await;
        }
        let place = scene.with(|world| {
            world.insert_resource(ExitFlags::empty());
            let mut game = world.resource_mut::<Game>();
            game.registers.chosen = None;
            game.place()
        });
        match found {
            Found::Script(program, started) => interpreter::run(scene, program, started).await,
            Found::Ambush => {
                scene.with(|world| world.resource_mut::<Game>().world.surprise = 0);
                fight(scene, Encounter::default()).await;
                scene.with(|world| match world.resource_mut::<Game>() {
                    mut game if game.place() == place => game.clear_event(),
                    _ => world.insert_resource(ScanWanted(true)),
                });
            }
            Found::Nothing => {}
        }
    }
}
