//! Pens, colours and indexed pictures.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the screen's 32 colour registers.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Pen(pub u8);

/// A colour of four bits a channel, as `0x0RGB`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Colour(pub u16);

impl Colour {
    /// Red, green and blue at eight bits each.
    pub fn rgb(self) -> [u8; 3] {
        [8, 4, 0].map(|shift| (self.0 >> shift & 15) as u8 * 17)
    }

    /// The nearest colour to one of eight bits a channel.
    pub fn from_rgb(rgb: [u8; 3]) -> Self {
        let [red, green, blue] = rgb.map(|channel| (u16::from(channel) + 8) / 17);
        Self(red << 8 | green << 4 | blue)
    }

    /// How unlike another it looks. The eye minds a change of green most, and of blue least.
    pub fn distance(self, other: Self) -> u32 {
        let apart = |shift: u8| u32::from((self.0 >> shift & 15).abs_diff(other.0 >> shift & 15));
        3 * apart(8).pow(2) + 4 * apart(4).pow(2) + 2 * apart(0).pow(2)
    }
}

/// The colour of every pen. Indexing by [`Pen`] uses the pen's low five bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Palette(pub [Colour; Palette::PENS]);

impl Palette {
    /// How many pens there are.
    pub const PENS: usize = 32;
}

impl Index<Pen> for Palette {
    type Output = Colour;

    fn index(&self, pen: Pen) -> &Colour {
        &self.0[usize::from(pen.0) % Self::PENS]
    }
}

impl IndexMut<Pen> for Palette {
    fn index_mut(&mut self, pen: Pen) -> &mut Colour {
        &mut self.0[usize::from(pen.0) % Self::PENS]
    }
}

/// An indexed picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// Width in pixels.
    pub width: u16,
    /// Height in pixels.
    pub height: u16,
    /// Whether pen 0 is transparent.
    pub masked: bool,
    /// One pen a pixel, row by row from the top, without padding.
    pub pens: Vec<u8>,
}

impl Frame {
    /// The rows of pens, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.pens.chunks_exact(usize::from(self.width).max(1))
    }
}
