//! Frames, rules and signposts, drawn with the font's line glyphs.

use super::{Console, Justify, Opening};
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
    fn repeat(&mut self, character: char, count: u8) -> &mut Self {
        (0..count).fold(self, |console, _| console.put(character))
    }

    fn enclose(
        &mut self,
        area: CellRect,
        corners: [char; 4],
        [top, bottom, left, right]: [char; 4],
    ) {
        let inner = area.columns().saturating_sub(2);
        self.move_to(area.left(), area.top())
            .put(corners[0])
            .repeat(top, inner)
            .put(corners[1]);
        for row in area.top() + 1..area.bottom() {
            self.move_to(area.left(), row)
                .put(left)
                .move_to(area.right(), row)
                .put(right);
        }
        self.move_to(area.left(), area.bottom())
            .put(corners[2])
            .repeat(bottom, inner)
            .put(corners[3]);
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
            console
                .move_to(left, row)
                .repeat(glyph, right.saturating_sub(left).saturating_add(1));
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
                console
                    .move_to(column, board.bottom() + row)
                    .put(right)
                    .put(BLOCK)
                    .put(left);
            }
        });
        self.in_window(face, Opening::Clear, |console| {
            console.window().justify = Justify::Centre;
            console.print(&text.replace('-', SHAFT.encode_utf8(&mut [0; 4])));
        });
    }
}
