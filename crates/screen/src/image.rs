//! True-colour pictures: the final 320×200 one, and the canvases laid over it.

use middlegate_formats::{Colour, Frame, Palette};

use crate::Rect;

/// Red, green, blue and alpha.
pub type Rgba = [u8; 4];

/// All of the final picture.
pub const PICTURE: Rect = Rect::new(0, 0, 320, 200);

pub(crate) fn opaque(colour: Colour) -> Rgba {
    let [red, green, blue] = colour.rgb();
    [red, green, blue, 255]
}

/// `over`, with its alpha scaled by `opacity`, laid on `under`.
fn blend(under: Rgba, over: Rgba, opacity: u8) -> Rgba {
    let alpha = (u32::from(over[3]) * u32::from(opacity) + 127) / 255;
    match alpha {
        0 => under,
        255 => over,
        _ => {
            let shown = u32::from(under[3]) * (255 - alpha) / 255;
            let total = alpha + shown;
            let mix = |n: usize| {
                (u32::from(over[n]) * alpha + u32::from(under[n]) * shown + total / 2) / total
            };
            [mix(0) as u8, mix(1) as u8, mix(2) as u8, total as u8]
        }
    }
}

/// A picture with alpha. Drawing clips to it, and blends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    area: Rect,
    pixels: Vec<Rgba>,
}

impl Image {
    /// A picture of one colour.
    pub fn new(width: u16, height: u16, colour: Rgba) -> Self {
        let pixels = vec![colour; usize::from(width) * usize::from(height)];
        Self {
            area: Rect::new(0, 0, width.into(), height.into()),
            pixels,
        }
    }

    /// A picture of one colour, the size of the final one.
    pub fn full_screen(colour: Rgba) -> Self {
        Self::new(PICTURE.width as u16, PICTURE.height as u16, colour)
    }

    /// Its size, at the origin.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// Its pixels, row by row, four bytes each.
    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// A copy of a picture that was read from a PNG, up to the size of the screen.
    pub fn from_rgba(picture: &middlegate_formats::Rgba) -> Self {
        let width = picture.width.min(PICTURE.width as u32);
        let height = picture.height.min(PICTURE.height as u32);
        let mut image = Self::new(width as u16, height as u16, [0; 4]);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            image.plot(x as i32, y as i32, picture.pixel(x, y));
        }
        image
    }

    /// A copy that can be written as a PNG.
    pub fn to_rgba(&self) -> middlegate_formats::Rgba {
        middlegate_formats::Rgba {
            width: self.area.width as u32,
            height: self.area.height as u32,
            pixels: self.pixels.clone(),
        }
    }

    /// A pixel's colour, if that is in the picture.
    pub fn pixel(&self, x: i32, y: i32) -> Option<Rgba> {
        self.area
            .contains(x, y)
            .then(|| self.pixels[(y * self.area.width + x) as usize])
    }

    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [Rgba]> {
        self.pixels
            .chunks_exact_mut(self.area.width.max(1) as usize)
    }

    /// The rows of the part of `area` that is in the picture, each with its offset in `area`.
    fn rows_in(&mut self, area: Rect) -> impl Iterator<Item = (usize, usize, &mut [Rgba])> {
        let inside = area.clip(self.area).unwrap_or_default();
        let rows = self
            .rows_mut()
            .zip(0..inside.bottom())
            .skip(inside.y as usize);
        rows.map(move |(row, y)| {
            let pixels = &mut row[inside.x as usize..inside.right() as usize];
            ((inside.x - area.x) as usize, (y - area.y) as usize, pixels)
        })
    }

    /// Replaces every pixel.
    pub fn clear(&mut self, colour: Rgba) {
        self.pixels.fill(colour);
    }

    /// Paints one pixel.
    pub fn plot(&mut self, x: i32, y: i32, colour: Rgba) {
        if self.area.contains(x, y) {
            let pixel = &mut self.pixels[(y * self.area.width + x) as usize];
            *pixel = blend(*pixel, colour, 255);
        }
    }

    /// [`plot`](Self::plot), as the target of proportional text.
    pub fn plotter(&mut self) -> impl FnMut(i32, i32, Rgba) {
        |x, y, colour| self.plot(x, y, colour)
    }

    /// Paints a rectangle.
    pub fn fill(&mut self, area: Rect, colour: Rgba) {
        for (_, _, row) in self.rows_in(area) {
            row.iter_mut()
                .for_each(|pixel| *pixel = blend(*pixel, colour, 255));
        }
    }

    /// Paints the outermost pixels of a rectangle.
    pub fn outline(&mut self, area: Rect, colour: Rgba) {
        let (width, height) = (area.width as usize, area.height as usize);
        for (left, top, row) in self.rows_in(area) {
            for (column, pixel) in (left..).zip(row) {
                if column == 0 || top == 0 || column + 1 == width || top + 1 == height {
                    *pixel = blend(*pixel, colour, 255);
                }
            }
        }
    }

    /// Paints an indexed picture in its palette. Pen 0 is transparent.
    pub fn blit(&mut self, frame: &Frame, palette: &Palette, x: i32, y: i32, opacity: u8) {
        let colours = palette.0.map(opaque);
        let area = Rect::new(x, y, frame.width.into(), frame.height.into());
        for (left, top, row) in self.rows_in(area) {
            let pens = frame
                .pens
                .iter()
                .skip(top * usize::from(frame.width) + left);
            for (pixel, &pen) in row.iter_mut().zip(pens).filter(|(_, pen)| **pen != 0) {
                *pixel = blend(*pixel, colours[usize::from(pen) % colours.len()], opacity);
            }
        }
    }

    /// Lays another picture over this one.
    pub fn overlay(&mut self, other: &Self, x: i32, y: i32, opacity: u8) {
        for (left, top, row) in self.rows_in(Rect { x, y, ..other.area }) {
            let source = &other.pixels[top * other.area.width as usize + left..];
            for (pixel, &over) in row.iter_mut().zip(source) {
                *pixel = blend(*pixel, over, opacity);
            }
        }
    }
}
