//! Finding the way across one map.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use middlegate_content::Campaign;
use middlegate_content::rulebook::special::Scene;
use middlegate_formats::{Facing, Tile};
use middlegate_rules::Game;
use middlegate_rules::movement::{Abilities, Obstacle, step};
use middlegate_script::{Instruction, Op, Program};

use crate::keys::{FORWARD, LEFT, RIGHT};
use crate::route::Destination;

/// How many keys a way may be longer to keep clear of a script that does more than talk, or of a lock.
const DETOUR: u32 = 30;
/// The same for a script that carries the party off without asking.
const LONG_DETOUR: u32 = 1000;

/// The first thing to do on a way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Move {
    /// A step or turn with more to come.
    Press(char),
    /// The step or turn that ends the way.
    Arrive(char),
    /// Picking the lock ahead.
    Unlock,
}

/// What it is worth to avoid standing on a tile that has an event, facing this way.
fn nuisance(campaign: &Campaign, program: &Program, tile: Tile, facing: Facing) -> u32 {
    let mut triggers = program.triggers.iter();
    let trigger = triggers.find(|trigger| trigger.tile == tile && trigger.facings.has(facing));
    let script = trigger.and_then(|trigger| program.scripts.get(usize::from(trigger.script)));
    // Treasure that is handed over is no reason to go round.
    let is_gift = |step: &Instruction| {
        let scene = campaign
            .rules
            .special
            .selectors
            .get(&(step.args::<1>()[0] as u16));
        step.op == Op::SERVICE && scene == Some(&Scene::Search)
    };
    let has = |op: Op| (script.into_iter().flatten()).any(|step| step.op == op && !is_gift(step));
    let asks = has(Op::YES_NO) || has(Op::YES_NO_ANIMATED);
    let acts = [Op::SERVICE, Op::FIGHT, Op::RANDOM_FIGHT, Op::DAMAGE]
        .into_iter()
        .any(has);
    match (has(Op::TELEPORT), asks) {
        (true, false) => LONG_DETOUR,
        _ if asks || acts => DETOUR,
        _ => 0,
    }
}

/// The first move of the best way to a tile of the party's map. There is always a move, so that
/// the tile's script runs even if the party is there already.
pub(crate) fn first_move(
    game: &Game,
    campaign: &Campaign,
    to: &Destination,
    abilities: Abilities,
) -> Option<Move> {
    let start = game.place();
    let record = campaign.maps.get(&start.map)?;
    let map = game.changed_map(&record.map);
    let area = campaign.area(start.map, &map)?;
    let is_end = |tile, facing| tile == to.tile && to.facing.is_none_or(|it| it == facing);

    let mut open = BinaryHeap::from([Reverse((0, start.tile, game.facing, None))]);
    let mut seen = BTreeSet::new();
    while let Some(Reverse((cost, tile, facing, first))) = open.pop() {
        if first.is_some() && is_end(tile, facing) {
            return first;
        }
        if !seen.insert((tile, facing)) {
            continue;
        }
        let (ahead, is_locked) = match step(&area, tile, facing, abilities) {
            Ok(place) => ((place.map == start.map).then_some(place.tile), false),
            Err(Obstacle::Locked) => (tile.step(facing), true),
            Err(_) => (None, false),
        };
        let turns = [(LEFT, tile, facing.left()), (RIGHT, tile, facing.right())];
        let forward = ahead.map(|ahead| (FORWARD, ahead, facing));
        for (key, tile, facing) in forward.into_iter().chain(turns) {
            let (this, toll) = match key {
                FORWARD if is_locked => (Move::Unlock, DETOUR),
                _ if is_end(tile, facing) => (Move::Arrive(key), 0),
                _ if map.has_event(tile) => (
                    Move::Press(key),
                    nuisance(campaign, &record.program, tile, facing),
                ),
                _ => (Move::Press(key), 0),
            };
            open.push(Reverse((
                cost + 1 + toll,
                tile,
                facing,
                first.or(Some(this)),
            )));
        }
    }
    None
}
