//! `.16` and `.4` files. Unpacked, they hold a count, a pair of 16-bit offsets for each frame's
//! pixels and mask, and there a width, a height and rows of packed pixels.

use middlegate_formats::{FormatError, Frame};

use super::colours::{CLEAR, Mode};
use super::packing::{MAX_RECORD, MAX_WHOLE, number_at, unpack};

/// The bits of the first byte that count the frames.
pub(super) const COUNT: usize = 0x3F;
/// No frame is larger than the screen.
const SCREEN: (usize, usize) = (320, 200);

/// The frames of a file. Those that come with a mask are masked.
pub(super) fn read(bytes: &[u8], mode: Mode) -> Result<Vec<Frame>, FormatError> {
    let bytes = &unpack(bytes, 0, MAX_WHOLE)?;
    let count = number_at::<1>(bytes, 0).ok_or(FormatError::Empty)? & COUNT;
    let offsets = (0..count).map(|index| {
        let pair = number_at::<4>(bytes, 2 + 4 * index)?;
        // A sheet that outgrows 16 bits can only have plain offsets, and no masks.
        Some(match bytes.len() {
            0..=MAX_RECORD => [pair & 0xFFFF, pair >> 16],
            _ => [pair, 0],
        })
    });
    let offsets = (offsets.collect::<Option<Vec<_>>>())
        .ok_or_else(|| FormatError::Truncated("the list of frames".into()))?;
    let frames = offsets.iter().enumerate().map(|(index, &[pixels, mask])| {
        let later = offsets.as_flattened().iter().filter(|&&next| next > mask);
        let room = later.min().unwrap_or(&bytes.len()).saturating_sub(mask);
        frame(bytes, pixels, (mask > 0).then_some((mask, room)), mode).ok_or_else(|| {
            FormatError::Damaged(format!("frame {index} does not fit the file or the screen"))
        })
    });
    frames.collect()
}

/// `mask` is the mask's offset, and how many bytes lie between it and whatever comes next.
fn frame(bytes: &[u8], start: usize, mask: Option<(usize, usize)>, mode: Mode) -> Option<Frame> {
    let width = number_at::<2>(bytes, start).filter(|&width| width <= SCREEN.0)?;
    let height = number_at::<2>(bytes, start + 2).filter(|&height| height <= SCREEN.1)?;
    let mut pens = pixels(&bytes[start + 4..], (width, height), mode.depth())?;
    let colours = mode.pens();
    (pens.iter_mut()).for_each(|pen| *pen = colours[usize::from(*pen)]);
    if let Some((start, room)) = mask {
        // EGA's masks have a bit a pixel. CGA's are not described, so their size has to tell.
        let is_wide = mode == Mode::Cga && room >= width.div_ceil(4) * height;
        let depth = if is_wide { 2 } else { 1 };
        let hidden = pixels(bytes.get(start..)?, (width, height), depth)?;
        for (pen, _) in pens.iter_mut().zip(hidden).filter(|&(_, bits)| bits != 0) {
            *pen = CLEAR;
        }
    }
    Some(Frame {
        width: width as u16,
        height: height as u16,
        masked: mask.is_some(),
        pens,
    })
}

/// Rows of whole bytes, with `depth` bits a pixel and the leftmost pixel highest.
fn pixels(bytes: &[u8], (width, height): (usize, usize), depth: usize) -> Option<Vec<u8>> {
    let stride = (width * depth).div_ceil(8);
    let mut out = Vec::with_capacity(width * height);
    for row in bytes.get(..stride * height)?.chunks(stride.max(1)) {
        let bits = (0..width).map(|x| x * depth);
        out.extend(bits.map(|bit| row[bit / 8] << (bit % 8) >> (8 - depth)));
    }
    Some(out)
}
