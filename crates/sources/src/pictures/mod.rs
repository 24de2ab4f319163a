//! The `pictures/` folder: PNG files to `.32` sheets and `.anm` sprites, and back.
//!
//! `docs/pictures.md` describes the layout.

mod drawing;
mod outdoors;
mod pens;
mod playlist;
mod source;
mod swatches;
#[cfg(test)]
mod tests;
mod texture;
mod torches;
mod walls;
mod write;

pub(crate) use drawing::png_size;
pub(crate) use source::{ANIMATION, SPRITE_SIZE, is_texture};
pub use source::{PALETTE, PictureSource, SourceFile};
pub use write::{write_sheet, write_sprite};
