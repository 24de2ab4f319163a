//! Where a step leads, or what stops it.

use middlegate_formats::{Area, Facing, Place, Side, Terrain, Tile};

/// The party's means of crossing rough country.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    /// The party has the Mountaineer skill at least twice.
    pub mountaineers: bool,
    /// The party has the Pathfinder skill at least twice.
    pub pathfinders: bool,
    /// Walk on Water is in effect.
    pub water_walk: bool,
}

/// What stops a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Obstacle {
    /// An invisible wall.
    Barrier,
    /// A locked door.
    Locked,
    /// A wall.
    Solid,
    /// Mountains or dense forest.
    Impassable,
    /// Water.
    Water,
}

/// One step from `tile` towards `direction`, forwards or backwards alike.
pub fn step(
    area: &Area,
    tile: Tile,
    direction: Facing,
    abilities: Abilities,
) -> Result<Place, Obstacle> {
    if area.map.obstructed(tile, direction) {
        if !area.outdoors {
            return Err(match area.map.side(tile, direction) {
                Side::Open => Obstacle::Barrier,
                Side::Door => Obstacle::Locked,
                Side::Wall | Side::Torch => Obstacle::Solid,
            });
        }
        cross_country(area, tile, direction, abilities)?;
    }
    let map = match tile.step(direction) {
        Some(_) => area.id,
        None => area.attributes.neighbour(direction),
    };
    let tile = tile.wrapping_step(direction);
    Ok(Place { map, tile })
}

/// The terrain ahead decides; if that is easy going, the terrain underfoot does.
fn cross_country(
    area: &Area,
    tile: Tile,
    direction: Facing,
    abilities: Abilities,
) -> Result<(), Obstacle> {
    let challenge = |ahead| match area.terrain(tile, direction, ahead, 0) {
        Terrain::Mountain => Some((abilities.mountaineers, Obstacle::Impassable)),
        Terrain::Forest => Some((abilities.pathfinders, Obstacle::Impassable)),
        Terrain::Ground if area.water => Some((abilities.water_walk, Obstacle::Water)),
        Terrain::Ground | Terrain::Woods | Terrain::Open => None,
    };
    match challenge(1).or_else(|| challenge(0)) {
        Some((false, obstacle)) => Err(obstacle),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use middlegate_formats::{Attributes, Map, MapId};

    use super::*;

    const HERE: Tile = Tile::new(4, 4).unwrap();
    const AHEAD: Tile = Tile::new(4, 5).unwrap();
    const NONE: Abilities = Abilities {
        mountaineers: false,
        pathfinders: false,
        water_walk: false,
    };
    const MOUNTAINEERS: Abilities = Abilities {
        mountaineers: true,
        ..NONE
    };
    const PATHFINDERS: Abilities = Abilities {
        pathfinders: true,
        ..NONE
    };
    const WATER_WALK: Abilities = Abilities {
        water_walk: true,
        ..NONE
    };

    fn indoors<'a>(map: &'a Map, attributes: &'a Attributes) -> Area<'a> {
        Area {
            id: MapId(7),
            map,
            attributes,
            neighbours: [map; 4],
            outdoors: false,
            water: false,
        }
    }

    /// What stops an obstructed step between two terrain codes.
    fn trek(from: u8, to: u8, water: bool, abilities: Abilities) -> Option<Obstacle> {
        let (mut map, attributes) = (Map::default(), Attributes::default());
        map.visual[HERE.index()] = from;
        map.visual[AHEAD.index()] = to;
        map.set_obstructed(HERE, Facing::North, true);
        let area = Area {
            outdoors: true,
            water,
            ..indoors(&map, &attributes)
        };
        step(&area, HERE, Facing::North, abilities).err()
    }

    #[test]
    fn indoors_the_obstruction_stops_and_the_side_names_it() {
        for (side, obstacle) in [
            (Side::Open, Obstacle::Barrier),
            (Side::Wall, Obstacle::Solid),
            (Side::Door, Obstacle::Locked),
            (Side::Torch, Obstacle::Solid),
        ] {
            let (mut map, attributes) = (Map::default(), Attributes::default());
            let north = |map: &Map| step(&indoors(map, &attributes), HERE, Facing::North, NONE);
            map.set_side(HERE, Facing::North, side);
            assert_eq!(
                north(&map),
                Ok(Place {
                    map: MapId(7),
                    tile: AHEAD
                })
            );
            map.set_obstructed(HERE, Facing::North, true);
            assert_eq!(north(&map), Err(obstacle));
        }
    }

    #[test]
    fn each_terrain_needs_its_own_ability() {
        for (code, obstacle, needed) in [
            (1, Obstacle::Impassable, MOUNTAINEERS),
            (4, Obstacle::Impassable, PATHFINDERS),
            (28, Obstacle::Water, WATER_WALK),
        ] {
            for abilities in [NONE, MOUNTAINEERS, PATHFINDERS, WATER_WALK] {
                let expected = (abilities != needed).then_some(obstacle);
                assert_eq!(trek(0, code, true, abilities), expected);
                assert_eq!(trek(code, 0, true, abilities), expected);
            }
        }
    }

    #[test]
    fn woods_and_dry_ground_never_stop_the_party() {
        assert_eq!(trek(0, 3, true, NONE), None);
        assert_eq!(trek(0, 5, false, NONE), None);
    }

    #[test]
    fn the_terrain_ahead_overrules_the_terrain_underfoot() {
        assert_eq!(trek(1, 4, true, PATHFINDERS), None);
        assert_eq!(trek(1, 5, true, MOUNTAINEERS), Some(Obstacle::Water));
    }

    #[test]
    fn a_step_off_the_edge_enters_the_neighbour() {
        let map = Map::default();
        let attributes = Attributes {
            neighbours: [1, 2, 3, 4].map(MapId),
            ..Attributes::default()
        };
        let corner = Tile::new(0, 15).unwrap();
        let reached = Facing::ALL.map(|direction| {
            let to = step(&indoors(&map, &attributes), corner, direction, NONE).unwrap();
            (to.map.0, to.tile.x(), to.tile.y())
        });
        assert_eq!(reached, [(1, 0, 0), (7, 1, 15), (7, 0, 14), (4, 15, 15)]);
    }
}
