//! How much of the view is on display.

use crate::{Buffer, Buffers, CellRect, Outlook, Sprite, VIEW};

/// The middle of the view, around a sprite.
const MIDDLE: CellRect = CellRect::new(7, 3, 20, 15);

/// How much of the view is on display.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Framing {
    /// All of it.
    #[default]
    Whole,
    /// Its middle, moved to the top left corner to leave room for a fight.
    CloseUp,
}

impl Framing {
    /// The cells that it takes.
    pub const fn area(self) -> CellRect {
        match self {
            Self::Whole => VIEW,
            Self::CloseUp => CellRect::new(1, 1, MIDDLE.columns(), MIDDLE.rows()),
        }
    }

    /// Puts a view and its sprite together in the back buffer, at [`area`](Self::area).
    pub fn paint(
        self,
        outlook: &Outlook,
        torch_phase: u8,
        sprite: Option<&Sprite>,
        buffers: &mut Buffers,
    ) {
        if let Some(palette) = outlook.sheets.palette() {
            buffers.set_palette(palette);
        }
        outlook.paint(buffers.get_mut(Buffer::Back), torch_phase);
        if let Some(sprite) = sprite {
            sprite.paint(buffers);
        }
        if self == Self::CloseUp {
            buffers
                .get_mut(Buffer::Back)
                .move_cells(MIDDLE, self.area());
        }
    }
}
