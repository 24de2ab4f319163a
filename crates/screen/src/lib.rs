//! Indexed surfaces, text and the first-person view for Middlegate.

pub mod automap;
mod buffers;
mod cell;
mod cell_font;
mod framing;
mod image;
mod outlook;
pub mod pens;
pub mod proportional;
mod rect;
mod sprite;
mod surface;
pub mod text;
pub mod view;

pub use buffers::{BUFFER_TOP, Buffer, Buffers};
pub use cell::{Cell, Glyph};
pub use cell_font::{CellFont, CellFontError};
pub use framing::Framing;
pub use image::{Image, PICTURE, Rgba};
pub use outlook::{Outlook, SheetSet, TORCH_PHASES, VIEW};
pub use rect::{CELL, COLUMNS, CellRect, ROWS, Rect};
pub use sprite::{SPRITE_BLOCK, Sprite};
pub use surface::{Ink, Saved, Surface};
