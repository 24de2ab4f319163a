//! A palette as a picture shows it, where even pens of one colour can be told apart.

use middlegate_formats::{Colour, Palette, Pen};

/// The exact red, green and blue of each pen, as in `palette.png`.
#[derive(Clone, Copy)]
pub(super) struct Swatches(pub [[u8; 3]; Palette::PENS]);

impl Swatches {
    /// A different swatch for every pen. A pen that repeats a colour is off by up to 3 in 255:
    /// too little to see or to change the rounded colour, but kept by any paint program.
    pub fn distinct(palette: &Palette) -> Self {
        let colours = palette.0.map(Colour::rgb);
        Self(std::array::from_fn(|pen| {
            let twins = colours[..pen]
                .iter()
                .filter(|&&other| other == colours[pen]);
            let twins = twins.count() as u8;
            std::array::from_fn(|channel| {
                let (value, nudge) = (colours[pen][channel], twins >> (4 - 2 * channel) & 3);
                value.checked_add(nudge).unwrap_or_else(|| value - nudge)
            })
        }))
    }

    /// The colours, rounded to what the screen shows.
    pub fn palette(&self) -> Palette {
        Palette(self.0.map(Colour::from_rgb))
    }

    /// The swatches of `palette`: these, for each pen whose colour is still the same.
    pub fn recoloured(&self, palette: &Palette) -> Self {
        let old = self.palette();
        Self(std::array::from_fn(|pen| {
            if old.0[pen] == palette.0[pen] {
                self.0[pen]
            } else {
                palette.0[pen].rgb()
            }
        }))
    }

    /// The pen whose swatch is `rgb`, or else the first of that colour. If `masked`, not pen 0.
    pub fn find(&self, rgb: [u8; 3], masked: bool) -> Option<Pen> {
        let pens = || (0..).map(Pen).zip(self.0).skip(masked.into());
        let colour = Colour::from_rgb(rgb);
        let exact = pens().find(|&(_, swatch)| swatch == rgb);
        let found =
            exact.or_else(|| pens().find(|&(_, swatch)| Colour::from_rgb(swatch) == colour));
        found.map(|(pen, _)| pen)
    }
}

impl From<Palette> for Swatches {
    fn from(palette: Palette) -> Self {
        Self(palette.0.map(Colour::rgb))
    }
}
