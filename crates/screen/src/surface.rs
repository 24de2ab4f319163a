//! A 320×192 buffer of pen numbers, and the clipped drawing operations on it.

mod masks;

use std::ops::Range;

use middlegate_formats::{Frame, Pen};

use crate::{CELL, COLUMNS, Cell, CellRect, Glyph, ROWS, Rect, pens};
use masks::{overlay, stencil};

const WIDTH: usize = COLUMNS as usize * CELL as usize;
const HEIGHT: usize = ROWS as usize * CELL as usize;

/// Pixels and the text cells over them. Every operation clips to the surface.
#[derive(Clone)]
pub struct Surface {
    pens: Box<[[u8; WIDTH]; HEIGHT]>,
    cells: Box<[[Cell; COLUMNS as usize]; ROWS as usize]>,
    changed: Option<Rect>,
}

/// A rectangle of a surface, kept to be put back.
#[derive(Clone, Debug)]
pub struct Saved {
    area: Rect,
    pens: Vec<u8>,
    cells: Vec<Cell>,
}

/// The colours of a glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    /// The glyph's own pixels.
    pub pen: Pen,
    /// The rest of the cell; `None` leaves what is there.
    pub paper: Option<Pen>,
    /// Swaps the two.
    pub inverse: bool,
    /// On transparent paper, a pen for a drop shadow.
    pub shadow: Option<Pen>,
}

impl Default for Ink {
    fn default() -> Self {
        Self {
            pen: pens::TEXT,
            paper: Some(pens::PAPER),
            inverse: false,
            shadow: None,
        }
    }
}

impl Default for Surface {
    fn default() -> Self {
        Self {
            pens: Box::new([[0; WIDTH]; HEIGHT]),
            cells: Box::new([[Cell::BLANK; COLUMNS as usize]; ROWS as usize]),
            changed: Some(Self::AREA),
        }
    }
}

/// The pixel columns and rows of a clipped rectangle.
fn spans(area: Rect) -> (Range<usize>, Range<usize>) {
    (
        area.x as usize..area.right() as usize,
        area.y as usize..area.bottom() as usize,
    )
}

/// The columns and rows of the cells that lie wholly in a clipped rectangle.
fn whole_cells(area: Rect) -> (Range<usize>, Range<usize>) {
    let inside = |pixels: Range<usize>| {
        let first = pixels.start.div_ceil(CELL as usize);
        first..(pixels.end / CELL as usize).max(first)
    };
    let (columns, rows) = spans(area);
    (inside(columns), inside(rows))
}

impl Surface {
    /// All of a surface.
    pub const AREA: Rect = Rect::new(0, 0, WIDTH as i32, HEIGHT as i32);

    /// The pen at a pixel, if that is on the surface.
    pub fn pen(&self, x: i32, y: i32) -> Option<Pen> {
        Self::AREA
            .contains(x, y)
            .then(|| Pen(self.pens[y as usize][x as usize]))
    }

    /// The rows of pen numbers.
    pub fn pen_rows(&self) -> &[[u8; WIDTH]; HEIGHT] {
        &self.pens
    }

    /// The rows of text cells.
    pub fn cells(&self) -> &[[Cell; COLUMNS as usize]; ROWS as usize] {
        &self.cells
    }

    /// The text on the surface, a string a row.
    pub fn text(&self) -> Vec<String> {
        self.cells
            .iter()
            .map(|row| row.iter().map(|cell| cell.character()).collect())
            .collect()
    }

    /// The area drawn on since the last call.
    pub fn take_changed(&mut self) -> Option<Rect> {
        self.changed.take()
    }

    /// Clips an area that is about to be drawn on, and notes the change.
    pub(crate) fn touch(&mut self, area: Rect) -> Option<Rect> {
        let area = area.clip(Self::AREA)?;
        self.changed = Some(self.changed.map_or(area, |changed| changed.union(area)));
        Some(area)
    }

