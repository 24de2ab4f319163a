//! The pens that have a fixed role.

use middlegate_formats::Pen;

/// The background, and the transparent pen of masked pictures.
pub const PAPER: Pen = Pen(0);
/// Ordinary text.
pub const TEXT: Pen = Pen(1);
/// The screen's frame.
pub const FRAME: Pen = Pen(2);
/// Signposts.
pub const SIGNPOST: Pen = Pen(18);
/// The fainter stars.
pub const STAR: Pen = Pen(20);

/// How many pens of its own a sprite has, from pen 0. It shares the rest with the scenery.
pub const SPRITE_PENS: u8 = 18;
/// Where a sprite's own pens go on the screen, so that showing one recolours nothing else.
pub const FIRST_SPRITE_PEN: u8 = 32;
