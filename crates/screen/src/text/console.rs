//! Printing: the window pool and a surface, borrowed together.

use middlegate_formats::Pen;

use super::{Justify, Opening, Window, WindowId, Windows, wrap};
use crate::{CELL, CellRect, Ink, Surface, VIEW, pens};

/// The areas that screens clear most often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// Rows 19 to 22: the roster, or a block of text.
    Roster,
    /// Rows 20 to 22.
    RosterBelowFirstRow,
    /// Rows 17 to 22: the status bar and the roster, or a tall block of text.
    StatusAndRoster,
    /// All that the frame encloses.
    InsideFrame,
    /// Everything.
    Screen,
    /// Rows 11 to 22.
    LowerHalf,
    /// Rows 1 to 9.
    UpperHalf,
    /// Rows 17 to 22, from column 15.
    LowerRight,
    /// The first-person view.
    View,
}

impl Preset {
    /// Its cells.
    pub const fn area(self) -> CellRect {
        match self {
            Self::Roster => CellRect::new(1, 19, 38, 22),
            Self::RosterBelowFirstRow => CellRect::new(1, 20, 38, 22),
            Self::StatusAndRoster => CellRect::new(1, 17, 38, 22),
            Self::InsideFrame => CellRect::new(1, 1, 38, 22),
            Self::Screen => CellRect::SCREEN,
            Self::LowerHalf => CellRect::new(1, 11, 38, 22),
            Self::UpperHalf => CellRect::new(1, 1, 38, 9),
            Self::LowerRight => CellRect::new(15, 17, 38, 22),
            Self::View => VIEW,
        }
    }
}

/// Prints on a surface through the current window. Nothing is drawn outside that window.
pub struct Console<'a> {
    windows: &'a mut Windows,
    surface: &'a mut Surface,
}

impl<'a> Console<'a> {
    /// Joins the two.
    pub fn new(windows: &'a mut Windows, surface: &'a mut Surface) -> Self {
        Self { windows, surface }
    }

    /// The current window, for its pens, justification and cursor.
    pub fn window(&mut self) -> &mut Window {
        self.windows.current_mut()
    }

    /// The pixels, for what is not text. No window clips what is drawn on them.
    pub fn surface(&mut self) -> &mut Surface {
        self.surface
    }

    /// See [`Windows::define`].
    pub fn define(&mut self, area: CellRect, opening: Opening) -> Option<WindowId> {
        self.windows.define(area, opening)
    }

    /// Makes a window current, and saves or clears its cells as it was defined to.
    pub fn open(&mut self, id: WindowId) {
        if !self.windows.raise(id) {
            return;
        }
        let window = self.windows.current_mut();
        if window.opening == Opening::SaveUnder {
            window.under = Some(self.surface.save(window.area.pixels()));
        }
        if window.opening != Opening::Keep {
            self.clear();
        }
    }

    /// Returns a window to the pool, and puts back what it saved.
    pub fn close(&mut self, id: WindowId) {
        if let Some(under) = self.windows.release(id).and_then(|window| window.under) {
            self.surface.restore(&under);
        }
    }

    /// Returns every window to the pool, and puts back nothing.
    pub fn close_all(&mut self) {
        let font = std::mem::take(&mut self.windows.font);
        *self.windows = Windows::default();
        self.windows.font = font;
    }

    /// Draws in a window that is open only for that long. With the pool full it draws nothing.
    pub fn in_window(&mut self, area: CellRect, opening: Opening, draw: impl FnOnce(&mut Self)) {
        if let Some(id) = self.define(area, opening) {
            self.open(id);
            draw(self);
            self.close(id);
        }
    }

    /// Draws in the whole-screen window, whichever others are open.
    pub fn on_screen<R>(&mut self, draw: impl FnOnce(&mut Self) -> R) -> R {
        let open = self.windows.lower_all();
        let result = draw(self);
        for id in open {
            self.windows.raise(id);
        }
        result
    }

