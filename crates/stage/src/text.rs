//! Wording, and printing that stays inside the frame.

use std::fmt::Display;

use middlegate_formats::Pen;
use middlegate_screen::text::{Preset, wrap};
use middlegate_screen::{CellRect, pens};

use crate::{Cue, Stage, play_screen};

const INSIDE: CellRect = Preset::InsideFrame.area();

/// As much of the first line of a text as fits between a column and the frame, and its cells.
fn fit(column: u8, row: u8, text: &str) -> (String, CellRect) {
    let room = (INSIDE.right() + 1).saturating_sub(column);
    let line = text.chars().take_while(|&character| character != '\n');
    let line: String = line.take(room.into()).collect();
    let right = column.saturating_add((line.chars().count() as u8).saturating_sub(1));
    (line, CellRect::new(column, row, right, row))
}

impl Stage {
    /// The campaign's wording for a key.
    pub fn word<'a>(&'a self, key: &'a str) -> &'a str {
        self.campaign.wording.get(key)
    }

    /// The same, with each `{}` replaced by the next value.
    pub fn fill(&self, key: &str, values: &[&dyn Display]) -> String {
        self.campaign.wording.fill(key, values)
    }

    /// Prints one line, cut at the frame, and gives the cells that it took.
    pub fn print(&self, column: u8, row: u8, text: &str) -> CellRect {
        let (line, cells) = fit(column, row, text);
        self.draw(|console| _ = console.move_to(column, row).print(&line));
        cells
    }

    /// As [`print`](Self::print), in the colour of keys and figures.
    pub fn print_bright(&self, column: u8, row: u8, text: &str) -> CellRect {
        self.print_with(pens::SIGNPOST, column, row, text)
    }

    /// As [`print`](Self::print), with any pen.
    pub fn print_with(&self, pen: Pen, column: u8, row: u8, text: &str) -> CellRect {
        let (line, cells) = fit(column, row, text);
        self.draw(|console| {
            console.with_pen(pen, |console| {
                console.move_to(column, row).print(&line);
            });
        });
        cells
    }

    /// As [`print`](Self::print), in the middle of a row.
    pub fn print_centred(&self, row: u8, text: &str) -> CellRect {
        let width = fit(INSIDE.left(), row, text).1.columns();
        self.print(INSIDE.left() + (INSIDE.columns() - width) / 2, row, text)
    }

    /// Clears an area and fills it with as much of a text as fits, wrapped by words.
    pub fn print_in(&self, area: CellRect, text: &str) {
        self.clear(area);
        for (row, line) in (area.top()..=area.bottom()).zip(wrap(text, area.columns())) {
            self.print(area.left(), row, line);
        }
    }

    /// Clears cells.
    pub fn clear(&self, area: CellRect) {
        self.draw(|console| console.clear_cells(area));
    }

    /// Begins a page that fills the screen: a frame with nothing in it.
    pub fn new_page(&mut self) {
        self.cue(Cue::StopView);
        self.clear(CellRect::SCREEN);
        self.draw(|console| console.frame(CellRect::SCREEN));
    }

    /// Draws a line across a page.
    pub fn rule(&self, row: u8) {
        self.draw(|console| console.rule(0, CellRect::SCREEN.right(), row));
    }

    /// Says on the frame's bottom edge that Escape goes back.
    pub fn hint_escape(&self) {
        self.footer(Some(self.word("escape_to_go_back")));
    }

    /// Writes a hint on the frame's bottom edge or, given none, mends the edge.
    ///
    /// Hints that name keys belong here, since those of a pad or the mouse cover it.
    pub fn footer(&self, hint: Option<&str>) {
        self.draw(|console| play_screen::show_footer(console, hint));
    }

    /// Shows one centred line in place of the status bar.
    pub fn line(&self, text: &str) {
        self.draw(|console| play_screen::show_line(console, text));
    }

    /// Shows up to six lines in place of the status bar and the roster.
    pub fn tall_block(&self, text: &str) {
        self.draw(play_screen::join_status_and_roster);
        self.print_in(Preset::StatusAndRoster.area(), text);
    }

    /// Paints the members' numbers, names and hit points.
    pub fn paint_roster(&self) {
        self.draw(|console| play_screen::paint_roster(console, &self.game));
    }
}
