//! The pens of a sketched map, chosen from whatever palette is on screen.

use middlegate_formats::{Colour, Palette, Pen};

use crate::SheetSet;
use crate::view::SheetRole;

const BLACK: Colour = Colour(0x000);
const FLOOR: Colour = Colour(0x334);
const WALL: Colour = Colour(0xCCC);
const DOOR: Colour = Colour(0xF80);
const ROAD: Colour = Colour(0x953);
/// For scenery that lacks the sheet.
const UNKNOWN: Colour = Colour(0x777);
/// How many of a picture's pixels stand for its colour.
const SAMPLES: usize = 37;

/// The nearest pen that shows against each of these colours, if any does.
fn nearest(palette: &Palette, colour: Colour, against: &[Colour]) -> Pen {
    let shows = |other: Colour| other != BLACK && against.iter().all(|&near| near != other);
    let pens = (0..)
        .map(Pen)
        .zip(palette.0)
        .filter(|&(_, other)| shows(other));
    (pens.min_by_key(|(_, other)| other.distance(colour))).map_or(Pen(0), |(pen, _)| pen)
}

/// The average colour of the upper half of a sheet's first frame: a tree's crown, not its trunk.
fn average(sheets: &SheetSet, role: SheetRole) -> Option<Colour> {
    let (frame, palette) = (sheets.get(role)?.frames.first()?, sheets.palette()?);
    let upper = &frame.pens[..frame.pens.len().div_ceil(2)];
    let samples = upper.iter().step_by((upper.len() / SAMPLES) | 1);
    let (mut sum, mut count) = ([0; 3], 0);
    for &pen in samples.filter(|&&pen| pen != 0) {
        let Colour(rgb) = palette[Pen(pen)];
        sum = [
            sum[0] + (rgb >> 8 & 15),
            sum[1] + (rgb >> 4 & 15),
            sum[2] + (rgb & 15),
        ];
        count += 1;
    }
    (count > 0).then(|| Colour::from_rgb(sum.map(|channel| (channel * 17 / count) as u8)))
}

fn scaled(colour: Colour, percent: u16) -> Colour {
    let scale = |channel: u8| (u16::from(channel) * percent / 100).min(255) as u8;
    Colour::from_rgb(colour.rgb().map(scale))
}

pub(super) struct Indoors {
    pub floor: Pen,
    pub wall: Pen,
    pub door: Pen,
}

impl Indoors {
    pub fn new(palette: &Palette) -> Self {
        let floor = nearest(palette, FLOOR, &[]);
        let wall = nearest(palette, WALL, &[palette[floor]]);
        let door = nearest(palette, DOOR, &[palette[floor], palette[wall]]);
        Self { floor, wall, door }
    }
}

/// The lit and the shaded side of something.
pub(super) type Tones = [Pen; 2];

pub(super) struct Outdoors {
    pub land: Pen,
    pub road: Pen,
    pub ground: Tones,
    pub mountain: Tones,
    pub woods: Tones,
    pub forest: Tones,
}

impl Outdoors {
    /// Takes each terrain's colour from its picture in the view, so that dunes and snow look so.
    pub fn new(sheets: &SheetSet, palette: &Palette) -> Self {
        let colour = |role| average(sheets, role).unwrap_or(UNKNOWN);
        let land = nearest(palette, colour(SheetRole::Floor), &[]);
        let tones = |role, [lit, shaded]: [u16; 2]| {
            let colour = colour(role);
            let shaded = nearest(palette, scaled(colour, shaded), &[palette[land]]);
            let against = [palette[land], palette[shaded]];
            [nearest(palette, scaled(colour, lit), &against), shaded]
        };
        Self {
            land,
            road: nearest(palette, ROAD, &[palette[land]]),
            ground: tones(SheetRole::Ground, [130, 100]),
            mountain: tones(SheetRole::Feature(0), [130, 70]),
            woods: tones(SheetRole::Feature(1), [120, 60]),
            forest: tones(SheetRole::Feature(2), [200, 100]),
        }
    }
}
