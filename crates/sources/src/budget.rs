//! The limits on all files together. They are checked from sizes and headers, before anything is
//! decoded, so that small files cannot fill the memory between them. `docs/mods.md` states them.

use std::io::{self, BufRead, Seek, SeekFrom};

use middlegate_formats::{Animation, MAX_FILE_SIZE, Sheet};

use crate::FileKind;
use crate::pictures::{is_texture, png_size};
use crate::text::{MAX_TEXT_SIZE, is_text};

const MAX_BYTES: u64 = 64 << 20;
/// Of text sources and `.dat` files, which take dozens of times their size once they are decoded.
const MAX_RECORD_BYTES: u64 = 8 << 20;
const MAX_PIXELS: usize = 100_000_000;

/// Even an empty frame takes memory.
const LEAST_FRAME: usize = 8 * 8;
/// However small a wall or the like is, it is drawn out to whole frames.
const LEAST_TEXTURE: usize = 256 * 256;
/// A table's entry is a whole record in memory, however little it says.
const TABLE_WEIGHT: u64 = 4;
/// Fonts are kept in true colour.
const FONT_WEIGHT: usize = 4;
/// The most pixels that a byte of a packed picture can hold.
const PIXELS_PER_BYTE: usize = 13;

/// What the files so far add up to. Each error is the cause for refusing the file at hand.
#[derive(Debug, Default)]
pub struct Budget {
    bytes: u64,
    record_bytes: u64,
    pixels: usize,
}

impl Budget {
    /// Counts the bytes of the file called `name`. One that is beyond its own limit is left to be
    /// refused for that.
    pub fn add_size(&mut self, name: &str, size: u64) -> Result<(), String> {
        if size > MAX_FILE_SIZE as u64 {
            return Ok(());
        }
        self.bytes += size;
        if name.ends_with(".dat") || is_text(name) && size <= MAX_TEXT_SIZE as u64 {
            let is_table = matches!(FileKind::of(name), Some(FileKind::TableSource(_)));
            self.record_bytes += if is_table { size * TABLE_WEIGHT } else { size };
        }
        let totals = [
            ("files", self.bytes, MAX_BYTES),
            (
                "text sources and .dat files",
                self.record_bytes,
                MAX_RECORD_BYTES,
            ),
        ];
        match totals.into_iter().find(|(_, total, most)| total > most) {
            Some((what, _, most)) => Err(excess(what, format!("{} MiB", most >> 20))),
            None => Ok(()),
        }
    }

    /// Counts the pixels of the file called `name`, which is opened only if it is a picture. One
    /// whose header cannot be read will not be decoded either.
    pub fn add_pixels<R: BufRead + Seek>(
        &mut self,
        name: &str,
        open: impl FnOnce() -> io::Result<R>,
    ) -> Result<(), String> {
        self.pixels += pixels_in(name, open).unwrap_or_default();
        if self.pixels > MAX_PIXELS {
            let most = format!("{} million pixels", MAX_PIXELS / 1_000_000);
            return Err(excess("pictures", most));
        }
        Ok(())
    }
}

fn excess(what: &str, limit: String) -> String {
    format!(
        "with this file, the {what} of the game and its mods hold more than the limit of {limit} together"
    )
}

fn pixels_in<R: BufRead + Seek>(name: &str, open: impl FnOnce() -> io::Result<R>) -> Option<usize> {
    let (weight, least) = match FileKind::of(name)? {
        FileKind::Sheet => return packed_pixels(open().ok()?, Sheet::measure),
        FileKind::Sprite(_) => return packed_pixels(open().ok()?, Animation::measure),
        _ if !name.ends_with(".png") => return None,
        FileKind::Picture if is_texture(name) => (1, LEAST_TEXTURE),
        FileKind::Picture => (1, LEAST_FRAME),
        _ => (FONT_WEIGHT, LEAST_FRAME),
    };
    let (width, height) = png_size(open().ok()?)?;
    Some(least.max(width as usize * height as usize) * weight)
}

fn packed_pixels<R: Seek>(mut file: R, measure: fn(R) -> Option<Vec<usize>>) -> Option<usize> {
    let size = usize::try_from(file.seek(SeekFrom::End(0)).ok()?).ok()?;
    file.rewind().ok()?;
    let frames = measure(file)?.into_iter();
    let claimed: usize = frames.map(|pixels| pixels.max(LEAST_FRAME)).sum();
    // The retail disks have files called .32 that hold no pictures, whatever they seem to claim.
    Some(claimed.min(size.saturating_mul(PIXELS_PER_BYTE)))
}
