//! The two frame buffers and their palette.

use middlegate_formats::Palette;

use crate::{CellRect, Image, Rect, Rgba, Surface, pens};

/// The row of the 320×200 picture at which the front buffer starts.
pub const BUFFER_TOP: i32 = 8;

/// One of the two buffers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Buffer {
    /// The one on display.
    #[default]
    Front,
    /// The hidden one, where pictures are put together.
    Back,
}

/// Two 320×192 surfaces, one of them selected for drawing, and the colour of each pen.
#[derive(Clone)]
pub struct Buffers {
    front: Surface,
    back: Surface,
    selected: Buffer,
    colours: [Rgba; 256],
}

impl Default for Buffers {
    /// Blank buffers, with colours for the pens that have a fixed role.
    fn default() -> Self {
        let mut colours = [[0, 0, 0, 255]; 256];
        colours[usize::from(pens::TEXT.0)] = [255, 255, 255, 255];
        colours[usize::from(pens::FRAME.0)] = [238, 0, 0, 255];
        colours[usize::from(pens::SIGNPOST.0)] = [255, 255, 0, 255];
        colours[usize::from(pens::STAR.0)] = [85, 187, 238, 255];
        Self {
            front: Surface::default(),
            back: Surface::default(),
            selected: Buffer::Front,
            colours,
        }
    }
}

impl Buffers {
    /// Chooses the buffer that [`selected`](Self::selected) gives, and that text goes to.
    pub fn select(&mut self, buffer: Buffer) {
        self.selected = buffer;
    }

    /// The buffer chosen for drawing.
    pub fn selected(&mut self) -> &mut Surface {
        self.get_mut(self.selected)
    }

    /// The buffer on display.
    pub fn front(&self) -> &Surface {
        &self.front
    }

    /// Either buffer, whichever is selected.
    pub fn get_mut(&mut self, buffer: Buffer) -> &mut Surface {
        match buffer {
            Buffer::Front => &mut self.front,
            Buffer::Back => &mut self.back,
        }
    }

    /// Copies a rectangle from one buffer to the same place in the other.
    pub fn copy(&mut self, from: Buffer, area: Rect) {
        match from {
            Buffer::Front => self.back.copy(&self.front, area),
            Buffer::Back => self.front.copy(&self.back, area),
        }
    }

    /// Shows an area of the back buffer beneath the text that is on display.
    pub fn show_under_text(&mut self, area: CellRect) {
        self.front.copy_under_text(&self.back, area);
    }

    /// Gives pens 0 to 31 these colours.
    pub fn set_palette(&mut self, palette: &Palette) {
        self.set_colours(0, palette, palette.0.len());
    }

    /// Gives the pens that are kept for sprites these colours.
    pub(crate) fn set_sprite_palette(&mut self, palette: &Palette) {
        self.set_colours(
            pens::FIRST_SPRITE_PEN.into(),
            palette,
            pens::SPRITE_PENS.into(),
        );
    }

    fn set_colours(&mut self, first: usize, palette: &Palette, count: usize) {
        let colours = palette.0.map(crate::image::opaque);
        if self.colours[first..first + count] != colours[..count] {
            self.colours[first..first + count].copy_from_slice(&colours[..count]);
            self.front.touch(Surface::AREA);
        }
    }

    /// Brings the front buffer's place in a 320×200 picture up to date. Says whether it changed.
    pub fn expand_changes(&mut self, picture: &mut Image) -> bool {
        let Some(area) = self.front.take_changed() else {
            return false;
        };
        // Whole cells, so that the inner loop has a fixed length.
        let cells = area.x as usize / 8..(area.right() as usize).div_ceil(8);
        let sources = &self.front.pen_rows()[area.y as usize..area.bottom() as usize];
        for (row, pens) in picture
            .rows_mut()
            .skip((area.y + BUFFER_TOP) as usize)
            .zip(sources)
        {
            let targets = row.as_chunks_mut::<8>().0.iter_mut().skip(cells.start);
            for (target, pens) in targets.zip(&pens.as_chunks::<8>().0[cells.clone()]) {
                *target = std::array::from_fn(|n| self.colours[usize::from(pens[n])]);
            }
        }
        true
    }
}
