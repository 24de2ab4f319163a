//! Turns colours into pens.

use std::collections::BTreeSet;
use std::path::Path;

use middlegate_formats::{Colour, Frame, Palette, Pen, Rgba};

use super::SourceFile;
use super::swatches::Swatches;
use crate::Fault;

/// A sprite has its own colours on the pens up to this one.
const LAST_SPRITE_PEN: u8 = 17;
/// The colours that the interface expects of its pens: text, frame, black and signposts.
const INTERFACE: [(Pen, Colour); 4] = [
    (Pen(1), Colour(0xFFF)),
    (Pen(2), Colour(0xE00)),
    (Pen(3), Colour(0)),
    (Pen(18), Colour(0xFF0)),
];

/// A decoded source picture.
pub(super) struct Drawing<'a> {
    pub path: &'a Path,
    pub picture: Rgba,
}

impl<'a> Drawing<'a> {
    pub fn read(file: &'a SourceFile) -> Result<Self, Fault> {
        let picture = Rgba::read_png(&file.bytes).map_err(|error| Fault::of(&file.path, error))?;
        Ok(Self {
            path: &file.path,
            picture,
        })
    }

    /// Each pixel's red, green and blue, or `None` where it is transparent.
    fn pixels(&self) -> impl Iterator<Item = Option<[u8; 3]>> {
        let solid = |&[rgb @ .., alpha]: &[u8; 4]| (alpha >= Rgba::OPAQUE).then_some(rgb);
        self.picture.pixels.iter().map(solid)
    }

    pub fn has_holes(&self) -> bool {
        self.pixels().any(|pixel| pixel.is_none())
    }

    /// Reads pixel n as the colour of pen n.
    pub fn as_palette(&self) -> Result<Swatches, Fault> {
        let Rgba { width, height, .. } = self.picture;
        if (width as usize, height) != (Palette::PENS, 1) {
            let cause =
                format!("it is {width}x{height}; a palette is 32x1, one pixel for each pen");
            return Err(Fault::of(self.path, cause));
        }
        let mut colours = self.pixels().map(Option::unwrap_or_default);
        Ok(Swatches(std::array::from_fn(|_| {
            colours.next().unwrap_or_default()
        })))
    }

    /// The picture in the pens of `swatches`. If it is `masked`, no opaque pixel gets pen 0.
    pub fn frame(&self, swatches: &Swatches, masked: bool) -> Result<Frame, Fault> {
        let Rgba { width, height, .. } = self.picture;
        // The pixel that was last looked up for each of a few slots, with its pen.
        let mut known = [(None, 0); 256];
        let mut pens = Vec::with_capacity(self.picture.pixels.len());
        for (at, pixel) in (0..).zip(self.pixels()) {
            let Some(rgb @ [red, green, blue]) = pixel else {
                pens.push(0);
                continue;
            };
            let slot = &mut known[usize::from(red ^ green.wrapping_mul(3) ^ blue.wrapping_mul(7))];
            if slot.0 != pixel {
                let pen = swatches.find(rgb, masked);
                let pen = pen.ok_or_else(|| self.stray(at % width, at / width, rgb, swatches))?;
                *slot = (pixel, pen.0);
            }
            pens.push(slot.1);
        }
        Ok(Frame {
            width: width as u16,
            height: height as u16,
            masked,
            pens,
        })
    }

    fn stray(&self, x: u32, y: u32, rgb: [u8; 3], swatches: &Swatches) -> Fault {
        let problem = if swatches.find(rgb, false).is_some() {
            "the palette has only on pen 0, which is transparent here: put it on pen 3 too"
        } else {
            "is not in the palette"
        };
        let [red, green, blue] = Colour::from_rgb(rgb).rgb();
        let cause = format!("pixel ({x}, {y}) is #{red:02X}{green:02X}{blue:02X}, which {problem}");
        Fault::of(self.path, cause)
    }
}

/// A palette for a sheet that was given none. It fills the pens that sprites leave alone first.
pub(super) fn own_palette(drawings: &[Drawing], masked: bool) -> Result<Palette, String> {
    let pens: Vec<_> = (masked.into()..Palette::PENS as u8).rev().collect();
    fit(colours_of(drawings), interface_palette(), &pens).map_err(|count| {
        format!(
            "it has {count} colours, and there is room for {}: reduce it to that many with your paint program's indexed mode",
            pens.len()
        )
    })
}

/// A sprite's palette: `given`, changed as little as its colours allow.
pub(super) fn sprite_palette(
    drawings: &[Drawing],
    given: Option<Palette>,
) -> Result<Palette, String> {
    let mut colours = colours_of(drawings);
    let palette = match given {
        Some(given) => {
            colours.retain(|colour| !given.0[usize::from(LAST_SPRITE_PEN) + 1..].contains(colour));
            given
        }
        // The map decides the higher pens, so none of them can be counted on.
        None => interface_palette(),
    };
    let pens: Vec<_> = (1..=LAST_SPRITE_PEN).rev().collect();
    fit(colours, palette, &pens).map_err(|count| {
        format!(
            "it has {count} colours of its own, and there is room for {LAST_SPRITE_PEN}: use fewer, or those of pens 18 to 31 of palette.png"
        )
    })
}

fn interface_palette() -> Palette {
    let mut palette = Palette::default();
    for (pen, colour) in INTERFACE {
        palette[pen] = colour;
    }
    palette
}

fn colours_of(drawings: &[Drawing]) -> BTreeSet<Colour> {
    let mut used = [false; 1 << 12];
    for rgb in drawings.iter().flat_map(Drawing::pixels).flatten() {
        used[usize::from(Colour::from_rgb(rgb).0)] = true;
    }
    let colours = (0..).map(Colour).zip(used);
    colours
        .filter_map(|(colour, used)| used.then_some(colour))
        .collect()
}

/// Gives each colour one of `pens`, or returns how many colours there are if that is too many.
/// The closest matches are made first, so that whatever else is drawn in those pens changes least.
fn fit(mut colours: BTreeSet<Colour>, mut palette: Palette, pens: &[u8]) -> Result<Palette, usize> {
    if colours.len() > pens.len() {
        return Err(colours.len());
    }
    let mut free: Vec<_> = pens.iter().map(|&pen| Pen(pen)).collect();
    let pairs = |free: &[Pen], colours: &BTreeSet<Colour>| {
        let with = |&pen| colours.iter().map(move |&colour| (pen, colour));
        free.iter().flat_map(with).collect::<Vec<_>>()
    };
    while let Some((pen, colour)) = pairs(&free, &colours)
        .into_iter()
        .min_by_key(|&(pen, colour)| disturbance(pen, palette[pen], colour))
    {
        palette[pen] = colour;
        free.retain(|&other| other != pen);
        colours.remove(&colour);
    }
    Ok(palette)
}

/// Ranks a change of a pen's colour. The interface's pens are the first to keep their colours and
/// the last to lose them, the lowest last of all.
fn disturbance(pen: Pen, old: Colour, new: Colour) -> (i32, i32) {
    let reserved = pen == Pen(0) || INTERFACE.iter().any(|&(other, _)| other == pen);
    let channels = old.rgb().into_iter().zip(new.rgb());
    let distance = channels
        .map(|(old, new)| i32::from(old.abs_diff(new)).pow(2))
        .sum();
    let rank = match (reserved, distance) {
        (true, 0) => -1,
        (true, _) => Palette::PENS as i32 - i32::from(pen.0),
        (false, _) => 0,
    };
    (rank, distance)
}
