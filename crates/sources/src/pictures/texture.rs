//! Redraws a flat picture at another size or angle, in the same pens.
//!
//! Only the basic operations on floats are used, so every platform gets the same pixels.

use std::ops::Range;

use middlegate_formats::{Frame, Palette, Pen};

/// Larger pictures are reduced to this first, which bounds the work for each frame.
const MAX_SIDE: u16 = 320;
/// A pixel is drawn if this much of it is covered. Under half, so that thin shapes survive.
const MIN_COVER: f64 = 0.4;
/// How much worse a wrong hue is than a wrong brightness: grey stone must not shade to green.
const HUE_WEIGHT: f64 = 2.0;

/// The part of a picture that falls on one pixel. The picture spans 0 to 1 each way.
pub(super) struct Patch {
    pub across: Range<f64>,
    pub down: Range<f64>,
    /// 1 leaves the colours as they are; less darkens them.
    pub light: f64,
}

/// The share of 0 to 1 that pixel `at` takes when `length` pixels span it.
pub(super) fn span(at: f64, length: f64) -> Range<f64> {
    at / length..(at + 1.0) / length
}

/// A picture to draw frames from. Pen 0 is transparent in it.
pub(super) struct Texture {
    picture: Frame,
    colours: [[f64; 3]; Palette::PENS],
    /// The pens that frames may use.
    pens: Vec<u8>,
    repeats: bool,
}

impl Texture {
    /// One texture for each picture. They share the pens that any of them uses, and take no
    /// others, since an artist may have kept those for other things.
    pub fn set<const N: usize>(pictures: [Frame; N], palette: &Palette) -> [Self; N] {
        let mut used = [false; Palette::PENS];
        for &pen in pictures.iter().flat_map(|picture| &picture.pens) {
            used[usize::from(pen)] = true;
        }
        let pens: Vec<u8> = (1..Palette::PENS as u8)
            .filter(|&pen| used[usize::from(pen)])
            .collect();
        pictures.map(|picture| {
            let (width, height) = (picture.width.min(MAX_SIDE), picture.height.min(MAX_SIDE));
            let mut texture = Self {
                picture,
                colours: palette.0.map(|colour| colour.rgb().map(f64::from)),
                pens: pens.clone(),
                repeats: false,
            };
            if (width, height) != (texture.picture.width, texture.picture.height) {
                texture.picture = texture.scaled(width, height, 0..width, 1.0);
            }
            texture
        })
    }

    /// Tiles the plane with the picture, instead of leaving it empty beyond the edges.
    pub fn repeating(self) -> Self {
        Self {
            repeats: true,
            ..self
        }
    }

    /// The given columns of the picture scaled to `width` by `height`.
    pub fn scaled(&self, width: u16, height: u16, columns: Range<u16>, light: f64) -> Frame {
        self.draw(columns.end - columns.start, height, |x, y| {
            Some(Patch {
                across: span(x + f64::from(columns.start), width.into()),
                down: span(y, height.into()),
                light,
            })
        })
    }

    /// A frame whose pixel (x, y) shows `patch(x, y)`, or nothing.
    pub fn draw(
        &self,
        width: u16,
        height: u16,
        patch: impl Fn(f64, f64) -> Option<Patch>,
    ) -> Frame {
        let pixels = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let pens: Vec<u8> = pixels
            .map(|(x, y)| patch(x.into(), y.into()).and_then(|patch| self.mean(&patch)))
            .map(|colour| colour.map_or(0, |colour| self.nearest(colour).0))
            .collect();
        Frame {
            width,
            height,
            masked: pens.contains(&0),
            pens,
        }
    }

    /// Averaging all that a pixel covers keeps fine detail from turning to noise far away.
    fn mean(&self, patch: &Patch) -> Option<[f64; 3]> {
        let Frame {
            width,
            height,
            ref pens,
            ..
        } = self.picture;
        let (mut sum, mut cover) = ([0.0; 3], 0.0);
        for (y, tall) in self.shares(&patch.down, height) {
            for (x, wide) in self.shares(&patch.across, width) {
                let pen = usize::from(pens[y * usize::from(width) + x]);
                if pen != 0 {
                    cover += wide * tall;
                    for (sum, channel) in sum.iter_mut().zip(self.colours[pen]) {
                        *sum += channel * wide * tall;
                    }
                }
            }
        }
        (cover >= MIN_COVER).then(|| sum.map(|channel| channel / cover * patch.light))
    }

    /// The rows or columns that `range` touches, each with its share of the range.
    fn shares(&self, range: &Range<f64>, count: u16) -> impl Iterator<Item = (usize, f64)> {
        let (start, end) = (range.start * f64::from(count), range.end * f64::from(count));
        let count = i32::from(count);
        (start.floor() as i32..end.ceil() as i32)
            .filter(move |line| self.repeats || (0..count).contains(line))
            .map(move |line| {
                let overlap = end.min(f64::from(line + 1)) - start.max(line.into());
                (line.rem_euclid(count) as usize, overlap / (end - start))
            })
    }

    fn nearest(&self, wanted: [f64; 3]) -> Pen {
        let distance = |&pen: &u8| {
            let colour = self.colours[usize::from(pen)];
            let [red, green, blue] = [0, 1, 2].map(|channel| colour[channel] - wanted[channel]);
            let bright = 0.3 * red + 0.55 * green + 0.15 * blue;
            let hue: f64 = [red, green, blue]
                .map(|c| (c - bright) * (c - bright))
                .iter()
                .sum();
            (bright * bright + HUE_WEIGHT * hue / 3.0, pen)
        };
        let best = self
            .pens
            .iter()
            .map(distance)
            .min_by(|a, b| a.0.total_cmp(&b.0));
        Pen(best.map_or(0, |(_, pen)| pen))
    }
}
