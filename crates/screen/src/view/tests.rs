use middlegate_formats::Facing::{East, North, West};
use middlegate_formats::{Attributes, Map, MapId, Side, TileSet};

use super::SheetRole::{Feature, Floor, Ground, Sky, Torches, Walls};
use super::*;

const PARTY: Tile = Tile::new(8, 8).unwrap();
const MOUNTAIN: u8 = 1;
const FOREST: u8 = 4;
const WATER: u8 = 5;

/// The tile in `lane` (-1 is left) at `depth`, for a party that faces north.
fn tile(lane: i8, depth: u8) -> Tile {
    Tile::new(PARTY.x().wrapping_add_signed(lane), PARTY.y() + depth).unwrap()
}

fn view(map: &Map, attributes: &Attributes, outdoors: bool) -> Vec<Blit> {
    let area = Area {
        id: MapId(0),
        map,
        attributes,
        neighbours: [map; 4],
        outdoors,
        water: false,
    };
    draw_list(&area, PARTY, North)
}

/// The view without its backdrop.
fn scenery(map: &Map, outdoors: bool) -> Vec<(SheetRole, u8, i16, i16)> {
    let list = view(map, &Attributes::default(), outdoors);
    list[2..]
        .iter()
        .map(|blit| (blit.sheet, blit.frame, blit.x, blit.y))
        .collect()
}

fn street(sides: &[(i8, u8, Facing, Side)]) -> Vec<(SheetRole, u8, i16, i16)> {
    let mut map = Map::default();
    for &(lane, depth, facing, side) in sides {
        map.set_side(tile(lane, depth), facing, side);
    }
    scenery(&map, false)
}

fn country(terrain: &[(i8, u8, u8)]) -> Map {
    let mut map = Map::default();
    for &(lane, depth, code) in terrain {
        map.visual[tile(lane, depth).index()] = code;
    }
    map
}

#[test]
fn a_roof_replaces_the_sky_indoors_only() {
    let attributes = Attributes {
        roofs: TileSet::FULL,
        ..Attributes::default()
    };
    let backdrop = |sky| [Floor.at((0, 8, 68)), Sky.at((sky, 8, 8))];
    assert_eq!(view(&Map::default(), &attributes, false), backdrop(1));
    assert_eq!(view(&Map::default(), &attributes, true), backdrop(0));
}

#[test]
fn walls_come_far_to_near_and_then_their_torches() {
    let list = street(&[
        (0, 0, West, Side::Door),
        (0, 1, East, Side::Torch),
        (0, 2, North, Side::Torch),
        (0, 3, North, Side::Wall),
    ]);
    let expected = [
        (Walls, 2, 88, 54),
        (Walls, 9, 160, 22),
        (Walls, 20, 8, 8),
        (Torches, 24, 107, 60),
        (Torches, 12, 166, 55),
    ];
    assert_eq!(list, expected);
}

#[test]
fn a_side_wall_hides_its_flank_and_the_torch_on_the_next() {
    let list = street(&[
        (0, 0, West, Side::Wall),
        (-1, 0, North, Side::Wall),
        (-1, 1, North, Side::Torch),
    ]);
    assert_eq!(list, [(Walls, 14, 8, 40), (Walls, 4, 8, 8)]);
}

#[test]
fn a_gap_beside_the_front_wall_shows_the_next_flank() {
    let list = street(&[(0, 0, North, Side::Wall), (1, 1, North, Side::Door)]);
    assert_eq!(list, [(Walls, 31, 160, 40), (Walls, 0, 32, 22)]);
}

#[test]
fn ground_beside_the_lane_is_a_wedge_or_a_strip() {
    let map = country(&[(1, 0, WATER), (0, 1, WATER), (1, 1, WATER)]);
    let expected = [
        (Ground, 8, 112, 108),
        (Ground, 1, 8, 93),
        (Ground, 17, 160, 93),
    ];
    assert_eq!(scenery(&map, true), expected);
}

#[test]
fn a_feature_ends_the_view_and_its_neighbours_line_up_with_it() {
    let map = country(&[
        (0, 2, MOUNTAIN),
        (0, 3, FOREST),
        (-1, 2, FOREST),
        (1, 2, FOREST),
        (1, 1, MOUNTAIN),
    ]);
    let expected = [
        (Feature(0), 1, 64, 42),
        (Feature(2), 5, 8, 42),
        (Feature(0), 7, 152, 46),
    ];
    assert_eq!(scenery(&map, true), expected);
}

#[test]
fn a_feature_underfoot_shows_on_its_obstructed_sides() {
    let mut map = country(&[(0, 0, FOREST)]);
    assert_eq!(scenery(&map, true), []);
    map.set_obstructed(PARTY, North, true);
    map.set_obstructed(PARTY, East, true);
    assert_eq!(
        scenery(&map, true),
        [(Feature(2), 0, 40, 21), (Feature(2), 6, 176, 36)]
    );
}