    fn set_cells(&mut self, area: Rect, cell: Cell) {
        let (columns, rows) = whole_cells(area);
        for row in &mut self.cells[rows] {
            row[columns.clone()].fill(cell);
        }
    }

    /// Records that an area holds a picture and no text.
    pub fn mark_picture(&mut self, area: Rect) {
        if let Some(area) = area.clip(Self::AREA) {
            self.set_cells(area, Cell::PICTURE);
        }
    }

    /// Fills a rectangle. The cells inside it become spaces.
    pub fn fill(&mut self, area: Rect, pen: Pen) {
        let Some(area) = self.touch(area) else { return };
        let (columns, rows) = spans(area);
        for row in &mut self.pens[rows] {
            row[columns.clone()].fill(pen.0);
        }
        self.set_cells(area, Cell::BLANK);
    }

    /// Sets one pixel.
    pub fn plot(&mut self, x: i32, y: i32, pen: Pen) {
        self.fill(Rect::new(x, y, 1, 1), pen);
    }

    /// Draws a straight line, both ends included.
    pub fn line(&mut self, from: (i16, i16), to: (i16, i16), pen: Pen) {
        let widen = |(x, y): (i16, i16)| (f64::from(x), f64::from(y));
        for (x, y) in line_drawing::Midpoint::new(widen(from), widen(to)) {
            self.plot(x, y, pen);
        }
    }

    /// Draws a picture with its top left corner at a pixel. If masked, its pen 0 is transparent.
    pub fn blit(&mut self, frame: &Frame, x: i32, y: i32) {
        if let Some(area) = self.blit_within(frame, x, y, Self::AREA)
            && !frame.masked
        {
            self.set_cells(area, Cell::PICTURE);
        }
    }

    /// Draws the part of a picture that falls in `bounds`, and leaves the cells' records alone.
    pub(crate) fn blit_within(
        &mut self,
        frame: &Frame,
        x: i32,
        y: i32,
        bounds: Rect,
    ) -> Option<Rect> {
        let whole = Rect::new(x, y, frame.width.into(), frame.height.into());
        let area = self.touch(whole.clip(bounds)?)?;
        let (columns, rows) = spans(area);
        let (left, top) = ((area.x - x) as usize, (area.y - y) as usize);
        let sources = frame.pens.chunks_exact(frame.width.into()).skip(top);
        for (row, source) in self.pens[rows].iter_mut().zip(sources) {
            let (target, source) = (
                &mut row[columns.clone()],
                &source[left..left + columns.len()],
            );
            if frame.masked {
                overlay(target, source);
            } else {
                target.copy_from_slice(source);
            }
        }
        Some(area)
    }

    /// Copies a rectangle, text and all, from the same place on another surface.
    pub fn copy(&mut self, source: &Self, area: Rect) {
        let Some(area) = self.touch(area) else { return };
        let (columns, rows) = spans(area);
        for (row, from) in self.pens[rows.clone()].iter_mut().zip(&source.pens[rows]) {
            row[columns.clone()].copy_from_slice(&from[columns.clone()]);
        }
        let (columns, rows) = whole_cells(area);
        for (row, from) in self.cells[rows.clone()].iter_mut().zip(&source.cells[rows]) {
            row[columns.clone()].copy_from_slice(&from[columns.clone()]);
        }
    }

    /// Copies pixels from another surface, except where text has been drawn on this one.
    pub fn copy_under_text(&mut self, source: &Self, area: CellRect) {
        self.touch(area.pixels());
        for row in area.top()..=area.bottom() {
            for column in area.left()..=area.right() {
                let covered = self.cells[usize::from(row)][usize::from(column)].covered;
                let (x, top) = (usize::from(column) * 8, usize::from(row) * 8);
                for (y, bits) in (top..).zip(covered.to_be_bytes()) {
                    stencil(&mut self.pens[y][x..x + 8], !bits, |n| {
                        source.pens[y][x + n]
                    });
                }
            }
        }
    }

