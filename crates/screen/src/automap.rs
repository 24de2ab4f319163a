//! Maps from above: with a campaign's map sheet, or sketched in the colours of its scenery.

mod colours;
mod sketch;

use std::array::from_fn;

use middlegate_formats::{Area, Facing, Frame, Map, Palette, Pen, Side, Tile, TileSet};

use crate::view::SheetRole;
use crate::{Rect, SheetSet, Surface, pens};
use sketch::Sketch;

/// How many frames a map sheet has.
pub const SHEET_FRAMES: usize = 36;
/// The width and height of each.
pub const SHEET_TILE: (u8, u8) = (14, 11);

/// The frame of an indoor tile, by what is on its north, east and south: nothing, wall or door.
const ROOMS: [[[u8; 3]; 3]; 3] = [
    [[0, 5, 6], [3, 11, 13], [4, 12, 14]],
    [[1, 15, 17], [7, 19, 22], [9, 21, 25]],
    [[2, 16, 18], [8, 20, 24], [10, 23, 26]],
];
/// A west side is drawn on the tile beyond it, unless that one is shown too.
const WEST_SIDES: [Option<u8>; 3] = [None, Some(27), Some(28)];
/// The party's arrow, in the order of [`Facing::ALL`].
const ARROWS: [u8; 4] = [32, 34, 33, 35];
/// The sketched arrow, pointing north: `#` is its body and `o` its outline.
const ARROW: [&[u8; 8]; 8] = [
    b"   oo   ",
    b"  o##o  ",
    b" o####o ",
    b"o######o",
    b"ooo##ooo",
    b"  o##o  ",
    b"  o##o  ",
    b"  oooo  ",
];

/// Nothing, a wall or a door. Only looks count, so a secret door is a wall.
fn side_kind(map: &Map, tile: Tile, facing: Facing) -> usize {
    match map.side(tile, facing) {
        Side::Open => 0,
        Side::Wall | Side::Torch => 1,
        Side::Door => 2,
    }
}

fn frame(area: &Area, tile: Tile) -> u8 {
    if area.outdoors {
        return area.map.terrain(tile);
    }
    let side = |facing| side_kind(area.map, tile, facing);
    ROOMS[side(Facing::North)][side(Facing::East)][side(Facing::South)]
}

/// The map sheet's frame for each tile, as `[y][x]`.
pub fn frames(area: &Area) -> [[u8; 16]; 16] {
    from_fn(|y| from_fn(|x| frame(area, Tile::from_byte((16 * y + x) as u8))))
}

/// Where a map's tiles go on a surface. North is up.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The pixel at the map's north-west corner.
    pub corner: (i32, i32),
    /// A tile's width and height.
    pub tile: (u8, u8),
    /// Nothing is drawn outside this.
    pub bounds: Rect,
}

impl Grid {
    /// The pixels of a tile.
    pub fn area_of(&self, tile: Tile) -> Rect {
        let (width, height) = (i32::from(self.tile.0), i32::from(self.tile.1));
        Rect::new(
            self.corner.0 + width * i32::from(tile.x()),
            self.corner.1 + height * i32::from(Tile::PER_SIDE - 1 - tile.y()),
            width,
            height,
        )
    }

    /// The tiles that lie at least partly within the bounds.
    fn in_sight(&self) -> TileSet {
        let bounds = self.bounds;
        let (mut rows, mut columns) = ([false; 16], 0);
        // Each tile of the diagonal speaks for its row and its column.
        for tile in (0..Tile::PER_SIDE).filter_map(|n| Tile::new(n, n)) {
            let area = self.area_of(tile);
            rows[usize::from(tile.y())] = area.bottom() > bounds.y && area.y < bounds.bottom();
            columns |= u16::from(area.right() > bounds.x && area.x < bounds.right()) << tile.x();
        }
        TileSet(rows.map(|is_seen| if is_seen { columns } else { 0 }))
    }

    fn blit(&self, surface: &mut Surface, frame: &Frame, area: Rect) {
        if let Some(bounds) = area.clip(self.bounds) {
            surface.blit_within(frame, area.x, area.y, bounds);
        }
    }

    fn fill(&self, surface: &mut Surface, area: Rect, pen: Pen) {
        if let Some(area) = area.clip(self.bounds) {
            surface.fill(area, pen);
        }
    }

