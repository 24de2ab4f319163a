//! The colours that a glyph's shades are drawn in.

use std::ops::{Index, IndexMut};

use super::Shade;

/// An RGBA colour for each of the three visible shades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    /// The outline or shadow.
    pub edge: [u8; 4],
    /// The dimmer ink.
    pub soft: [u8; 4],
    /// The full ink.
    pub full: [u8; 4],
}

impl Ink {
    /// Ordinary text.
    pub const WHITE: Self = Self::rgb([255, 255, 255]);
    /// Something that cannot be chosen.
    pub const GREY: Self = Self::rgb([150, 150, 160]);
    /// Figures.
    pub const BLUE: Self = Self::rgb([140, 190, 255]);
    /// Headings and highlights.
    pub const GOLD: Self = Self::rgb([255, 214, 92]);
    /// Good news.
    pub const GREEN: Self = Self::rgb([130, 230, 120]);
    /// Bad news.
    pub const RED: Self = Self::rgb([255, 104, 88]);
    /// The warm white of dialogue.
    pub const CREAM: Self = Self::rgb([255, 244, 214]);
    /// Dark text with a pale edge, for light backgrounds.
    pub const BLACK: Self = Self {
        edge: [226, 208, 170, 255],
        soft: [84, 62, 44, 255],
        full: [36, 24, 18, 255],
    };

    /// Ink of any colour, with a soft shade and a dark edge to match.
    pub const fn rgb(colour: [u8; 3]) -> Self {
        const fn dimmed([r, g, b]: [u8; 3], level: u8) -> [u8; 4] {
            [scale(r, level), scale(g, level), scale(b, level), 255]
        }
        Self {
            edge: dimmed(colour, 20),
            soft: dimmed(colour, 196),
            full: dimmed(colour, 255),
        }
    }

    /// The same ink, from invisible at an `opacity` of 0 to unchanged at 255.
    pub fn faded(self, opacity: u8) -> Self {
        let [edge, soft, full] =
            [self.edge, self.soft, self.full].map(|[r, g, b, a]| [r, g, b, scale(a, opacity)]);
        Self { edge, soft, full }
    }

    /// The colour of `shade`.
    pub fn colour(&self, shade: Shade) -> [u8; 4] {
        match shade {
            Shade::Clear => [0; 4],
            Shade::Edge => self.edge,
            Shade::Soft => self.soft,
            Shade::Full => self.full,
        }
    }
}

const fn scale(channel: u8, level: u8) -> u8 {
    (channel as u16 * level as u16 / 255) as u8
}

/// A place in a [`Palette`], named for the ink that it usually holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColourId {
    /// [`Ink::WHITE`], or [`Ink::CREAM`] in dialogue.
    #[default]
    White,
    /// [`Ink::GREY`].
    Grey,
    /// [`Ink::BLUE`].
    Blue,
    /// [`Ink::GOLD`].
    Gold,
    /// [`Ink::GREEN`].
    Green,
    /// [`Ink::RED`].
    Red,
    /// [`Ink::BLACK`].
    Black,
    /// A place for an ink of the caller's; white until it is set.
    Custom,
}

/// An [`Ink`] for each [`ColourId`], read and set by indexing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([Ink; 8]);

impl Palette {
    /// The palette that goes with the UI glyphs.
    pub const UI: Self = Self::with_white(Ink::WHITE);
    /// The palette that goes with the dialogue glyphs.
    pub const DIALOGUE: Self = Self::with_white(Ink::CREAM);

    const fn with_white(white: Ink) -> Self {
        Self([
            white,
            Ink::GREY,
            Ink::BLUE,
            Ink::GOLD,
            Ink::GREEN,
            Ink::RED,
            Ink::BLACK,
            white,
        ])
    }
}

impl Index<ColourId> for Palette {
    type Output = Ink;

    fn index(&self, id: ColourId) -> &Ink {
        &self.0[id as usize]
    }
}

impl IndexMut<ColourId> for Palette {
    fn index_mut(&mut self, id: ColourId) -> &mut Ink {
        &mut self.0[id as usize]
    }
}
