//! The tiles about the party, for the side panel.

use middlegate_content::Campaign;
use middlegate_formats::{Facing, MapId, Place, Tile, TileSet};
use middlegate_rules::Game;
use middlegate_screen::automap::{Chart, Grid};
use middlegate_screen::{Rect, Surface, pens};

use super::paint_notes;

/// A tile's width and height in pixels.
const TILE: u8 = 8;
/// How many tiles Eagle Eye and Wizard Eye see each way.
const EYE_RANGE: i32 = 2;
const MAP_SIDE: i32 = Tile::PER_SIDE as i32;

/// Paints the mapped tiles about the party, its arrow and the notes: 11×11 tiles in 88×88 pixels.
///
/// While Eagle Eye lasts outdoors, or Wizard Eye indoors, the nearest 5×5 show as well.
pub fn paint_minimap(surface: &mut Surface, area: Rect, game: &Game, campaign: &Campaign) {
    surface.fill(area, pens::PAPER);
    let Place { map: id, tile } = game.place();
    let Some(here) = campaign.maps.get(&id) else {
        return;
    };
    let palette = here.sheets.palette().copied().unwrap_or_default();
    let eye = game.eye(here.outdoors);
    let changed = game.changed_map(&here.map);
    for (other, east, north) in maps_about(campaign, game.place()) {
        let record = &campaign.maps[&other];
        let map = if other == id { &changed } else { &record.map };
        let Some(surroundings) = campaign.area(other, map) else {
            continue;
        };
        // Where the party is, counted from this map's south-west tile.
        let x = i32::from(tile.x()) - east * MAP_SIDE;
        let y = i32::from(tile.y()) - north * MAP_SIDE;
        let size = i32::from(TILE);
        let chart = Chart {
            area: surroundings,
            sheets: &record.sheets,
            palette: &palette,
            grid: Grid {
                corner: (
                    area.x + (area.width - size) / 2 - x * size,
                    area.y + (area.height - size) / 2 - (MAP_SIDE - 1 - y) * size,
                ),
                tile: (TILE, TILE),
                bounds: area,
            },
        };
        let mut shown = game.world.automap.tiles(other);
        if eye > 0 {
            reveal(&mut shown, x, y);
        }
        chart.paint(surface, shown);
        paint_notes(surface, &chart.grid, game, other);
        if other == id {
            chart.paint_party(surface, tile, game.facing);
        }
    }
    surface.mark_picture(area);
}

/// Adds the tiles within an eye's range of a point, which may lie off the map.
fn reveal(shown: &mut TileSet, x: i32, y: i32) {
    let near = |middle: i32| (middle - EYE_RANGE..=middle + EYE_RANGE).flat_map(u8::try_from);
    for tile in near(x).flat_map(|x| near(y).flat_map(move |y| Tile::new(x, y))) {
        shown.set(tile, true);
    }
}

/// The party's map and, outdoors, those beyond its nearest corner; and how far east and north each
/// of them lies.
fn maps_about(campaign: &Campaign, place: Place) -> impl Iterator<Item = (MapId, i32, i32)> {
    let beyond = |(from, east, north): (MapId, i32, i32), way: Facing| {
        let record = campaign.maps.get(&from)?;
        let to = record.attributes.neighbours[way as usize];
        let is_open = record.outdoors && campaign.maps.get(&to)?.outdoors;
        let (dx, dy) = way.delta();
        // A map that borders on nothing names itself.
        (is_open && to != from && to != place.map).then_some((
            to,
            east + i32::from(dx),
            north + i32::from(dy),
        ))
    };
    let is_far = |coordinate: u8| usize::from(coordinate >= Tile::PER_SIDE / 2);
    let across = [Facing::West, Facing::East][is_far(place.tile.x())];
    let along = [Facing::South, Facing::North][is_far(place.tile.y())];
    let here = (place.map, 0, 0);
    let beside = beyond(here, across);
    let corner = beside.and_then(|beside| beyond(beside, along));
    [Some(here), beside, beyond(here, along), corner]
        .into_iter()
        .flatten()
}
