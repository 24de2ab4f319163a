//! Proportional text, for menus and messages.
//!
//! A string that is drawn once needs only a [`GlyphSet`]. Pixels go to a closure, so any picture
//! can be the target:
//!
//! ```
//! use middlegate_screen::proportional::{GlyphSets, Ink};
//!
//! let ui = GlyphSets::built_in().ui;
//! let mut pixels = Vec::new();
//! let x = ui.centred(320, "Game saved");
//! ui.draw("Game saved", (x, 90), Ink::GOLD, |x, y, rgba| pixels.push((x, y, rgba)));
//! assert!(pixels.iter().all(|&(x, ..)| (130..190).contains(&x)));
//! ```
//!
//! A [`Text`] is a line that is built in pieces and kept, in tiles that belong to a [`Font`].

mod font;
mod glyph;
mod glyph_set;
mod ink;
mod sheet;
#[cfg(test)]
mod tests;
mod text;

pub use font::{Font, OutOfTiles, TILE_SIZE};
pub use glyph::{Glyph, Shade};
pub use glyph_set::{GlyphSet, GlyphSets, SetKind, from_shift_jis};
pub use ink::{ColourId, Ink, Palette};
pub use sheet::SheetError;
pub use text::Text;
