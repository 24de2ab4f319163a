//! The map screen, the player's notes, and the side panel's minimap.

mod minimap;
mod name;
mod notes;
mod screen;

pub use minimap::paint_minimap;
pub use name::map_name;
pub(crate) use screen::glance_at_map;
pub use screen::map;

use middlegate_formats::MapId;
use middlegate_rules::Game;
use middlegate_screen::Surface;
use middlegate_screen::automap::Grid;

/// Marks the tiles of a map that have notes.
fn paint_notes(surface: &mut Surface, grid: &Grid, game: &Game, map: MapId) {
    for (tile, _) in game.notes_on(map) {
        grid.paint_note(surface, tile);
    }
}
