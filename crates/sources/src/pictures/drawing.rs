//! One decoded PNG file of a picture.

use std::collections::BTreeSet;
use std::io::{BufRead, Seek};
use std::path::Path;

use middlegate_formats::{Colour, Frame, Palette, Rgba};

use super::SourceFile;
use super::swatches::Swatches;
use crate::Fault;

/// How many colours the screen can show.
const COLOURS: usize = 1 << 12;

/// Red, green and blue, or `None` for transparent.
type Shade = Option<[u8; 3]>;

/// The width and height in a PNG file's header, unless that would be refused.
pub(crate) fn png_size(file: impl BufRead + Seek) -> Option<(u32, u32)> {
    let (width, height) = png::Decoder::new(file).read_header_info().ok()?.size();
    (width.max(height) <= Rgba::MAX_SIDE).then_some((width, height))
}

/// A picture in a few shades. Whatever depends on colours is worked out for each shade, and not for
/// each pixel.
pub(super) struct Drawing<'a> {
    path: &'a Path,
    width: u16,
    height: u16,
    /// In the order in which they first appear.
    shades: Vec<Shade>,
    /// Each pixel's place in `shades`.
    pixels: Vec<u16>,
}

impl<'a> Drawing<'a> {
    /// Decodes a file. Pixels that round to one colour will get one pen, and so share a shade,
    /// unless one is exactly a swatch of `given`.
    pub fn read(file: &'a SourceFile, given: Option<&Swatches>) -> Result<Self, Fault> {
        let picture = Rgba::read_png(&file.bytes).map_err(|error| Fault::of(&file.path, error))?;
        let (mut shades, mut places) = (Vec::new(), vec![None; COLOURS + Palette::PENS + 1]);
        let mut place_of = |shade: Shade| {
            let class = shade.map_or(COLOURS + Palette::PENS, |rgb| {
                let pen = given.and_then(|given| given.0.iter().position(|&swatch| swatch == rgb));
                pen.map_or(Colour::from_rgb(rgb).0.into(), |pen| COLOURS + pen)
            });
            *places[class].get_or_insert_with(|| {
                shades.push(shade);
                shades.len() as u16 - 1
            })
        };
        // The pixel that was last looked up for each of a few slots, with its place.
        let mut known = [None; 256];
        let pixels = picture.pixels.iter().map(|&pixel @ [red, green, blue, _]| {
            let slot = &mut known[usize::from(red ^ green.wrapping_mul(3) ^ blue.wrapping_mul(7))];
            match *slot {
                Some((last, place)) if last == pixel => place,
                _ => slot.insert((pixel, place_of(shade_of(pixel)))).1,
            }
        });
        Ok(Self {
            path: &file.path,
            width: picture.width as u16,
            height: picture.height as u16,
            pixels: pixels.collect(),
            shades,
        })
    }

    pub fn has_holes(&self) -> bool {
        self.shades.contains(&None)
    }

    /// Its colours, some of them more than once.
    pub fn colours(&self) -> impl Iterator<Item = Colour> {
        self.shades.iter().flatten().copied().map(Colour::from_rgb)
    }

    /// Gives each pixel the nearest colour of `palette`, and returns how many colours had to
    /// change. Pen 0 is left out, since it may be transparent.
    pub fn snap(&mut self, palette: &Palette) -> usize {
        let mut changed = BTreeSet::new();
        for rgb in self.shades.iter_mut().flatten() {
            let colour = Colour::from_rgb(*rgb);
            let nearest = palette.0[1..].iter().min_by_key(|pen| pen.distance(colour));
            if let Some(nearest) = nearest.filter(|nearest| nearest.rgb() != colour.rgb()) {
                changed.insert(colour);
                *rgb = nearest.rgb();
            }
        }
        changed.len()
    }

    /// The picture in the pens of `swatches`. If it is `masked`, no opaque pixel gets pen 0.
    pub fn into_frame(self, swatches: &Swatches, masked: bool) -> Result<Frame, Fault> {
        let pen_of = |(place, &shade): (u16, &Shade)| match shade {
            Some(rgb) => (swatches.find(rgb, masked).map(|pen| pen.0))
                .ok_or_else(|| self.stray(place, rgb, swatches)),
            None => Ok(0),
        };
        let pens: Vec<u8> = (0..)
            .zip(&self.shades)
            .map(pen_of)
            .collect::<Result<_, _>>()?;
        Ok(Frame {
            width: self.width,
            height: self.height,
            masked,
            pens: (self.pixels.iter().map(|&place| pens[usize::from(place)])).collect(),
        })
    }

    /// The fault of a shade that has no pen.
    fn stray(&self, place: u16, rgb: [u8; 3], swatches: &Swatches) -> Fault {
        let problem = if swatches.find(rgb, false).is_some() {
            "the palette has only on pen 0, which is transparent here: put it on pen 3 too"
        } else {
            "is not in the palette"
        };
        let at = self
            .pixels
            .iter()
            .take_while(|&&other| other != place)
            .count();
        let (x, y) = (at % usize::from(self.width), at / usize::from(self.width));
        let [red, green, blue] = Colour::from_rgb(rgb).rgb();
        let cause = format!("pixel ({x}, {y}) is #{red:02X}{green:02X}{blue:02X}, which {problem}");
        Fault::of(self.path, cause)
    }
}

/// Reads pixel n of a `palette.png` as the colour of pen n.
pub(super) fn read_swatches(file: &SourceFile) -> Result<Swatches, Fault> {
    let size = (Palette::PENS as u32, 1);
    file.require_size(size, "a palette is 32x1, one pixel for each pen")?;
    let picture = Rgba::read_png(&file.bytes).map_err(|error| Fault::of(&file.path, error))?;
    Ok(Swatches(std::array::from_fn(|pen| {
        shade_of(picture.pixel(pen as u32, 0)).unwrap_or_default()
    })))
}

fn shade_of([rgb @ .., alpha]: [u8; 4]) -> Shade {
    (alpha >= Rgba::OPAQUE).then_some(rgb)
}
