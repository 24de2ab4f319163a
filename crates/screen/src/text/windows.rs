//! The pool of text windows.

use crate::{CellFont, CellRect, Ink, Saved};

/// The pool's size. The whole-screen window always takes one place.
const POOL: usize = 3;

/// What opening a window does to the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    /// Clears its cells.
    #[default]
    Clear,
    /// Clears its cells, and puts back what was there on closing.
    SaveUnder,
    /// Nothing.
    Keep,
}

/// Where [`print`](super::Console::print) places each line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Justify {
    /// At the cursor.
    #[default]
    Left,
    /// In the middle of the window.
    Centre,
}

/// A place in the pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowId(usize);

/// A rectangle of cells with its own cursor and pens.
#[derive(Clone, Debug)]
pub struct Window {
    /// The colours of what is printed next.
    pub ink: Ink,
    /// How lines are placed.
    pub justify: Justify,
    pub(super) area: CellRect,
    pub(super) column: u8,
    pub(super) row: u8,
    pub(super) opening: Opening,
    pub(super) under: Option<Saved>,
}

impl Window {
    pub(super) fn new(area: CellRect, opening: Opening) -> Self {
        Self {
            ink: Ink::default(),
            justify: Justify::Left,
            area,
            column: 0,
            row: 0,
            opening,
            under: None,
        }
    }

    /// Its cells on the screen.
    pub fn area(&self) -> CellRect {
        self.area
    }

    /// Where cells that are counted from its corner lie on the screen, cut off at its edges.
    pub(super) fn part(&self, cells: CellRect) -> Option<CellRect> {
        let area = self.area;
        let (left, top) = (area.left() + cells.left(), area.top() + cells.top());
        let right = area.right().min(area.left() + cells.right());
        let bottom = area.bottom().min(area.top() + cells.bottom());
        (left <= right && top <= bottom).then(|| CellRect::new(left, top, right, bottom))
    }

    /// The cursor's column and row in the window. After a full line, the column is the width.
    pub fn cursor(&self) -> (u8, u8) {
        (self.column, self.row)
    }
}

/// Three windows, the first of them the whole screen, and the font that they print in.
#[derive(Clone, Debug)]
pub struct Windows {
    /// The font.
    pub font: CellFont,
    screen: Window,
    others: [Option<Window>; POOL - 1],
    /// The open windows other than the screen; the last is current.
    open: Vec<WindowId>,
}

impl Default for Windows {
    fn default() -> Self {
        let screen = Window::new(CellRect::SCREEN, Opening::Keep);
        Self {
            font: CellFont::default(),
            screen,
            others: Default::default(),
            open: Vec::new(),
        }
    }
}

impl Windows {
    /// Takes a window from the pool, unless all are in use. It shows nothing until opened.
    pub fn define(&mut self, area: CellRect, opening: Opening) -> Option<WindowId> {
        let free = self.others.iter().position(Option::is_none)?;
        self.others[free] = Some(Window::new(area, opening));
        Some(WindowId(free))
    }

    /// The window that text goes to: the one opened last, or else the whole screen.
    pub fn current(&self) -> &Window {
        self.open
            .last()
            .and_then(|id| self.others[id.0].as_ref())
            .unwrap_or(&self.screen)
    }

    /// The current window, to change its pens.
    pub fn current_mut(&mut self) -> &mut Window {
        self.open
            .last()
            .and_then(|id| self.others[id.0].as_mut())
            .unwrap_or(&mut self.screen)
    }

    /// The current window's place in the pool; `None` for the whole screen.
    pub(super) fn current_id(&self) -> Option<WindowId> {
        self.open.last().copied()
    }

    /// The window that [`current_id`](Self::current_id) gave, unless it has been closed.
    pub(super) fn get_mut(&mut self, id: Option<WindowId>) -> Option<&mut Window> {
        id.map_or(Some(&mut self.screen), |id| self.others[id.0].as_mut())
    }

    /// Makes a defined window the current one. Says whether it was closed until now.
    pub(super) fn raise(&mut self, id: WindowId) -> bool {
        if self.others[id.0].is_none() {
            return false;
        }
        let was_open = self.open.contains(&id);
        self.open.retain(|&other| other != id);
        self.open.push(id);
        !was_open
    }

    /// Returns a window's place to the pool.
    pub(super) fn release(&mut self, id: WindowId) -> Option<Window> {
        self.open.retain(|&other| other != id);
        self.others[id.0].take()
    }

    /// Sets the open windows aside, so that the screen window is current.
    pub(super) fn lower_all(&mut self) -> Vec<WindowId> {
        std::mem::take(&mut self.open)
    }
}
