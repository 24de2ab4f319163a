//! Fits a picture that brings no palette to one that the screen already has.

use middlegate_formats::{Colour, FormatError, Palette, Rgba};

/// The `palette.png` that gives these pens.
pub(super) fn as_png(palette: &Palette) -> Result<Vec<u8>, FormatError> {
    let pixels = palette.0.iter().map(|&colour| opaque(colour)).collect();
    Rgba {
        width: Palette::PENS as u32,
        height: 1,
        pixels,
    }
    .write_png()
}

/// Gives each pixel the nearest colour of `palette`, and returns how many colours had to
/// change. Pen 0 is left out, since it may be transparent.
pub(super) fn snap(picture: &mut Rgba, palette: &Palette) -> usize {
    let mut nearest = vec![None; 1 << 12];
    let mut changed = 0;
    for pixel in &mut picture.pixels {
        let [rgb @ .., alpha] = *pixel;
        if alpha < Rgba::OPAQUE {
            continue;
        }
        let colour = Colour::from_rgb(rgb);
        let new = *nearest[usize::from(colour.0)].get_or_insert_with(|| {
            let pens = palette.0[1..].iter().copied();
            let new = pens
                .min_by_key(|&pen| pen.distance(colour))
                .unwrap_or(colour);
            changed += usize::from(new.rgb() != colour.rgb());
            new
        });
        if new.rgb() != colour.rgb() {
            *pixel = opaque(new);
        }
    }
    changed
}

fn opaque(colour: Colour) -> [u8; 4] {
    let [red, green, blue] = colour.rgb();
    [red, green, blue, u8::MAX]
}
