//! `.32` files: frames that share a palette.

use std::io::{Cursor, Read};

use binrw::io::NoSeek;
use binrw::{BinRead, binrw};

use crate::bytes::{check_size, narrow, to_bytes};
use crate::planes::{self, Decoder};
use crate::{Colour, FormatError, Frame, Palette, Rgba};

/// The content of a `.32` file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// The pictures.
    pub frames: Vec<Frame>,
    /// The colours that go with them.
    pub palette: Palette,
    /// A header word that does not affect drawing.
    pub spare: u16,
}

#[binrw]
#[brw(big)]
struct Header {
    count: u16,
    spare: u16,
    /// Width, height and mask flag.
    #[br(count = count)]
    frames: Vec<[u16; 3]>,
    colours: [u16; Palette::PENS],
}

impl Sheet {
    /// The most pixels in all frames together. A small file can unpack to a great many.
    pub const MAX_PIXELS: usize = 3 * (Rgba::MAX_SIDE as usize).pow(2);

    /// A sheet of these frames.
    pub fn new(frames: Vec<Frame>, palette: Palette) -> Self {
        Self {
            frames,
            palette,
            spare: 0,
        }
    }

    /// Decodes a `.32` file.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        check_size(bytes)?;
        let mut reader = Cursor::new(bytes);
        let header = Header::read(&mut reader)
            .map_err(|error| FormatError::in_part("the list of frames and colours", &error))?;
        if header.frames.is_empty() {
            return Err(FormatError::Damaged("it lists no frames".into()));
        }
        check_sizes(&header.frames)?;
        let mut decoder = Decoder::new(&bytes[reader.position() as usize..]);
        let frames = header
            .frames
            .iter()
            .enumerate()
            .map(|(index, &[width, height, mask])| {
                let pens = decoder.next_frame(width, height).ok_or_else(|| {
                    FormatError::Truncated(format!("frame {index} ({width}x{height} pixels)"))
                })?;
                Ok(Frame {
                    width,
                    height,
                    masked: mask != 0,
                    pens,
                })
            });
        Ok(Self {
            frames: frames.collect::<Result<_, _>>()?,
            palette: Palette(header.colours.map(Colour)),
            spare: header.spare,
        })
    }

    /// The pixels in each frame, going by the header of a `.32` file alone. `None` if that header
    /// would be refused.
    pub fn measure(file: impl Read) -> Option<Vec<usize>> {
        let Header { frames, .. } = Header::read(&mut NoSeek::new(file)).ok()?;
        check_sizes(&frames).ok()?;
        let pixels = |&[width, height, _]: &[u16; 3]| usize::from(width) * usize::from(height);
        Some(frames.iter().map(pixels).collect())
    }

    /// Encodes a `.32` file.
    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        check_frames(&self.frames)?;
        let sizes = self
            .frames
            .iter()
            .map(|frame| [frame.width, frame.height, frame.masked.into()]);
        let sizes = Vec::from_iter(sizes);
        check_sizes(&sizes)?;
        let mut out = to_bytes(&Header {
            count: narrow(self.frames.len(), "the number of frames")?,
            spare: self.spare,
            frames: sizes,
            colours: self.palette.0.map(|colour| colour.0),
        })?;
        for frame in &self.frames {
            planes::encode(frame, &mut out);
        }
        check_size(&out)?;
        Ok(out)
    }
}

fn check_sizes(frames: &[[u16; 3]]) -> Result<(), FormatError> {
    let mut pixels = 0;
    for (index, &[width, height, _]) in frames.iter().enumerate() {
        if u32::from(width.max(height)) > Rgba::MAX_SIDE {
            return Err(FormatError::DoesNotFit(format!(
                "frame {index} is {width}x{height}; the limit is {0}x{0}",
                Rgba::MAX_SIDE
            )));
        }
        pixels += usize::from(width) * usize::from(height);
        if pixels > Sheet::MAX_PIXELS {
            return Err(FormatError::DoesNotFit(format!(
                "its frames hold more than {} pixels together",
                Sheet::MAX_PIXELS
            )));
        }
    }
    Ok(())
}

/// Refuses frames that would not come back from a file as they are.
pub(crate) fn check_frames(frames: &[Frame]) -> Result<(), FormatError> {
    let refuse = |cause| Err(FormatError::DoesNotFit(cause));
    if frames.is_empty() {
        return refuse("a picture needs at least one frame".into());
    }
    for (
        index,
        Frame {
            width,
            height,
            pens,
            ..
        },
    ) in frames.iter().enumerate()
    {
        if pens.len() != usize::from(*width) * usize::from(*height) {
            return refuse(format!(
                "frame {index} is {width}x{height} but has {} pixels",
                pens.len()
            ));
        }
        if let Some(pen) = pens.iter().find(|&&pen| usize::from(pen) >= Palette::PENS) {
            return refuse(format!(
                "frame {index} uses pen {pen}; pens run from 0 to 31"
            ));
        }
    }
    Ok(())
}
