//! The party's surroundings, as the view and the movement rule see them.

use crate::{Attributes, Facing, Map, MapId, Tile};

/// The map that the party is on, and the maps around it.
#[derive(Clone, Copy, Debug)]
pub struct Area<'a> {
    /// The current map's number.
    pub id: MapId,
    /// The current map, with whatever scripts have changed in it.
    pub map: &'a Map,
    /// The current map's attributes.
    pub attributes: &'a Attributes,
    /// The maps that [`Attributes::neighbours`] names, in the same order.
    pub neighbours: [&'a Map; 4],
    /// Whether tiles hold terrain rather than walls.
    pub outdoors: bool,
    /// Whether [`Terrain::Ground`] is water here, which only water walking crosses.
    pub water: bool,
}

/// What covers an outdoor tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Terrain {
    /// Bare floor: grass, roads and the sites of buildings.
    Open,
    /// The first feature. Mountaineers cross it.
    Mountain,
    /// The second feature. Anyone crosses it.
    Woods,
    /// The third feature. Pathfinders cross it.
    Forest,
    /// The map's ground sheet: water, sand, marsh or snow.
    Ground,
}

impl Terrain {
    /// The meaning of a code of [`Map::terrain`]. Codes of one kind differ on the automap.
    pub const fn from_code(code: u8) -> Self {
        match code {
            1 | 2 => Self::Mountain,
            3 => Self::Woods,
            4 => Self::Forest,
            5..=12 | 28 => Self::Ground,
            _ => Self::Open,
        }
    }
}

impl<'a> Area<'a> {
    /// Whether a party without a light sees nothing on `tile`.
    pub const fn is_dark(&self, tile: Tile) -> bool {
        self.attributes.is_dark() || self.map.is_dark(tile)
    }

    /// The tile that lies `ahead` steps towards `facing` from `from` and `right` steps to the
    /// right of that, and the map that holds it. Past a corner, where no map is known, the
    /// northern or southern neighbour stands in.
    pub fn locate(&self, from: Tile, facing: Facing, ahead: u8, right: i8) -> (&'a Map, Tile) {
        const SIDE: i32 = Tile::PER_SIDE as i32;
        let (dx, dy) = facing.delta();
        let [dx, dy, right] = [dx, dy, right].map(i32::from);
        let x = i32::from(from.x()) + dx * i32::from(ahead) + dy * right;
        let y = i32::from(from.y()) + dy * i32::from(ahead) - dx * right;
        let beyond = |edge: Facing| self.neighbours[edge as usize];
        let map = match (x, y) {
            (_, SIDE..) => beyond(Facing::North),
            (_, ..0) => beyond(Facing::South),
            (SIDE.., _) => beyond(Facing::East),
            (..0, _) => beyond(Facing::West),
            _ => self.map,
        };
        let index = y.rem_euclid(SIDE) * SIDE + x.rem_euclid(SIDE);
        (map, Tile::from_byte(index as u8))
    }

    /// The terrain of the tile that [`Self::locate`] finds.
    pub fn terrain(&self, from: Tile, facing: Facing, ahead: u8, right: i8) -> Terrain {
        let (map, tile) = self.locate(from, facing, ahead, right);
        Terrain::from_code(map.terrain(tile))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tile(x: u8, y: u8) -> Tile {
        Tile::new(x, y).unwrap()
    }

    fn area<'a>(maps: &'a [Map; 5], attributes: &'a Attributes) -> Area<'a> {
        let [map, north, east, south, west] = maps;
        Area {
            id: MapId(0),
            map,
            attributes,
            neighbours: [north, east, south, west],
            outdoors: true,
            water: false,
        }
    }

    #[test]
    fn tiles_past_an_edge_lie_on_the_neighbour() {
        let (maps, attributes) = Default::default();
        let area = area(&maps, &attributes);
        for (from, facing, ahead, right, map, expected) in [
            (tile(5, 5), Facing::East, 3, -1, 0, tile(8, 6)),
            (tile(5, 14), Facing::North, 3, 1, 1, tile(6, 1)),
            (tile(15, 5), Facing::North, 0, 1, 2, tile(0, 5)),
            (tile(5, 0), Facing::South, 1, 1, 3, tile(4, 15)),
            (tile(0, 5), Facing::West, 2, 0, 4, tile(14, 5)),
            // Past a corner.
            (tile(15, 15), Facing::East, 1, -1, 1, tile(0, 0)),
            (tile(0, 0), Facing::West, 1, -1, 3, tile(15, 15)),
        ] {
            let found = area.locate(from, facing, ahead, right);
            assert!(std::ptr::eq(found.0, &maps[map]), "{from} {facing}");
            assert_eq!(found.1, expected);
        }
    }

    #[test]
    fn a_tile_or_a_whole_map_can_be_dark() {
        let (mut maps, mut attributes): ([Map; 5], Attributes) = Default::default();
        maps[0].set_dark(tile(1, 2), true);
        assert!(area(&maps, &attributes).is_dark(tile(1, 2)));
        assert!(!area(&maps, &attributes).is_dark(tile(2, 1)));
        attributes.flags = Attributes::DARK;
        assert!(area(&maps, &attributes).is_dark(tile(2, 1)));
    }
}
