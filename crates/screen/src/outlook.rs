//! Painting the first-person view.

use std::sync::Arc;

use middlegate_formats::{Facing, Palette, Sheet};

use crate::view::{Blit, SheetRole, stars};
use crate::{CellRect, Surface, pens};

/// The view's cells: 208×120 pixels.
pub const VIEW: CellRect = CellRect::new(1, 1, 26, 15);
/// How many frames of flame a torch has.
pub const TORCH_PHASES: u8 = 3;

/// The sheets that one place is drawn with.
#[derive(Clone, Debug, Default)]
pub struct SheetSet(pub Vec<(SheetRole, Arc<Sheet>)>);

impl SheetSet {
    pub(crate) fn get(&self, role: SheetRole) -> Option<&Sheet> {
        self.0
            .iter()
            .find(|(other, _)| *other == role)
            .map(|(_, sheet)| &**sheet)
    }

    /// The screen's colours here: those of the sheet that the original loads last.
    pub fn palette(&self) -> Option<&Palette> {
        let order = [
            SheetRole::Torches,
            SheetRole::Ground,
            SheetRole::Walls,
            SheetRole::Floor,
        ];
        order
            .into_iter()
            .find_map(|role| self.get(role))
            .map(|sheet| &sheet.palette)
    }
}

/// All that it takes to paint one view, again and again.
#[derive(Clone, Debug, Default)]
pub struct Outlook {
    /// The pictures.
    pub sheets: Arc<SheetSet>,
    /// What to draw of them. With nothing listed, the view is black.
    pub blits: Vec<Blit>,
    /// At night, the way that the party looks at the stars.
    pub night: Option<Facing>,
}

impl Outlook {
    /// Whether anything in it flickers.
    pub fn has_torches(&self) -> bool {
        self.blits
            .iter()
            .any(|blit| blit.sheet == SheetRole::Torches)
    }

    /// Paints it, with the torches in one of their [`TORCH_PHASES`].
    pub fn paint(&self, surface: &mut Surface, torch_phase: u8) {
        let area = VIEW.pixels();
        surface.fill(area, pens::PAPER);
        if self.blits.is_empty() {
            return;
        }
        for blit in &self.blits {
            let frame = match (blit.sheet, self.night) {
                (SheetRole::Sky, Some(facing)) if blit.frame == 0 => {
                    paint_stars(surface, facing);
                    continue;
                }
                (SheetRole::Torches, _) => blit.frame.saturating_add(torch_phase % TORCH_PHASES),
                _ => blit.frame,
            };
            if let Some(frame) = self
                .sheets
                .get(blit.sheet)
                .and_then(|sheet| sheet.frames.get(usize::from(frame)))
            {
                surface.blit_within(frame, blit.x.into(), blit.y.into(), area);
            }
        }
        surface.mark_picture(area);
    }
}

fn paint_stars(surface: &mut Surface, facing: Facing) {
    for (&(x, y), pen) in stars(facing)
        .iter()
        .zip([pens::STAR, pens::TEXT].into_iter().cycle())
    {
        surface.plot(x.into(), y.into(), pen);
    }
}