    /// Draws a line around a tile.
    pub fn paint_outline(&self, surface: &mut Surface, tile: Tile) {
        let area = self.area_of(tile);
        let (row, column) = (Rect { height: 1, ..area }, Rect { width: 1, ..area });
        let (x, y) = (area.right() - 1, area.bottom() - 1);
        for edge in [row, column, Rect { y, ..row }, Rect { x, ..column }] {
            self.fill(surface, edge, pens::SIGNPOST);
        }
    }

    /// Marks a tile that has a note.
    pub fn paint_note(&self, surface: &mut Surface, tile: Tile) {
        let Rect { x, y, height, .. } = self.area_of(tile);
        let (inset, side) = (height / 10, height / 3 + 1);
        let border = Rect::new(x + inset, y + inset, side + 2, side + 2);
        self.fill(surface, border, pens::PAPER);
        let mark = Rect::new(border.x + 1, border.y + 1, side, side);
        self.fill(surface, mark, pens::SIGNPOST);
    }
}

/// One map, ready to be painted.
#[derive(Clone, Copy, Debug)]
pub struct Chart<'a> {
    /// The map.
    pub area: Area<'a>,
    /// Its scenery.
    pub sheets: &'a SheetSet,
    /// The colours now on screen.
    pub palette: &'a Palette,
    /// Where it goes.
    pub grid: Grid,
}

impl Chart<'_> {
    /// The map sheet's frames, if there is one and the grid is of their size.
    fn sheet(&self) -> Option<&[Frame; SHEET_FRAMES]> {
        let sheet = self.sheets.get(SheetRole::Automap)?;
        (sheet.frames.first_chunk()).filter(|_| self.grid.tile == SHEET_TILE)
    }

    /// Paints these tiles, and leaves the others as they are.
    pub fn paint(&self, surface: &mut Surface, shown: TileSet) {
        let (grid, map) = (&self.grid, self.area.map);
        let in_sight = grid.in_sight();
        let shown = TileSet(from_fn(|row| shown.0[row] & in_sight.0[row]));
        let tiles = Tile::all().filter(|&tile| shown.contains(tile));
        let tiles = Vec::from_iter(tiles.map(|tile| (tile, grid.area_of(tile))));
        let Some(sheet) = self.sheet() else {
            let mut sketch = None;
            for (tile, area) in tiles {
                let sketch = sketch.get_or_insert_with(|| Sketch::new(self));
                grid.blit(surface, sketch.tile(&self.area, tile), area);
            }
            return;
        };
        for &(tile, area) in tiles.iter().filter(|_| !self.area.outdoors) {
            if let Some(side) = WEST_SIDES[side_kind(map, tile, Facing::West)] {
                let x = area.x - area.width;
                grid.blit(surface, &sheet[usize::from(side)], Rect { x, ..area });
            }
        }
        for (tile, area) in tiles {
            grid.blit(surface, &sheet[usize::from(frame(&self.area, tile))], area);
        }
    }

    /// Paints the party's arrow.
    pub fn paint_party(&self, surface: &mut Surface, tile: Tile, facing: Facing) {
        let area = self.grid.area_of(tile);
        if let Some(sheet) = self.sheet() {
            let arrow = &sheet[usize::from(ARROWS[facing as usize])];
            // The sheet's thin arrow would be lost on snow.
            let plate = Rect::new(area.x + 2, area.y + 1, area.width - 5, area.height - 2);
            self.grid.fill(surface, plate, pens::FRAME);
            return self.grid.blit(surface, arrow, area);
        }
        let side = ARROW.len() as i32;
        let left = area.x + (area.width - side) / 2;
        let top = area.y + (area.height - side) / 2;
        let last = side - 1;
        for (down, row) in (0..).zip(ARROW) {
            for (across, &pixel) in (0..).zip(row).filter(|(_, pixel)| **pixel != b' ') {
                let (x, y) = match facing {
                    Facing::North => (across, down),
                    Facing::East => (last - down, across),
                    Facing::South => (across, last - down),
                    Facing::West => (down, across),
                };
                let pen = [pens::PAPER, pens::TEXT][usize::from(pixel == b'#')];
                (self.grid).fill(surface, Rect::new(left + x, top + y, 1, 1), pen);
            }
        }
    }
}
