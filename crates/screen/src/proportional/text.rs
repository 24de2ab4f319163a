//! A line of text that is built in pieces and kept in a font's tiles.

use std::ops::Range;

use super::font::{TILES_PER_COLUMN, Tile, pixel_width, tiles_per_buffer};
use super::{ColourId, Font, Glyph, Shade, TILE_SIZE};

/// A line 16 pixels high, made by a [`Font`]. Pass its methods that same font: with another, they
/// reach the wrong tiles or none. Whatever falls outside the line is clipped.
#[derive(Debug)]
pub struct Text {
    /// Where the next string goes, in pixels from the left.
    pub cursor: i32,
    /// The colour of the next string.
    pub colour: ColourId,
    first_tile: usize,
    tile_width: u8,
    double_buffered: bool,
    buffer: usize,
}

impl Text {
    pub(super) fn new(first_tile: usize, tile_width: u8, double_buffered: bool) -> Self {
        Self {
            cursor: 0,
            colour: ColourId::default(),
            first_tile,
            tile_width,
            double_buffered,
            buffer: 0,
        }
    }

    /// The width in tiles.
    pub fn tile_width(&self) -> u8 {
        self.tile_width
    }

    /// The buffer that is written now and drawn next: 0 or, with two buffers, 1.
    pub fn buffer(&self) -> usize {
        self.buffer
    }

    /// Wipes the current buffer, and resets the cursor and the colour.
    pub fn clear(&mut self, font: &mut Font) {
        font.tiles
            .get_mut(self.tiles())
            .unwrap_or_default()
            .fill(Tile::default());
        self.set_parameters(0, ColourId::default());
    }

    /// Moves the cursor by `pixels`.
    pub fn advance(&mut self, pixels: i32) {
        self.cursor = self.cursor.saturating_add(pixels);
    }

    /// Sets the cursor and the colour.
    pub fn set_parameters(&mut self, cursor: i32, colour: ColourId) {
        self.cursor = cursor;
        self.colour = colour;
    }

    /// Writes `string` at the cursor, and moves the cursor past it.
    pub fn append(&mut self, font: &mut Font, string: &str) {
        let tiles = font.tiles.get_mut(self.tiles()).unwrap_or_default();
        let width = font.sets[font.kind].rasterise(string, |x, y, shade| {
            let Some((tile, row, column)) = locate(self.cursor.saturating_add(x), y) else {
                return;
            };
            let Some(tile) = tiles.get_mut(tile) else {
                return;
            };
            let pixel = &mut tile[row][column];
            // An outline must not eat into the ink of the string before.
            if shade > Shade::Edge || pixel.1 <= Shade::Edge {
                *pixel = (self.colour, shade);
            }
        });
        self.advance(width);
    }

    /// Appends `number` in decimal.
    pub fn append_number(&mut self, font: &mut Font, number: impl Into<i64>) {
        self.append(font, &number.into().to_string());
    }

    /// Appends `number` in decimal, or `--` for 0xFF, which stands for no value.
    pub fn append_number_or_dashes(&mut self, font: &mut Font, number: impl Into<i64>) {
        match number.into() {
            0xFF => self.append(font, "--"),
            number => self.append_number(font, number),
        }
    }

    /// Sets the cursor and the colour, then appends `string`.
    pub fn insert(&mut self, font: &mut Font, cursor: i32, colour: ColourId, string: &str) {
        self.set_parameters(cursor, colour);
        self.append(font, string);
    }

    /// Sets the cursor and the colour, then appends `number`, or `--` for 0xFF.
    pub fn insert_number_or_dashes(
        &mut self,
        font: &mut Font,
        cursor: i32,
        colour: ColourId,
        number: impl Into<i64>,
    ) {
        self.set_parameters(cursor, colour);
        self.append_number_or_dashes(font, number);
    }

    /// Gives `plot` the visible pixels of the current buffer, with the top left corner at
    /// `(left, top)`. A text with two buffers then changes to the other.
    pub fn draw(
        &mut self,
        font: &Font,
        (left, top): (i32, i32),
        mut plot: impl FnMut(i32, i32, [u8; 4]),
    ) {
        let tiles = font.tiles.get(self.tiles()).unwrap_or_default();
        for (x, y) in self.area() {
            let pixel =
                locate(x, y).and_then(|(tile, row, column)| Some(tiles.get(tile)?[row][column]));
            if let Some((colour, shade)) = pixel.filter(|pixel| pixel.1 != Shade::Clear) {
                plot(
                    left.saturating_add(x),
                    top.saturating_add(y),
                    font.palette[colour].colour(shade),
                );
            }
        }
        if self.double_buffered {
            self.buffer ^= 1;
        }
    }

    /// Gives `plot` a transparent pixel for the whole rectangle that [`Self::draw`] would use.
    pub fn draw_blank(&self, (left, top): (i32, i32), mut plot: impl FnMut(i32, i32, [u8; 4])) {
        for (x, y) in self.area() {
            plot(left.saturating_add(x), top.saturating_add(y), [0; 4]);
        }
    }

    /// [`Self::insert`], then [`Self::draw`].
    pub fn draw_inline(
        &mut self,
        font: &mut Font,
        cursor: i32,
        colour: ColourId,
        string: &str,
        at: (i32, i32),
        plot: impl FnMut(i32, i32, [u8; 4]),
    ) {
        self.insert(font, cursor, colour, string);
        self.draw(font, at, plot);
    }

    /// The current buffer's tiles in the font.
    fn tiles(&self) -> Range<usize> {
        let count = tiles_per_buffer(self.tile_width);
        let first = self.first_tile + self.buffer * count;
        first..first + count
    }

    fn area(&self) -> impl Iterator<Item = (i32, i32)> {
        let width = pixel_width(self.tile_width);
        (0..Glyph::SIZE as i32).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }
}

/// The tile of a buffer, and the row and column in it, that hold a pixel. Tiles run column by
/// column, so a pixel beyond the right end is in a tile beyond the buffer.
fn locate(x: i32, y: i32) -> Option<(usize, usize, usize)> {
    const SIZE: usize = TILE_SIZE as usize;
    let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
    Some((x / SIZE * TILES_PER_COLUMN + y / SIZE, y % SIZE, x % SIZE))
}
