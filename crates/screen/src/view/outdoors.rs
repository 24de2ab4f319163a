//! Ground, mountains and trees.

use std::array;

use middlegate_formats::{Area, Facing, Terrain, Tile};

use super::{Blit, DEPTHS, SheetRole, Slot};

/// The top of each depth's band of ground.
const GROUND_Y: [i16; DEPTHS] = [108, 93, 78, 68];
/// Where the strip that continues a band to the right begins.
const RIGHT_STRIP_X: [i16; DEPTHS] = [184, 160, 136, 112];

/// Features by depth. One that surrounds the party looks like one on the next tile.
const AHEAD: [Slot; DEPTHS] = [(0, 40, 21), (0, 40, 21), (1, 64, 42), (2, 88, 50)];
const LEFT: [Slot; DEPTHS] = [(4, 8, 36), (5, 8, 46), (2, 32, 50), (3, 88, 58)];
const RIGHT: [Slot; DEPTHS] = [(6, 176, 36), (7, 152, 46), (2, 136, 50), (3, 120, 58)];

/// The terrain of one lane, by depth.
type Lane = [Terrain; DEPTHS];

pub(super) fn draw(area: &Area, tile: Tile, facing: Facing, list: &mut Vec<Blit>) {
    let [left, centre, right] = lanes_in_sight(area, tile, facing);
    for depth in 0..DEPTHS {
        let ground = [left, centre, right].map(|lane| lane[depth] == Terrain::Ground);
        draw_ground(depth, ground, list);
    }
    let nearest = (0..DEPTHS).find_map(|depth| Some((depth, feature(centre[depth])?)));
    list.extend(nearest.map(|(depth, sheet)| sheet.at(AHEAD[depth])));
    let end = nearest.map(|(depth, _)| depth);
    draw_flank(left, &LEFT, end, list);
    draw_flank(right, &RIGHT, end, list);
}

/// Left, centre and right. A feature that the party stands in shows on its obstructed sides.
fn lanes_in_sight(area: &Area, tile: Tile, facing: Facing) -> [Lane; 3] {
    let [mut left, mut centre, mut right]: [Lane; 3] = [-1, 0, 1]
        .map(|lane| array::from_fn(|depth| area.terrain(tile, facing, depth as u8, lane)));
    let underfoot = centre[0];
    if feature(underfoot).is_some() {
        if area.map.obstructed(tile, facing.left()) {
            left[0] = underfoot;
        }
        if area.map.obstructed(tile, facing.right()) {
            right[0] = underfoot;
        }
        if !area.map.obstructed(tile, facing) {
            centre[0] = Terrain::Open;
        }
    }
    [left, centre, right]
}

const fn feature(terrain: Terrain) -> Option<SheetRole> {
    match terrain {
        Terrain::Mountain => Some(SheetRole::Feature(0)),
        Terrain::Woods => Some(SheetRole::Feature(1)),
        Terrain::Forest => Some(SheetRole::Feature(2)),
        Terrain::Open | Terrain::Ground => None,
    }
}

/// Ground to one side is a strip if it continues the centre's, and a wedge if it ends there.
fn draw_ground(depth: usize, [left, centre, right]: [bool; 3], list: &mut Vec<Blit>) {
    let mut piece = |shown: bool, first_frame: u8, x| {
        if shown {
            list.push(SheetRole::Ground.at((first_frame + depth as u8, x, GROUND_Y[depth])));
        }
    };
    if centre {
        piece(true, 0, 8);
        piece(left, 12, 8);
        piece(right, 16, RIGHT_STRIP_X[depth]);
    } else {
        piece(left, 4, 8);
        piece(right, 8, 112);
    }
}

/// The features of a side lane, from the depth at which one ends the party's lane.
fn draw_flank(lane: Lane, slots: &[Slot; DEPTHS], end: Option<usize>, list: &mut Vec<Blit>) {
    for depth in (0..=end.unwrap_or(DEPTHS - 1)).rev() {
        let Some(sheet) = feature(lane[depth]) else {
            continue;
        };
        if depth == 0 || end != Some(depth) {
            list.push(sheet.at(slots[depth]));
        } else if feature(lane[depth - 1]).is_none() {
            // Level with the feature ahead, it matches that one's size and joins it in a line.
            let ((frame, x, _), (_, _, y)) = (slots[depth - 1], AHEAD[depth]);
            list.push(sheet.at((frame, x, y)));
        }
    }
}
