//! Tests of proportional text, by what it draws.

mod glyphs;
mod texts;

use std::collections::BTreeMap;

use super::*;

type Pixels = BTreeMap<(i32, i32), [u8; 4]>;

/// What `draw` plots. No pixel may come twice, or fading text would be blotchy.
fn capture(draw: impl FnOnce(&mut dyn FnMut(i32, i32, [u8; 4]))) -> Pixels {
    let mut pixels = Pixels::new();
    draw(&mut |x, y, rgba| assert_eq!(pixels.insert((x, y), rgba), None));
    pixels
}

fn drawn(set: &GlyphSet, string: &str, at: (i32, i32), ink: Ink) -> Pixels {
    capture(|plot| {
        set.draw(string, at, ink, plot);
    })
}

fn ui() -> GlyphSet {
    GlyphSets::built_in().ui
}

/// `string` in white UI glyphs at the origin.
fn plain(string: &str) -> Pixels {
    drawn(&ui(), string, (0, 0), Ink::WHITE)
}
