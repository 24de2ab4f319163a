//! The first-person view, as a list of frames to draw.
//!
//! The party sees four rows of three tiles: its own row is depth 0. `docs/pictures.md` says
//! what each frame of each sheet shows.

mod indoors;
mod outdoors;
#[cfg(test)]
mod tests;

use middlegate_formats::{Area, Facing, Tile};

/// How many rows of tiles are in sight.
const DEPTHS: usize = 4;

/// The job that a sheet does in the view. The campaign says which file does it on each map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SheetRole {
    /// The lower half of the backdrop.
    Floor,
    /// The upper half of the backdrop: frame 0 is the open sky, frame 1 a ceiling.
    Sky,
    /// Walls and doors.
    Walls,
    /// Torches. The two frames after each one listed are its other phases.
    Torches,
    /// What stands on an outdoor tile: 0 mountain, 1 woods, 2 forest.
    Feature(u8),
    /// What lies flat on an outdoor tile, such as water.
    Ground,
    /// The tiles of the map screen.
    Automap,
}

/// One frame to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blit {
    /// The sheet that holds the frame.
    pub sheet: SheetRole,
    /// The frame's number.
    pub frame: u8,
    /// The screen column of the frame's left edge.
    pub x: i16,
    /// The screen row of the frame's top edge.
    pub y: i16,
}

/// A frame's number, and its x and y.
type Slot = (u8, i16, i16);

impl SheetRole {
    const fn at(self, (frame, x, y): Slot) -> Blit {
        Blit {
            sheet: self,
            frame,
            x,
            y,
        }
    }
}

/// What the party sees by day with enough light, in drawing order: floor, sky, scenery, and
/// last the torches in their first phase.
pub fn draw_list(area: &Area, tile: Tile, facing: Facing) -> Vec<Blit> {
    let roofed = !area.outdoors && area.attributes.roofed(tile);
    // Room for the busiest view, so that the list never grows.
    let mut list = Vec::with_capacity(32);
    list.push(SheetRole::Floor.at((0, 8, 68)));
    list.push(SheetRole::Sky.at((roofed.into(), 8, 8)));
    if area.outdoors {
        outdoors::draw(area, tile, facing, &mut list);
    } else {
        indoors::draw(area, tile, facing, &mut list);
    }
    list
}

/// The screen positions of the stars that replace the open sky at night.
pub const fn stars(facing: Facing) -> &'static [(i16, i16)] {
    #[rustfmt::skip]
    const STARS: [[(i16, i16); 7]; 4] = [
        [(32, 30), (80, 53), (112, 11), (112, 12), (120, 23), (136, 54), (176, 56)],
        [(32, 37), (48, 18), (64, 25), (88, 45), (120, 23), (136, 54), (176, 56)],
        [(24, 55), (40, 22), (80, 50), (112, 10), (128, 37), (144, 18), (160, 25)],
        [(24, 23), (40, 54), (80, 56), (104, 20), (120, 55), (136, 22), (176, 50)],
    ];
    &STARS[facing as usize]
}
