//! Where each kind of script text goes on the play screen, when it fits as its author meant.

use super::Preset;
use crate::{CellRect, VIEW};

/// One line, in place of the status bar.
pub const LINE: CellRect = CellRect::new(
    TALL_BLOCK.left(),
    TALL_BLOCK.top(),
    TALL_BLOCK.right(),
    TALL_BLOCK.top(),
);
/// A block, in place of the roster.
pub const BLOCK: CellRect = Preset::Roster.area();
/// A block in place of both.
pub const TALL_BLOCK: CellRect = Preset::StatusAndRoster.area();
/// A door's name, across the view.
pub const LABEL: CellRect = CellRect::new(VIEW.left(), 3, VIEW.right(), 3);
/// Lines in the middle of the view.
pub const POPUP: CellRect = CellRect::new(4, 3, 24, 13);
/// The face of a signpost.
pub const SIGNPOST: CellRect = CellRect::new(8, 8, 18, 9);
