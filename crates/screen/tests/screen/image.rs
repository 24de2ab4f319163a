//! Blending and clipping in true-colour pictures.

use middlegate_formats::Colour;
use middlegate_screen::{Image, Rect, Rgba};
use proptest::prelude::*;

use crate::{coordinate, frame, inside, palette, pixels, rect, seeded};

const BLACK: Rgba = [0, 0, 0, 255];
const HALF_WHITE: Rgba = [255, 255, 255, 128];
const GREY: Rgba = [128, 128, 128, 255];

/// Checks a black picture after drawing: `model` gives the colour of each pixel that is drawn.
#[track_caller]
fn assert_draws(draw: impl FnOnce(&mut Image), model: impl Fn(i32, i32) -> Option<Rgba>) {
    let mut image = Image::new(160, 120, BLACK);
    draw(&mut image);
    for (x, y) in pixels(image.area()) {
        assert_eq!(image.pixel(x, y), model(x, y).or(Some(BLACK)), "({x}, {y})");
    }
}

#[track_caller]
fn assert_outlines(area: Rect) {
    let at_edge = |x, y| {
        [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .iter()
            .any(|(dx, dy)| !inside(area, x + dx, y + dy))
    };
    assert_draws(
        |image| image.outline(area, HALF_WHITE),
        |x, y| (inside(area, x, y) && at_edge(x, y)).then_some(GREY),
    );
}

#[test]
fn colours_blend_by_alpha_and_opacity() {
    for (under, over, opacity, result) in [
        (BLACK, [9, 8, 7, 255], 255, [9, 8, 7, 255]),
        (BLACK, [9, 8, 7, 0], 255, BLACK),
        (BLACK, [255; 4], 0, BLACK),
        (BLACK, [255; 4], 128, GREY),
        (BLACK, HALF_WHITE, 128, [64, 64, 64, 255]),
        // A clear canvas lends none of its colour.
        ([255, 0, 0, 0], HALF_WHITE, 255, HALF_WHITE),
        (HALF_WHITE, HALF_WHITE, 255, [255, 255, 255, 191]),
    ] {
        let mut image = Image::new(1, 1, under);
        image.overlay(&Image::new(1, 1, over), 0, 0, opacity);
        assert_eq!(image.bytes(), result, "{over:?} on {under:?}");
    }
}

#[test]
fn clearing_replaces_and_plotting_blends() {
    let mut image = Image::new(2, 1, BLACK);
    image.clear([0; 4]);
    for x in [-1, 1, 2] {
        image.plotter()(x, 0, HALF_WHITE);
    }
    assert_eq!(image.bytes(), [[0; 4], HALF_WHITE].as_flattened());
}

#[test]
fn a_thin_outline_paints_no_pixel_twice() {
    for (width, height) in pixels(Rect::new(0, 0, 4, 4)) {
        assert_outlines(Rect::new(5, 5, width, height));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn fills_and_outlines_are_clipped(area in rect()) {
        assert_draws(|image| image.fill(area, HALF_WHITE), |x, y| inside(area, x, y).then_some(GREY));
        assert_outlines(area);
    }

    #[test]
    fn blits_and_overlays_are_clipped(frame in frame(), left in coordinate(), top in coordinate()) {
        let area = Rect::new(left, top, frame.width.into(), frame.height.into());
        let model = |x, y| {
            let index = inside(area, x, y).then(|| (y - top) * area.width + (x - left))?;
            let pen = *frame.pens.get(index as usize).filter(|&&pen| pen != 0)?;
            let [red, green, blue] = Colour(0x120 + u16::from(pen)).rgb();
            Some([red, green, blue, 255])
        };
        assert_draws(|image| image.blit(&frame, &palette(0x120), left, top, 255), model);

        let mut canvas = Image::new(frame.width, frame.height, [0; 4]);
        canvas.blit(&frame, &palette(0x120), 0, 0, 255);
        assert_draws(|image| image.overlay(&canvas, left, top, 255), model);
    }
}
