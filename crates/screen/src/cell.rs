//! What a surface remembers of the text in each cell.

use middlegate_formats::Pen;

/// The glyph last drawn in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// The character.
    pub character: char,
    /// Its ink.
    pub pen: Pen,
    /// Whether ink and paper are swapped.
    pub inverse: bool,
}

impl Glyph {
    /// The pen that shows in the cell, unless it is a plain space.
    pub fn ink(self) -> Option<Pen> {
        (self.character != ' ' || self.inverse).then_some(self.pen)
    }
}

/// One 8×8 cell of a surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The topmost glyph; `None` where a picture shows.
    pub glyph: Option<Glyph>,
    /// The pixels that text has drawn, top left in the highest bit. Animation stays under them.
    pub(crate) covered: u64,
}

impl Cell {
    pub(crate) const PICTURE: Self = Self {
        glyph: None,
        covered: 0,
    };
    pub(crate) const BLANK: Self = Self {
        glyph: Some(Glyph {
            character: ' ',
            pen: Pen(0),
            inverse: false,
        }),
        covered: u64::MAX,
    };

    /// The cell as one character of a screen dump: `░` stands for a picture.
    pub fn character(self) -> char {
        self.glyph.map_or('░', |glyph| glyph.character)
    }
}
