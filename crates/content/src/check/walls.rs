//! Walls that differ from their two sides, without saying that they mean to.

use middlegate_formats::{Facing, Map, Side, Tile};

use crate::merge::{Log, Merged, Topic, describe_map};
use crate::{Role, Severity};

const ONE_SIDED: Topic = Topic(Severity::Warning, "one-sided walls");

pub(super) fn check(merged: &Merged, log: &mut Log) {
    for (id, tiles) in &merged.maps.tiles {
        // A packed campaign has lost the marks that say which walls are meant.
        let is_indoors = merged
            .campaign
            .maps
            .get(id)
            .is_some_and(|record| !record.outdoors);
        if !is_indoors || tiles.source.is_none() && tiles.role != Role::Mod {
            continue;
        }
        let own = merged
            .maps
            .own_tiles
            .get(id)
            .filter(|_| tiles.role == Role::Mod);
        let edges = Tile::all().flat_map(|tile| [(tile, Facing::North), (tile, Facing::East)]);
        for (tile, facing) in edges {
            let Some(beyond) = tile.step(facing) else {
                continue;
            };
            let is_odd = |map| is_one_sided(map, tile, beyond, facing);
            if !is_odd(&tiles.map) || own.is_some_and(|own| is_odd(&own.map)) {
                continue;
            }
            let cause = format!("the wall between {tile} and {beyond} is one-sided");
            let Some(source) = &tiles.source else {
                let map = describe_map(id.0, &merged.campaign.names);
                log.remark(ONE_SIDED, tiles.file, || {
                    tiles.file.fault(format!("{map}: {cause}"))
                });
                continue;
            };
            // Otherwise it was drawn with an arrow, or marked.
            let sides = [(tile, facing), (beyond, facing.opposite())];
            let touches = |&&(at, way, _): &&_| sides.contains(&(at, way));
            if let Some(&(_, _, line)) = source.retouched.iter().find(touches) {
                log.remark(ONE_SIDED, tiles.file, || {
                    (tiles.file.fault_on(line, cause))
                        .help("if that is meant, end this line with `one_way`")
                });
            }
        }
    }
}

/// A door that is locked from one side, or a torch on one side, is nothing odd.
fn is_one_sided(map: &Map, tile: Tile, beyond: Tile, facing: Facing) -> bool {
    let looks = [map.side(tile, facing), map.side(beyond, facing.opposite())];
    let stops = [
        map.obstructed(tile, facing),
        map.obstructed(beyond, facing.opposite()),
    ];
    (looks[0] == Side::Open) != (looks[1] == Side::Open)
        || stops[0] != stops[1] && looks != [Side::Door; 2]
}
