//! Rectangles, in pixels and in text cells.

/// The side of a text cell, in pixels.
pub const CELL: i32 = 8;
/// Columns of text on the screen.
pub const COLUMNS: u8 = 40;
/// Rows of text on the screen.
pub const ROWS: u8 = 24;

/// A rectangle of pixels. It may lie partly or wholly off the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// Pixels across.
    pub width: i32,
    /// Pixels down.
    pub height: i32,
}

impl Rect {
    /// The rectangle with this top left corner and size.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// The first column to the right of it.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row below it.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// Whether the pixel is inside.
    pub const fn contains(self, x: i32, y: i32) -> bool {
        self.x <= x && x < self.right() && self.y <= y && y < self.bottom()
    }

    /// The part that is also inside `other`, if any.
    pub fn clip(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (
            self.right().min(other.right()),
            self.bottom().min(other.bottom()),
        );
        (x < right && y < bottom).then(|| Self::new(x, y, right - x, bottom - y))
    }

    /// The smallest rectangle around both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (
            self.right().max(other.right()),
            self.bottom().max(other.bottom()),
        );
        Self::new(x, y, right.saturating_sub(x), bottom.saturating_sub(y))
    }
}

/// A rectangle of text cells, corners included. It is never empty, and always on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellRect {
    left: u8,
    top: u8,
    right: u8,
    bottom: u8,
}

impl CellRect {
    /// The whole screen.
    pub const SCREEN: Self = Self::new(0, 0, COLUMNS - 1, ROWS - 1);

    /// The cells between two opposite corners, given in either order and clamped to the screen.
    pub const fn new(column1: u8, row1: u8, column2: u8, row2: u8) -> Self {
        const fn span(a: u8, b: u8, count: u8) -> (u8, u8) {
            let a = if a < count { a } else { count - 1 };
            let b = if b < count { b } else { count - 1 };
            if a <= b { (a, b) } else { (b, a) }
        }
        let (left, right) = span(column1, column2, COLUMNS);
        let (top, bottom) = span(row1, row2, ROWS);
        Self {
            left,
            top,
            right,
            bottom,
        }
    }

    /// The first column.
    pub const fn left(self) -> u8 {
        self.left
    }

    /// The first row.
    pub const fn top(self) -> u8 {
        self.top
    }

    /// The last column.
    pub const fn right(self) -> u8 {
        self.right
    }

    /// The last row.
    pub const fn bottom(self) -> u8 {
        self.bottom
    }

    /// How many columns it has.
    pub const fn columns(self) -> u8 {
        self.right - self.left + 1
    }

    /// How many rows it has.
    pub const fn rows(self) -> u8 {
        self.bottom - self.top + 1
    }

    /// The same area in the 320×200 picture, which the cells begin a little way down.
    pub const fn in_picture(self) -> Rect {
        let pixels = self.pixels();
        Rect {
            y: pixels.y + crate::BUFFER_TOP,
            ..pixels
        }
    }

    /// The same area in pixels.
    pub const fn pixels(self) -> Rect {
        Rect::new(
            self.left as i32 * CELL,
            self.top as i32 * CELL,
            self.columns() as i32 * CELL,
            self.rows() as i32 * CELL,
        )
    }
}
