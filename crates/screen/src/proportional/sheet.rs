//! Glyphs from PNG sheets: the built-in ones and a mod's.

use std::path::Path;
use std::sync::LazyLock;

use middlegate_formats::{FormatError, Rgba};

use super::{Glyph, GlyphSet, GlyphSets, SetKind, Shade};

macro_rules! sheets {
    ($($name:literal),*) => {
        &[$(($name, include_bytes!(concat!("../../fonts/", $name)))),*]
    };
}

const BUILT_IN: &[(&str, &[u8])] = sheets![
    "ui-0020.png",
    "ui-2010.png",
    "ui-2190.png",
    "ui-3000.png",
    "ui-ff00.png",
    "dialogue-0020.png",
    "dialogue-2010.png",
    "dialogue-2190.png"
];

/// A pixel of this colour stands in the last column of its glyph's width.
const WIDTH_MARKER: [u8; 4] = [255, 0, 255, 255];

/// Why a sheet was refused. The caller knows the file's name, and adds it.
#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    /// The file's name does not give a set and a code point.
    #[error(
        "a glyph sheet is named for its set and its first code point in hexadecimal, \
         such as ui-0400.png or dialogue-0400.png"
    )]
    Name,
    /// The file is not a readable PNG.
    #[error(transparent)]
    Png(#[from] FormatError),
    /// The picture, of this width and height, is not a whole number of cells.
    #[error("the picture is {0}x{1}, but a glyph sheet is a grid of 16x16 cells")]
    Size(u32, u32),
    /// Every cell would be a solid block.
    #[error("a glyph sheet needs a transparent background")]
    Opaque,
    /// A cell is drawn for this number, which Unicode does not allow.
    #[error("a cell is drawn for U+{0:04X}, which is not a character")]
    NotACharacter(u32),
}

impl GlyphSets {
    /// The glyphs that come with the engine. Only the first call decodes them.
    pub fn built_in() -> Self {
        static SETS: LazyLock<GlyphSets> = LazyLock::new(|| {
            let mut sets = GlyphSets {
                ui: GlyphSet::new(11),
                dialogue: GlyphSet::new(16),
            };
            for (name, png) in BUILT_IN {
                sets.add_png(name, png)
                    .expect("the built-in sheets are valid");
            }
            sets
        });
        SETS.clone()
    }

    /// Decodes a sheet and adds it as [`Self::add_sheet`] does.
    pub fn add_png(&mut self, path: impl AsRef<Path>, png: &[u8]) -> Result<(), SheetError> {
        self.add_sheet(path, &Rgba::read_png(png)?)
    }

    /// Adds or replaces a glyph for each cell of `sheet` that is not empty. The file name in
    /// `path`, such as `ui-0400.png`, gives the set and the first cell's code point.
    /// After an error, nothing has changed.
    pub fn add_sheet(&mut self, path: impl AsRef<Path>, sheet: &Rgba) -> Result<(), SheetError> {
        let (kind, first) = parse_name(path.as_ref()).ok_or(SheetError::Name)?;
        for (character, glyph) in cut(sheet, first)? {
            self[kind].insert(character, glyph);
        }
        Ok(())
    }
}

fn parse_name(path: &Path) -> Option<(SetKind, char)> {
    let stem = path.file_stem()?.to_str()?.to_ascii_lowercase();
    let (kind, code) = match stem.split_once('-')? {
        ("ui", code) => (SetKind::Ui, code),
        ("dialogue", code) => (SetKind::Dialogue, code),
        _ => return None,
    };
    Some((kind, char::from_u32(u32::from_str_radix(code, 16).ok()?)?))
}

fn cut(sheet: &Rgba, first: char) -> Result<Vec<(char, Glyph)>, SheetError> {
    const SIZE: usize = Glyph::SIZE;
    let (width, height) = (sheet.width as usize, sheet.height as usize);
    if width == 0 || !width.is_multiple_of(SIZE) || !height.is_multiple_of(SIZE) {
        return Err(SheetError::Size(sheet.width, sheet.height));
    }
    if !sheet.pixels.iter().copied().any(is_transparent) {
        return Err(SheetError::Opaque);
    }
    let cells = sheet.pixels.chunks_exact(width * SIZE).flat_map(|band| {
        (0..width)
            .step_by(SIZE)
            .map(move |left| read_cell(std::array::from_fn(|y| &band[y * width + left..][..SIZE])))
    });
    (u32::from(first)..)
        .zip(cells)
        .filter_map(|(code, glyph)| Some((code, glyph?)))
        .map(|(code, glyph)| {
            Ok((
                char::from_u32(code).ok_or(SheetError::NotACharacter(code))?,
                glyph,
            ))
        })
        .collect()
}

fn is_transparent([.., alpha]: [u8; 4]) -> bool {
    alpha < Rgba::OPAQUE
}

/// The glyph in a cell, unless the cell is empty.
fn read_cell(rows: [&[[u8; 4]]; Glyph::SIZE]) -> Option<Glyph> {
    // The last column that holds each of these.
    let (mut marker, mut ink, mut edge) = (None, None, None);
    let glyph = Glyph::new(0, |x, y| {
        let pixel @ [r, g, b, _] = rows[y][x];
        if is_transparent(pixel) {
            return Shade::Clear;
        }
        let (last, shade) = match r.max(g).max(b) {
            _ if pixel == WIDTH_MARKER => (&mut marker, Shade::Clear),
            ..64 => (&mut edge, Shade::Edge),
            64..208 => (&mut ink, Shade::Soft),
            208.. => (&mut ink, Shade::Full),
        };
        *last = Some(x as u8).max(*last);
        shade
    });
    Some(glyph.with_width(marker.or(ink).or(edge)? + 1))
}
