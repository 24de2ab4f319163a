//! True-colour pictures, and PNG files.

use std::io::Cursor;

use crate::FormatError;
use crate::bytes::check_size;

const SIGNATURE: &[u8] = b"\x89PNG";

/// A picture of red, green, blue and alpha at eight bits each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rgba {
    /// Width in pixels.
    pub width: u32,
    /// Height in pixels.
    pub height: u32,
    /// The pixels, row by row from the top.
    pub pixels: Vec<[u8; 4]>,
}

impl Rgba {
    /// The greatest width and height that [`Self::read_png`] accepts.
    pub const MAX_SIDE: u32 = 4096;
    /// A pixel with less alpha than this is transparent, and any other solid.
    pub const OPAQUE: u8 = 128;

    /// The pixel at (x, y); transparent outside the picture.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        let at = y as usize * self.width as usize + x as usize;
        self.pixels
            .get(at)
            .filter(|_| x < self.width)
            .copied()
            .unwrap_or_default()
    }

    /// Decodes a PNG of any colour type and depth.
    pub fn read_png(bytes: &[u8]) -> Result<Self, FormatError> {
        check_size(bytes)?;
        if !bytes.starts_with(SIGNATURE) && !SIGNATURE.starts_with(bytes) {
            return Err(FormatError::DoesNotFit(
                "this is not a PNG picture, whatever its name; open it in a paint program, and \
                export it as a PNG"
                    .into(),
            ));
        }
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let header = decoder.read_header_info().map_err(unreadable)?;
        let ((width, height), indexed) =
            (header.size(), header.color_type == png::ColorType::Indexed);
        if width.max(height) > Self::MAX_SIDE {
            return Err(FormatError::DoesNotFit(format!(
                "the picture is {width}x{height}; the limit is {0}x{0}",
                Self::MAX_SIDE
            )));
        }
        // The decoder's own expansion of a palette takes several times as long as ours.
        if !indexed {
            decoder.set_transformations(png::Transformations::normalize_to_color8());
        }
        let mut reader = decoder.read_info().map_err(unreadable)?;
        // In fours, so that a picture that is RGBA already needs no copy.
        let size = reader.output_buffer_size().unwrap_or_default();
        let mut buffer = vec![[0; 4]; size.div_ceil(4)];
        let samples = &mut buffer.as_flattened_mut()[..size];
        let frame = reader.next_frame(samples).map_err(unreadable)?;
        if (frame.width, frame.height) != (width, height) {
            return Err(FormatError::Damaged(
                "its first frame does not fill the picture".into(),
            ));
        }
        let pixels = match frame.color_type {
            png::ColorType::Indexed => {
                let (colours, rows) = (
                    colours(reader.info())?,
                    samples.chunks_exact(frame.line_size),
                );
                let size = [width, height].map(|side| side as usize);
                match frame.bit_depth {
                    png::BitDepth::One => look_up::<8>(rows, size, &colours),
                    png::BitDepth::Two => look_up::<4>(rows, size, &colours),
                    png::BitDepth::Four => look_up::<2>(rows, size, &colours),
                    _ => look_up::<1>(rows, size, &colours),
                }
            }
            png::ColorType::Grayscale => widen(samples, |[grey]| [grey, grey, grey, u8::MAX]),
            png::ColorType::GrayscaleAlpha => {
                widen(samples, |[grey, alpha]| [grey, grey, grey, alpha])
            }
            png::ColorType::Rgb => widen(samples, |[red, green, blue]| [red, green, blue, u8::MAX]),
            png::ColorType::Rgba => buffer,
        };
        Ok(Self {
            width,
            height,
            pixels,
        })
    }

    /// Encodes a PNG.
    pub fn write_png(&self) -> Result<Vec<u8>, FormatError> {
        let mut out = Vec::new();
        let mut encoder = png::Encoder::new(&mut out, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder
            .write_header()
            .and_then(|mut writer| {
                writer.write_image_data(self.pixels.as_flattened())?;
                writer.finish()
            })
            .map_err(|error| FormatError::DoesNotFit(format!("cannot make a PNG: {error}")))?;
        Ok(out)
    }
}

fn widen<const CHANNELS: usize>(
    samples: &[u8],
    pixel: impl Fn([u8; CHANNELS]) -> [u8; 4],
) -> Vec<[u8; 4]> {
    samples.as_chunks().0.iter().copied().map(pixel).collect()
}

/// The colour of each index. Those beyond the file's palette are black.
fn colours(info: &png::Info) -> Result<[[u8; 4]; 256], FormatError> {
    let palette = (info.palette.as_deref())
        .ok_or_else(|| FormatError::Damaged("its palette is missing".into()))?;
    let alphas = info.trns.as_deref().unwrap_or_default();
    Ok(std::array::from_fn(|index| {
        let [red, green, blue] = *palette.as_chunks().0.get(index).unwrap_or(&[0; 3]);
        [red, green, blue, *alphas.get(index).unwrap_or(&u8::MAX)]
    }))
}

/// Expands rows of indices, `PER_BYTE` to a byte, with one look-up for each byte.
fn look_up<'a, const PER_BYTE: usize>(
    rows: impl Iterator<Item = &'a [u8]>,
    [width, height]: [usize; 2],
    colours: &[[u8; 4]; 256],
) -> Vec<[u8; 4]> {
    let bits = 8 / PER_BYTE;
    let table: [[[u8; 4]; PER_BYTE]; 256] = std::array::from_fn(|byte| {
        std::array::from_fn(|at| colours[byte >> (8 - bits * (at + 1)) & ((1 << bits) - 1)])
    });
    let mut pixels = vec![[0; 4]; width * height];
    for (row, bytes) in pixels.chunks_exact_mut(width).zip(rows) {
        let (groups, rest) = row.as_chunks_mut();
        for (group, &byte) in groups.iter_mut().zip(bytes) {
            *group = table[usize::from(byte)];
        }
        if let Some(&last) = bytes.last() {
            rest.copy_from_slice(&table[usize::from(last)][..rest.len()]);
        }
    }
    pixels
}

fn unreadable(error: png::DecodingError) -> FormatError {
    match error {
        png::DecodingError::IoError(_) => FormatError::Truncated("the PNG picture".into()),
        error => FormatError::Damaged(format!("it is not a valid PNG picture: {error}")),
    }
}
