//! The colours of EGA and CGA, on pens that keep the roles of the Amiga's.

use middlegate_formats::{Colour, Palette};

/// A display adapter. The better one sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    /// 16 colours, in files that end in `.16`.
    Ega,
    /// 4 colours, in files that end in `.4`.
    Cga,
}

/// The pen that a masked frame leaves out.
pub(crate) const CLEAR: u8 = 0;
/// The pen of a black that is never left out.
pub(crate) const BLACK: u8 = 3;

/// The pen of each EGA colour. All are among a sprite's own, and white is the pen of text.
const EGA_PENS: [u8; 16] = [BLACK, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 1];
/// CGA's black, cyan, magenta and white, at the low intensity so that text shows on top of them.
/// They are EGA colours too, so the two can be mixed.
const CGA_PENS: [u8; 4] = [EGA_PENS[0], EGA_PENS[3], EGA_PENS[5], EGA_PENS[7]];

/// From pen 18 on, each has the adapter's nearest to the Amiga's colour, for the interface.
#[rustfmt::skip]
const EGA: [u16; Palette::PENS] = [
    0x000, 0xFFF, 0xF55, 0x000, 0x00A, 0x0A0, 0x0AA, 0xA00, 0xA0A,
    0xA50, 0xAAA, 0x555, 0x55F, 0x5F5, 0x5FF, 0xF55, 0xF5F, 0xFF5,
    0xFF5, 0xF55, 0x5FF, 0x55F, 0x00A, 0x0A0, 0x0A0, 0x5F5, 0xA00, 0xA50, 0xA50, 0x55F, 0xAAA, 0xFFF,
];
#[rustfmt::skip]
const CGA: [u16; Palette::PENS] = [
    0x000, 0xFFF, 0xF5F, 0x000, 0x000, 0x0AA, 0x0AA, 0xA0A, 0xA0A,
    0xA0A, 0xAAA, 0x000, 0x5FF, 0x5FF, 0x5FF, 0xF5F, 0xF5F, 0xFFF,
    0x5FF, 0xF5F, 0x5FF, 0x5FF, 0x000, 0x5FF, 0x5FF, 0x5FF, 0xF5F, 0xF5F, 0xF5F, 0x5FF, 0xFFF, 0xFFF,
];

impl Mode {
    /// The mode of a picture file whose name ends so.
    pub(crate) fn of(ending: &str) -> Option<Self> {
        let mut modes = [Self::Ega, Self::Cga].into_iter();
        modes.find(|mode| mode.ending() == ending)
    }

    pub(crate) fn ending(self) -> &'static str {
        match self {
            Self::Ega => "16",
            Self::Cga => "4",
        }
    }

    /// The pen of each of its colours.
    pub(crate) fn pens(self) -> &'static [u8] {
        match self {
            Self::Ega => &EGA_PENS,
            Self::Cga => &CGA_PENS,
        }
    }

    /// The bits of a pixel.
    pub(crate) fn depth(self) -> usize {
        self.pens().len().ilog2() as usize
    }

    /// The pen that a sheet has under its masks: dark grey, or cyan.
    pub(crate) fn backdrop(self) -> u8 {
        match self {
            Self::Ega => EGA_PENS[8],
            Self::Cga => CGA_PENS[1],
        }
    }

    /// The pen of each code in a monster's runs. EGA's are shuffled.
    pub(crate) fn monster_pens(self) -> [u8; 16] {
        const EGA_COLOURS: [usize; 16] = [0, 1, 2, 9, 6, 8, 10, 3, 4, 5, 7, 11, 12, 13, 14, 15];
        std::array::from_fn(|code| match self {
            Self::Ega if code == 5 => CLEAR,
            Self::Ega => EGA_PENS[EGA_COLOURS[code]],
            Self::Cga => CGA_PENS.get(code).copied().unwrap_or(CLEAR),
        })
    }

    pub(crate) fn palette(self) -> Palette {
        Palette(if self == Self::Ega { EGA } else { CGA }.map(Colour))
    }
}
