//! The LZW segments that most DOS files are made of: the unpacked size in 32 bits, then codes as
//! in a GIF. A file of several segments begins with their offsets, 0 for one that is absent.

use middlegate_formats::FormatError;
use weezl::decode::Decoder;
use weezl::{BitOrder, LzwStatus};

/// The most that a segment of an indexed file unpacks to. The game's offsets have 16 bits.
pub(crate) const MAX_RECORD: usize = u16::MAX as usize;
/// The same for a file that is one segment.
pub(crate) const MAX_WHOLE: usize = 1 << 20;
/// Maps, events and monsters are numbered in one byte.
const MAX_SEGMENTS: usize = 256;

/// The number of `N` bytes, lowest first, at an offset.
pub(crate) fn number_at<const N: usize>(bytes: &[u8], at: usize) -> Option<usize> {
    let digits = bytes.get(at..)?.first_chunk::<N>()?.iter().rev();
    Some(digits.fold(0, |number, &digit| number << 8 | usize::from(digit)))
}

/// Unpacks the segment that begins at `start`.
pub(crate) fn unpack(bytes: &[u8], start: usize, limit: usize) -> Result<Vec<u8>, FormatError> {
    let cut_short = || FormatError::Truncated("its packed data".into());
    let size = number_at::<4>(bytes, start).ok_or_else(cut_short)?;
    if size > limit {
        return Err(FormatError::Damaged(
            "it is not packed as the DOS release packs it".into(),
        ));
    }
    let (mut codes, mut out, mut filled) = (&bytes[start + 4..], vec![0; size], 0);
    let mut decoder = Decoder::new(BitOrder::Lsb, 8);
    while filled < size {
        let step = decoder.decode_bytes(codes, &mut out[filled..]);
        codes = &codes[step.consumed_in..];
        filled += step.consumed_out;
        match step.status {
            // The game stops at the size too, whatever follows.
            _ if filled == size => break,
            Ok(LzwStatus::Ok) => {}
            Ok(_) => return Err(cut_short()),
            Err(_) => return Err(FormatError::Damaged("its packed data is garbled".into())),
        }
    }
    Ok(out)
}

/// Where each segment begins, by offsets of `N` bytes. The index ends at the first segment.
pub(crate) fn index<const N: usize>(bytes: &[u8]) -> Result<Vec<Option<usize>>, FormatError> {
    if bytes.is_empty() {
        return Err(FormatError::Empty);
    }
    let (mut starts, mut end) = (Vec::new(), bytes.len());
    while starts.len() * N < end {
        let start = number_at::<N>(bytes, starts.len() * N)
            .ok_or_else(|| FormatError::Truncated("its index".into()))?;
        starts.push((start > 0).then_some(start));
        if starts.len() > MAX_SEGMENTS || (1..starts.len() * N).contains(&start) {
            return Err(FormatError::Damaged(
                "it does not begin with an index, as the DOS release's does".into(),
            ));
        } else if start > 0 {
            end = end.min(start);
        }
    }
    Ok(starts)
}

/// Every segment of an indexed file; one that is absent is empty.
pub(crate) fn unpack_all<const N: usize>(bytes: &[u8]) -> Result<Vec<Vec<u8>>, FormatError> {
    let starts = index::<N>(bytes)?.into_iter();
    starts
        .map(|start| start.map_or(Ok(Vec::new()), |start| unpack(bytes, start, MAX_RECORD)))
        .collect()
}
