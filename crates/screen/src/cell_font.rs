//! The 8×8 font of the text cells.

use std::sync::LazyLock;

use middlegate_formats::{FormatError, Rgba};

/// The side of the font's picture: 16 glyphs of 8 pixels.
const SIDE: usize = 128;

/// A bitmap for each Latin-1 code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellFont(Box<[u64; 256]>);

/// Why a picture is not a cell font.
#[derive(Debug, thiserror::Error)]
pub enum CellFontError {
    /// It is not a readable PNG.
    #[error(transparent)]
    Picture(#[from] FormatError),
    /// It has another size.
    #[error("a cell font is 128x128 pixels (16 rows of 16 glyphs), but this is {0}x{1}")]
    Size(usize, usize),
}

impl CellFont {
    /// Reads a 128×128 PNG of 16 rows of 16 glyphs. Light, opaque pixels are ink.
    pub fn read_png(bytes: &[u8]) -> Result<Self, CellFontError> {
        let picture = Rgba::read_png(bytes)?;
        let (width, height) = (picture.width as usize, picture.height as usize);
        if (width, height) != (SIDE, SIDE) {
            return Err(CellFontError::Size(width, height));
        }
        let mut glyphs = Box::new([0; 256]);
        for (n, &[red, green, blue, alpha]) in picture.pixels.iter().enumerate() {
            let (x, y) = (n % SIDE, n / SIDE);
            let is_ink = alpha >= Rgba::OPAQUE && red.max(green).max(blue) >= 128;
            glyphs[y / 8 * 16 + x / 8] |= u64::from(is_ink) << (63 - (y % 8 * 8 + x % 8));
        }
        Ok(Self(glyphs))
    }

    /// A character's pixels, top left in the highest bit. Beyond Latin-1 it is that of `?`.
    pub fn bitmap(&self, character: char) -> u64 {
        self.0[usize::from(u8::try_from(character).unwrap_or(b'?'))]
    }
}

impl Default for CellFont {
    /// The built-in font.
    fn default() -> Self {
        static FONT: LazyLock<CellFont> = LazyLock::new(|| {
            CellFont::read_png(include_bytes!("../fonts/cells.png"))
                .expect("the built-in font is valid")
        });
        FONT.clone()
    }
}
