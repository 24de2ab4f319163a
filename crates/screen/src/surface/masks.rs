//! Masked copies of a row of pixels, several at a time.

/// For each byte, eight bytes that are `FF` where it has a bit, highest first.
const SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut n = 0;
    while n < 256 * 8 {
        if (n / 8) & (0x80 >> (n % 8)) != 0 {
            table[n / 8] |= 0xFF << (n % 8 * 8);
        }
        n += 1;
    }
    table
};

/// Sets those of eight pixels that have their bit in `bits`.
#[inline]
pub(super) fn stencil(pixels: &mut [u8], bits: u8, pen: impl Fn(usize) -> u8) {
    let mask = SPREAD[usize::from(bits)];
    let old = u64::from_le_bytes(std::array::from_fn(|n| pixels[n]));
    let new = u64::from_le_bytes(std::array::from_fn(pen));
    pixels.copy_from_slice(&(old & !mask | new & mask).to_le_bytes());
}

/// Copies the pens that are not 0, in chunks that the compiler turns into vector instructions.
#[inline]
pub(super) fn overlay(target: &mut [u8], source: &[u8]) {
    match target.len() {
        16.. => overlay_by::<16>(target, source),
        8.. => overlay_by::<8>(target, source),
        _ => overlay_by::<1>(target, source),
    }
}

/// The last chunk may overlap the one before, since drawing a pixel twice does no harm.
#[inline]
fn overlay_by<const N: usize>(target: &mut [u8], source: &[u8]) {
    let lay = |(under, over): (&mut [u8; N], &[u8; N])| {
        *under = std::array::from_fn(|n| under[n] & if over[n] == 0 { 0xFF } else { 0 } | over[n]);
    };
    let chunks = target.as_chunks_mut().0.iter_mut();
    chunks.zip(source.as_chunks().0).for_each(lay);
    if let Some(last) = target.last_chunk_mut().zip(source.last_chunk()) {
        lay(last);
    }
}
