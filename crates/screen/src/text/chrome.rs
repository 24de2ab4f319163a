//! Frames, rules and signposts, drawn with the font's line glyphs.
//!
//! Their cells count from the current window's corner, and those beyond its edges are left out.

use super::{Console, Justify};
use crate::{CellRect, Ink, pens};

/// The characters that the cell font draws as lines, boards and arrows.
pub mod glyphs {
    /// A frame's corners: top left, top right, bottom left, bottom right.
    pub const CORNERS: [char; 4] = ['\x01', '\x02', '\x03', '\x04'];
    /// A horizontal line.
    pub const RULE: char = '\x05';
    /// Where a rule meets a bar on its left, and on its right.
    pub const RULE_ENDS: [char; 2] = ['\x06', '\x07'];
    /// A vertical line.
    pub const BAR: char = '\x0B';
    /// Where a bar meets a rule above it, and below it.
    pub const BAR_ENDS: [char; 2] = ['\x09', '\x08'];
    /// A board's corners, in the order of [`CORNERS`].
    pub const BOARD_CORNERS: [char; 4] = ['\x10', '\x11', '\x12', '\x13'];
    /// A board's edges: top, bottom, left, right.
    pub const BOARD_EDGES: [char; 4] = ['\x0E', '\x0F', '\x14', '\x15'];
    /// A full cell.
    pub const BLOCK: char = '~';
    /// A full-width dash, which joins `<` and `>` into arrows.
    pub const SHAFT: char = '{';
    /// Arrows: up, down, right, left.
    pub const ARROWS: [char; 4] = ['\x18', '\x19', '\x1A', '\x1B'];
}

use glyphs::*;

impl Console<'_> {
    /// Puts a glyph in a cell, if the window has that cell.
    fn place(&mut self, glyph: char, column: u8, row: u8) {
        let area = self.window().area();
        if column < area.columns() && row < area.rows() {
            self.move_to(column, row).put(glyph);
        }
    }

    fn enclose(
        &mut self,
        area: CellRect,
        corners: [char; 4],
        [top, bottom, left, right]: [char; 4],
    ) {
        for column in area.left() + 1..area.right() {
            self.place(top, column, area.top());
            self.place(bottom, column, area.bottom());
        }
        for row in area.top() + 1..area.bottom() {
            self.place(left, area.left(), row);
            self.place(right, area.right(), row);
        }
        self.place(corners[0], area.left(), area.top());
        self.place(corners[1], area.right(), area.top());
        self.place(corners[2], area.left(), area.bottom());
        self.place(corners[3], area.right(), area.bottom());
    }

    /// Draws a frame on the outermost cells of an area.
    pub fn frame(&mut self, area: CellRect) {
        self.with_pen(pens::FRAME, |console| {
            console.enclose(area, CORNERS, [RULE, RULE, BAR, BAR])
        });
    }

    /// Draws one of the frame's glyphs over and over along a row, both columns included.
    pub fn frame_run(&mut self, glyph: char, left: u8, right: u8, row: u8) {
        self.with_pen(pens::FRAME, |console| {
            (left..=right).for_each(|column| console.place(glyph, column, row));
        });
    }

    /// Draws a rule that joins two bars.
    pub fn rule(&mut self, left: u8, right: u8, row: u8) {
        self.frame_run(RULE, left, right, row);
        self.frame_run(RULE_ENDS[0], left, left, row);
        self.frame_run(RULE_ENDS[1], right, right, row);
    }

    /// Draws a bar that joins two rules.
    pub fn bar(&mut self, column: u8, top: u8, bottom: u8) {
        for row in top.saturating_add(1)..bottom {
            self.frame_run(BAR, column, column, row);
        }
        self.frame_run(BAR_ENDS[0], column, column, top);
        self.frame_run(BAR_ENDS[1], column, column, bottom);
    }

    /// Draws a board around `face`, on a post four rows tall, with centred text on it.
    pub fn signpost(&mut self, face: CellRect, text: &str) {
        let board = CellRect::new(
            face.left().saturating_sub(1),
            face.top().saturating_sub(1),
            face.right() + 1,
            face.bottom() + 1,
        );
        let ink = Ink {
            pen: pens::SIGNPOST,
            ..Ink::default()
        };
        self.with_ink(ink, |console| {
            console.enclose(board, BOARD_CORNERS, BOARD_EDGES)
        });
        self.with_ink(Ink { paper: None, ..ink }, |console| {
            let column = ((face.left() + face.right()) / 2).saturating_sub(1);
            for row in 1..=4 {
                let [_, _, left, right] = if row < 4 { BOARD_EDGES } else { BOARD_CORNERS };
                for (column, glyph) in (column..).zip([right, BLOCK, left]) {
                    console.place(glyph, column, board.bottom() + row);
                }
            }
        });
        self.in_part(face, |console| {
            console.clear();
            console.window().justify = Justify::Centre;
            console.print(&text.replace('-', SHAFT.encode_utf8(&mut [0; 4])));
        });
    }
}
