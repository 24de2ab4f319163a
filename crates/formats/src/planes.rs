//! The packed pixel stream: five bit planes, run-length coded by the nibble.
//!
//! A byte `0n` or `Fn` stands for n + 1 nibbles of 0 or F; any other byte is two literal nibbles.

use crate::Frame;

const PLANES: usize = 5;
const LONGEST_RUN: usize = 16;
const PIXELS_PER_NIBBLE: usize = 4;

/// For each packed byte, its nibbles at one a byte, and how many of them count. Always copying a
/// whole entry spares the decoder a branch that the processor could not predict.
static EXPANSIONS: [([u8; LONGEST_RUN], usize); 256] = {
    let mut table = [([0; LONGEST_RUN], 2); 256];
    let mut byte = 0;
    while byte < table.len() {
        let (high, low) = (byte as u8 >> 4, byte as u8 & 15);
        table[byte].0 = [high; LONGEST_RUN];
        if is_run(high) {
            table[byte].1 = low as usize + 1;
        } else {
            table[byte].0[1] = low;
        }
        byte += 1;
    }
    table
};

/// For each plane and nibble, the bits that it adds to four pens, one a byte. The tables are
/// as long as a byte can index, so look-ups need no check.
static PEN_BITS: [[u32; 256]; PLANES] = {
    let mut table = [[0; 256]; PLANES];
    let mut entry = 0;
    while entry < PLANES * 16 {
        let (plane, nibble) = (entry / 16, entry % 16);
        let bits = nibble as u8;
        let pixels = [bits >> 3, bits >> 2 & 1, bits >> 1 & 1, bits & 1];
        table[plane][nibble] = u32::from_le_bytes(pixels) << plane;
        entry += 1;
    }
    table
};

const fn is_run(nibble: u8) -> bool {
    nibble == 0 || nibble == 15
}

/// Rows are stored in whole 16-bit words.
fn padded_width(width: u16) -> usize {
    usize::from(width).next_multiple_of(16)
}

/// Decodes consecutive frames of one stream.
pub(crate) struct Decoder<'a> {
    packed: &'a [u8],
    nibbles: Vec<u8>,
    padded_pens: Vec<[u8; PIXELS_PER_NIBBLE]>,
}

impl<'a> Decoder<'a> {
    pub(crate) fn new(packed: &'a [u8]) -> Self {
        Self {
            packed,
            nibbles: Vec::new(),
            padded_pens: Vec::new(),
        }
    }

    /// The pens of the next frame, or `None` if the stream ends first.
    pub(crate) fn next_frame(&mut self, width: u16, height: u16) -> Option<Vec<u8>> {
        let stride = padded_width(width);
        let plane_length = stride / PIXELS_PER_NIBBLE * usize::from(height);
        if plane_length == 0 {
            return Some(Vec::new());
        }
        self.expand(plane_length.checked_mul(PLANES)?)?;
        self.merge_planes(plane_length);

        let mut pens = Vec::with_capacity(usize::from(width) * usize::from(height));
        for row in self.padded_pens.as_flattened().chunks_exact(stride) {
            pens.extend_from_slice(&row[..width.into()]);
        }
        Some(pens)
    }

    /// Unpacks `count` nibbles. What is left of the last byte's run is dropped.
    fn expand(&mut self, count: usize) -> Option<()> {
        // A damaged header must not claim more memory than the stream could fill.
        if count.div_ceil(LONGEST_RUN) > self.packed.len() {
            return None;
        }
        self.nibbles.resize(count + LONGEST_RUN - 1, 0);
        let nibbles = self.nibbles.as_mut_slice();
        let mut packed = self.packed.iter();
        let mut filled = 0;
        while let Some(room) = nibbles.get_mut(filled..filled + LONGEST_RUN) {
            let (expansion, length) = &EXPANSIONS[usize::from(*packed.next()?)];
            room.copy_from_slice(expansion);
            filled += length;
        }
        self.packed = packed.as_slice();
        Some(())
    }

    fn merge_planes(&mut self, plane_length: usize) {
        let planes: [&[u8]; PLANES] =
            std::array::from_fn(|plane| &self.nibbles[plane * plane_length..][..plane_length]);
        self.padded_pens.clear();
        self.padded_pens.extend((0..plane_length).map(|at| {
            let bits = |plane: usize| PEN_BITS[plane][usize::from(planes[plane][at])];
            (bits(0) | bits(1) | bits(2) | bits(3) | bits(4)).to_le_bytes()
        }));
    }
}

/// Appends the packed stream of `frame`.
pub(crate) fn encode(frame: &Frame, out: &mut Vec<u8>) {
    let nibbles = split_planes(frame);
    let mut rest = nibbles.as_slice();
    while let Some(&first) = rest.first() {
        let (low, used) = if is_run(first) {
            let run = rest
                .iter()
                .take(LONGEST_RUN)
                .take_while(|&&nibble| nibble == first)
                .count();
            (run as u8 - 1, run)
        } else {
            (rest.get(1).copied().unwrap_or(0), rest.len().min(2))
        };
        out.push(first << 4 | low);
        rest = &rest[used..];
    }
}

fn split_planes(frame: &Frame) -> Vec<u8> {
    let mut padded = vec![0; padded_width(frame.width)];
    let mut nibbles =
        Vec::with_capacity(PLANES * usize::from(frame.height) * padded.len() / PIXELS_PER_NIBBLE);
    for plane in 0..PLANES {
        for row in frame.rows() {
            padded[..row.len()].copy_from_slice(row);
            nibbles.extend(padded.as_chunks().0.iter().map(|&pens| {
                // The product has the lowest bits of the four bytes side by side in its top byte.
                let bits = u32::from_be_bytes(pens) >> plane & 0x0101_0101;
                (bits.wrapping_mul(0x0102_0408) >> 24) as u8
            }));
        }
    }
    nibbles
}
