//! Surfaces, pictures, the view and the text kernel, through their public interface.

mod buffers;
mod chrome;
mod image;
mod scene;
mod surface;
mod text;

use middlegate_formats::{Colour, Frame, Palette, Pen};
use middlegate_screen::{Rect, Surface};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Mostly on or near the screen, and sometimes at the ends of the range.
fn coordinate() -> impl Strategy<Value = i32> {
    prop_oneof![
        6 => -30..200,
        2 => 280..340,
        1 => i32::MIN..i32::MIN + 3,
        1 => i32::MAX - 2..=i32::MAX,
    ]
}

fn rect() -> impl Strategy<Value = Rect> {
    prop::array::uniform4(coordinate())
        .prop_map(|[x, y, width, height]| Rect::new(x, y, width, height))
}

/// Any small picture, even one with too few pens or too many.
fn frame() -> impl Strategy<Value = Frame> {
    let pens = prop::collection::vec(0..4_u8, 0..900);
    (0..50_u16, 0..20_u16, any::<bool>(), pens).prop_map(|(width, height, masked, pens)| Frame {
        width,
        height,
        masked,
        pens,
    })
}

fn plain_frame(width: u16, height: u16, pen: u8) -> Frame {
    Frame {
        width,
        height,
        masked: false,
        pens: vec![pen; usize::from(width) * usize::from(height)],
    }
}

/// A palette in which pen n has the colour `first` + n.
fn palette(first: u16) -> Palette {
    Palette(std::array::from_fn(|pen| Colour(first + pen as u16)))
}

/// Whether a pixel is in a rectangle, reckoned so that nothing can overflow.
fn inside(area: Rect, x: i32, y: i32) -> bool {
    let within = |at: i32, start: i32, length: i32| {
        (0..i64::from(length)).contains(&(i64::from(at) - i64::from(start)))
    };
    within(x, area.x, area.width) && within(y, area.y, area.height)
}

fn pixels(area: Rect) -> impl Iterator<Item = (i32, i32)> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)))
}

/// The different pens in an area, in rising order.
fn pens_in(surface: &Surface, area: Rect) -> Vec<u8> {
    let pens = pixels(area).filter_map(|(x, y)| surface.pen(x, y));
    let pens: std::collections::BTreeSet<_> = pens.map(|Pen(pen)| pen).collect();
    pens.into_iter().collect()
}

/// A surface that is all picture, in pens from 100 that differ between neighbours.
fn patterned() -> Surface {
    let mut surface = Surface::default();
    let pens = (0..320 * 192).map(|n| 100 + (n % 151) as u8).collect();
    let picture = Frame {
        pens,
        ..plain_frame(320, 192, 0)
    };
    surface.blit(&picture, 0, 0);
    surface.take_changed();
    surface
}