    /// Moves a rectangle's contents up (down, if `pixels` is negative), and fills what that bares.
    pub fn scroll_up(&mut self, area: Rect, pixels: i32, pen: Pen) {
        let Some(area) = area.clip(Self::AREA) else {
            return;
        };
        let pixels = pixels.clamp(-area.height, area.height);
        let kept = Rect {
            y: area.y + pixels.max(0),
            height: area.height - pixels.abs(),
            ..area
        };
        let mut saved = self.save(kept);
        self.fill(area, pen);
        saved.area.y -= pixels;
        if pixels % CELL != 0 {
            saved.cells.clear();
            self.mark_picture(saved.area);
        }
        self.restore(&saved);
    }

    /// Copies cells to another place of the same size.
    pub fn move_cells(&mut self, from: CellRect, to: CellRect) {
        let mut saved = self.save(from.pixels());
        saved.area = to.pixels();
        self.restore(&saved);
    }

    /// Keeps a rectangle for [`restore`](Self::restore).
    pub fn save(&self, area: Rect) -> Saved {
        let area = area.clip(Self::AREA).unwrap_or_default();
        let (columns, rows) = spans(area);
        let pens = self.pens[rows]
            .iter()
            .flat_map(|row| &row[columns.clone()])
            .copied()
            .collect();
        let (columns, rows) = whole_cells(area);
        let cells = self.cells[rows]
            .iter()
            .flat_map(|row| &row[columns.clone()])
            .copied()
            .collect();
        Saved { area, pens, cells }
    }

    /// Puts a saved rectangle back where it was.
    pub fn restore(&mut self, saved: &Saved) {
        let Some(area) = self.touch(saved.area) else {
            return;
        };
        let (columns, rows) = spans(area);
        for (row, pens) in self.pens[rows]
            .iter_mut()
            .zip(saved.pens.chunks(columns.len()))
        {
            row[columns.clone()].copy_from_slice(pens);
        }
        let (columns, rows) = whole_cells(area);
        for (row, cells) in self.cells[rows]
            .iter_mut()
            .zip(saved.cells.chunks(columns.len().max(1)))
        {
            row[columns.clone()].copy_from_slice(cells);
        }
    }

    /// Draws a character's bitmap, top left in the highest bit, in a cell.
    pub fn glyph(&mut self, column: u8, row: u8, character: char, bitmap: u64, ink: Ink) {
        /// Every column but the first, so that a shadow does not wrap around.
        const NOT_FIRST_COLUMN: u64 = 0x7F7F_7F7F_7F7F_7F7F;

        let (x, y) = (usize::from(column) * 8, usize::from(row) * 8);
        let unseen = character == ' ' && ink.paper.is_none() && !ink.inverse;
        if unseen
            || self
                .touch(Rect::new(x as i32, y as i32, CELL, CELL))
                .is_none()
        {
            return;
        }
        let front = if ink.inverse { !bitmap } else { bitmap };
        let (back, back_pen) = match (ink.paper, ink.shadow) {
            (Some(paper), _) => (u64::MAX, paper),
            (None, Some(shadow)) => (
                (front >> 1 | front >> 9) & NOT_FIRST_COLUMN | front >> 8,
                shadow,
            ),
            (None, None) => (0, pens::PAPER),
        };
        let layers = front.to_be_bytes().into_iter().zip(back.to_be_bytes());
        for (line, (front, back)) in self.pens[y..y + 8].iter_mut().zip(layers) {
            stencil(&mut line[x..x + 8], back, |_| back_pen.0);
            stencil(&mut line[x..x + 8], front, |_| ink.pen.0);
        }
        let cell = &mut self.cells[usize::from(row)][usize::from(column)];
        cell.glyph = Some(Glyph {
            character,
            pen: ink.pen,
            inverse: ink.inverse,
        });
        cell.covered |= front | back;
    }
}
