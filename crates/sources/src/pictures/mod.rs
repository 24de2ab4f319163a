//! The `pictures/` folder: PNG files to `.32` sheets and `.anm` sprites, and back.
//!
//! `docs/pictures.md` describes the layout.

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

pub use source::{PictureSource, SourceFile};
pub use write::{write_sheet, write_sprite};