    /// Draws in some of the current window's cells as in a new window, but outside the pool.
    pub(super) fn in_part(&mut self, cells: CellRect, draw: impl FnOnce(&mut Self)) {
        if let Some(area) = self.window().part(cells) {
            let whole = std::mem::replace(self.window(), Window::new(area, Opening::Keep));
            draw(self);
            *self.window() = whole;
        }
    }

    /// Draws with other colours, and then goes back to the window's own.
    pub fn with_ink(&mut self, ink: Ink, draw: impl FnOnce(&mut Self)) {
        let id = self.windows.current_id();
        let old = std::mem::replace(&mut self.window().ink, ink);
        draw(self);
        if let Some(window) = self.windows.get_mut(id) {
            window.ink = old;
        }
    }

    /// Draws with another pen.
    pub fn with_pen(&mut self, pen: Pen, draw: impl FnOnce(&mut Self)) {
        let ink = Ink {
            pen,
            ..self.window().ink
        };
        self.with_ink(ink, draw);
    }

    /// Moves the cursor, which stays in the window.
    pub fn move_to(&mut self, column: u8, row: u8) -> &mut Self {
        let window = self.window();
        window.column = column.min(window.area.columns() - 1);
        window.row = row.min(window.area.rows() - 1);
        self
    }

    fn paper(&self) -> Pen {
        self.windows.current().ink.paper.unwrap_or(pens::PAPER)
    }

    /// Fills the window with its paper, and sends the cursor to its first cell.
    pub fn clear(&mut self) {
        self.clear_cells(CellRect::SCREEN);
        self.move_to(0, 0);
    }

    /// Fills cells, counted from the window's corner, with its paper.
    pub fn clear_cells(&mut self, cells: CellRect) {
        if let Some(cells) = self.windows.current().part(cells) {
            self.surface.fill(cells.pixels(), self.paper());
        }
    }

    /// Clears one of the usual areas.
    pub fn clear_preset(&mut self, preset: Preset) {
        self.clear_cells(preset.area());
    }

    fn new_line(&mut self) {
        let paper = self.paper();
        let window = self.windows.current_mut();
        window.column = 0;
        if window.row + 1 < window.area.rows() {
            window.row += 1;
        } else {
            self.surface.scroll_up(window.area.pixels(), CELL, paper);
        }
    }

    fn wrap_if_full(&mut self) {
        if self.window().column == self.window().area.columns() {
            self.new_line();
        }
    }

    /// Prints one character at the cursor; `\n` and `\r` move it.
    ///
    /// A full line wraps, and a full window scrolls, only when something more is printed.
    pub fn put(&mut self, character: char) -> &mut Self {
        match character {
            '\n' => self.new_line(),
            '\r' => self.window().column = 0,
            _ => {
                self.wrap_if_full();
                let bitmap = self.windows.font.bitmap(character);
                let window = self.windows.current_mut();
                let (column, row) = (
                    window.area.left() + window.column,
                    window.area.top() + window.row,
                );
                self.surface
                    .glyph(column, row, character, bitmap, window.ink);
                window.column += 1;
            }
        }
        self
    }

    /// Prints text from the cursor; or, in a centring window, wrapped by words and centred.
    pub fn print(&mut self, text: &str) -> &mut Self {
        if self.window().justify == Justify::Left {
            return text.chars().fold(self, Self::put);
        }
        let columns = self.window().area.columns();
        for (n, line) in wrap(text, columns).into_iter().enumerate() {
            if n > 0 {
                self.new_line();
            }
            if !line.is_empty() {
                self.wrap_if_full();
                self.window().column = (columns - line.chars().count() as u8) / 2;
                line.chars().fold(&mut *self, Self::put);
            }
        }
        self
    }

    /// Prints text centred in the window, from the given row.
    pub fn print_centred(&mut self, row: u8, text: &str) {
        let justify = std::mem::replace(&mut self.window().justify, Justify::Centre);
        self.move_to(0, row).print(text);
        self.window().justify = justify;
    }
}
