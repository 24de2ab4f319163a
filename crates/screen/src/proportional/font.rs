//! A font: glyph sets, a palette, and the tiles that hold its texts.

use super::{ColourId, Glyph, GlyphSet, GlyphSets, Palette, SetKind, Shade, Text};

/// The side of a tile, in pixels.
pub const TILE_SIZE: i32 = 8;

/// A line is two tiles high.
pub(super) const TILES_PER_COLUMN: usize = Glyph::SIZE / TILE_SIZE as usize;

/// Tiles keep colour ids, so a change of palette shows in text that is already written.
pub(super) type Tile = [[(ColourId, Shade); TILE_SIZE as usize]; TILE_SIZE as usize];

/// A font has too few tiles left for a new text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the text needs {needed} tiles, but the font has only {free} left")]
pub struct OutOfTiles {
    /// The tiles that were asked for.
    pub needed: usize,
    /// The tiles that the font has left.
    pub free: usize,
}

/// Glyph sets, a palette, and a fixed store of tiles that it hands out to [`Text`]s in order.
#[derive(Clone, Debug)]
pub struct Font {
    /// The glyphs. Replacing them leaves what is already written as it is.
    pub sets: GlyphSets,
    /// The set that strings are written and measured in.
    pub kind: SetKind,
    /// The inks that texts are drawn in.
    pub palette: Palette,
    pub(super) tiles: Vec<Tile>,
    next_tile: usize,
}

impl Default for Font {
    /// The built-in UI glyphs, and tiles for twelve lines of 320 pixels.
    fn default() -> Self {
        Self::new(GlyphSets::built_in(), 960)
    }
}

impl Font {
    /// A font with `tile_count` tiles, set to the UI glyphs and palette.
    pub fn new(sets: GlyphSets, tile_count: u16) -> Self {
        Self {
            sets,
            kind: SetKind::Ui,
            palette: Palette::UI,
            tiles: vec![Tile::default(); tile_count.into()],
            next_tile: 0,
        }
    }

    /// Changes to the glyph set `kind` and to the palette that goes with it.
    pub fn load(&mut self, kind: SetKind) {
        self.kind = kind;
        self.palette = match kind {
            SetKind::Ui => Palette::UI,
            SetKind::Dialogue => Palette::DIALOGUE,
        };
    }

    /// The glyph set in use, which also measures and wraps strings.
    pub fn glyphs(&self) -> &GlyphSet {
        &self.sets[self.kind]
    }

    /// The cursor position that centres `string` in a text `tile_width` tiles wide.
    pub fn centred(&self, tile_width: u8, string: &str) -> i32 {
        self.glyphs().centred(pixel_width(tile_width), string)
    }

    /// How many tiles are left.
    pub fn free_tiles(&self) -> usize {
        self.tiles.len() - self.next_tile
    }

    /// Takes back every tile, without clearing any. Drop the font's texts: new ones will share
    /// their tiles.
    pub fn reset(&mut self) {
        self.next_tile = 0;
    }

    /// A blank text `tile_width` tiles wide. It takes twice that many tiles.
    pub fn text(&mut self, tile_width: u8) -> Result<Text, OutOfTiles> {
        self.blank_text(tile_width, false)
    }

    /// A blank text with two buffers, which swap each time it is drawn.
    pub fn double_buffered_text(&mut self, tile_width: u8) -> Result<Text, OutOfTiles> {
        self.blank_text(tile_width, true)
    }

    /// As [`Self::text`], but the tiles keep whatever was written before a [`Self::reset`].
    pub fn allocate(&mut self, tile_width: u8) -> Result<Text, OutOfTiles> {
        self.take_tiles(tile_width, false)
    }

    /// A blank text for each width: all of them, or none.
    pub fn batch(&mut self, tile_widths: &[u8]) -> Result<Vec<Text>, OutOfTiles> {
        self.check_room(tile_widths.iter().copied().map(tiles_per_buffer).sum())?;
        tile_widths.iter().map(|&width| self.text(width)).collect()
    }

    /// Draws `string` as a text of `tile_width` tiles would show it if it were inserted at
    /// `cursor`, but takes no tiles.
    pub fn draw_inline(
        &self,
        tile_width: u8,
        cursor: i32,
        colour: ColourId,
        string: &str,
        (left, top): (i32, i32),
        mut plot: impl FnMut(i32, i32, [u8; 4]),
    ) {
        self.glyphs()
            .draw(string, (cursor, top), self.palette[colour], |x, y, rgba| {
                if (0..pixel_width(tile_width)).contains(&x) {
                    plot(left.saturating_add(x), y, rgba);
                }
            });
    }

    fn blank_text(&mut self, tile_width: u8, double_buffered: bool) -> Result<Text, OutOfTiles> {
        let first = self.next_tile;
        let text = self.take_tiles(tile_width, double_buffered)?;
        self.tiles[first..self.next_tile].fill(Tile::default());
        Ok(text)
    }

    fn take_tiles(&mut self, tile_width: u8, double_buffered: bool) -> Result<Text, OutOfTiles> {
        let needed = tiles_per_buffer(tile_width) * if double_buffered { 2 } else { 1 };
        self.check_room(needed)?;
        let text = Text::new(self.next_tile, tile_width, double_buffered);
        self.next_tile += needed;
        Ok(text)
    }

    fn check_room(&self, needed: usize) -> Result<(), OutOfTiles> {
        let free = self.free_tiles();
        if needed > free {
            return Err(OutOfTiles { needed, free });
        }
        Ok(())
    }
}

pub(super) fn tiles_per_buffer(tile_width: u8) -> usize {
    usize::from(tile_width) * TILES_PER_COLUMN
}

pub(super) fn pixel_width(tile_width: u8) -> i32 {
    i32::from(tile_width) * TILE_SIZE
}
