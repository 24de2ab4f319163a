//! True-colour pictures, and PNG files.

use std::io::Cursor;

use crate::FormatError;
use crate::bytes::check_size;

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
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(unreadable)?.size();
        if width.max(height) > Self::MAX_SIDE {
            return Err(FormatError::DoesNotFit(format!(
                "the picture is {width}x{height}; the limit is {0}x{0}",
                Self::MAX_SIDE
            )));
        }
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let channels = reader.output_color_type().0.samples();
        let mut samples = vec![0; width as usize * height as usize * channels];
        reader.next_frame(&mut samples).map_err(unreadable)?;
        let pixels = samples.chunks_exact(channels).map(|pixel| match *pixel {
            [grey] => [grey, grey, grey, u8::MAX],
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => [red, green, blue, u8::MAX],
            _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
        });
        Ok(Self {
            width,
            height,
            pixels: pixels.collect(),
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

fn unreadable(error: png::DecodingError) -> FormatError {
    match error {
        png::DecodingError::IoError(_) => FormatError::Truncated("the PNG picture".into()),
        error => FormatError::Damaged(format!("it is not a valid PNG picture: {error}")),
    }
}
