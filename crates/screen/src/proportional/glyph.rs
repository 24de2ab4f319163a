//! The picture of one character.

/// What a glyph's pixel holds. Where glyphs overlap, the greater shade shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shade {
    /// Nothing: the background shows.
    #[default]
    Clear,
    /// The dark outline or shadow.
    Edge,
    /// Dimmer ink, for shading and for smoothing curves.
    Soft,
    /// Full ink.
    Full,
}

/// A 16×16 picture at two bits a pixel, and how far it moves the cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Glyph {
    width: u8,
    /// The leftmost pixel is in the lowest bits.
    rows: [u32; Self::SIZE],
}

impl Glyph {
    /// The side of a glyph's picture, in pixels.
    pub const SIZE: usize = 16;

    /// A glyph that moves the cursor by `width`, with the picture that `shade_at(x, y)` gives.
    pub fn new(width: u8, mut shade_at: impl FnMut(usize, usize) -> Shade) -> Self {
        let rows = std::array::from_fn(|y| {
            (0..Self::SIZE).fold(0, |row, x| row | (shade_at(x, y) as u32) << (2 * x))
        });
        Self { width, rows }
    }

    /// How far the glyph moves the cursor. Its picture may reach further.
    pub fn width(&self) -> u8 {
        self.width
    }

    /// The pixels that are not clear, as `(x, y, shade)`.
    pub fn pixels(&self) -> impl Iterator<Item = (usize, usize, Shade)> {
        self.rows.into_iter().enumerate().flat_map(|(y, mut row)| {
            std::iter::from_fn(move || {
                let x = (row != 0).then_some(row.trailing_zeros() / 2)?;
                let shade = match (row >> (2 * x)) & 3 {
                    1 => Shade::Edge,
                    2 => Shade::Soft,
                    _ => Shade::Full,
                };
                row &= !(3 << (2 * x));
                Some((x as usize, y, shade))
            })
        })
    }

    /// The same picture with another width.
    pub(super) fn with_width(self, width: u8) -> Self {
        Self { width, ..self }
    }
}
