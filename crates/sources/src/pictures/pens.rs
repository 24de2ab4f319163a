//! Chooses pens for the colours of pictures.

use std::collections::BTreeSet;

use middlegate_formats::{Colour, Palette, Pen};

use super::drawing::Drawing;

/// A sprite has its own colours on the pens up to this one.
const LAST_SPRITE_PEN: u8 = 17;
/// The colours that the interface expects of its pens: text, frame, black and signposts.
const INTERFACE: [(Pen, Colour); 4] = [
    (Pen(1), Colour(0xFFF)),
    (Pen(2), Colour(0xE00)),
    (Pen(3), Colour(0)),
    (Pen(18), Colour(0xFF0)),
];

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
    drawings.iter().flat_map(Drawing::colours).collect()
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
