//! Each drawing operation against a model that works a pixel at a time.

use middlegate_formats::Pen;
use middlegate_screen::{CellRect, Ink, Rect, Surface};
use proptest::prelude::*;

use crate::{coordinate, frame, inside, patterned, pens_in, pixels, plain_frame, rect, seeded};

const PEN: Pen = Pen(7);

/// Checks a patterned surface after drawing: `model` gives the pen of each pixel that is drawn.
#[track_caller]
fn assert_draws(draw: impl FnOnce(&mut Surface), model: impl Fn(i32, i32) -> Option<Pen>) {
    let before = patterned();
    let mut surface = before.clone();
    draw(&mut surface);
    let changed = surface.take_changed().unwrap_or_default();
    for (x, y) in pixels(Surface::AREA) {
        let drawn = model(x, y);
        assert_eq!(surface.pen(x, y), drawn.or(before.pen(x, y)), "({x}, {y})");
        assert!(
            drawn.is_none() || changed.contains(x, y),
            "({x}, {y}) is not marked"
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_fill_is_clipped(area in rect()) {
        assert_draws(|surface| surface.fill(area, PEN), |x, y| inside(area, x, y).then_some(PEN));
    }

    #[test]
    fn a_blit_draws_the_whole_rows_that_it_has(frame in frame(), left in coordinate(), top in coordinate()) {
        let area = Rect::new(left, top, frame.width.into(), frame.height.into());
        assert_draws(|surface| surface.blit(&frame, left, top), |x, y| {
            let row = inside(area, x, y).then(|| frame.rows().nth((y - top) as usize))??;
            Some(Pen(row[(x - left) as usize])).filter(|pen| pen.0 != 0 || !frame.masked)
        });
    }

    #[test]
    fn a_copy_is_clipped(area in rect()) {
        let mut source = patterned();
        source.scroll_up(Surface::AREA, 1, PEN);
        assert_draws(
            |surface| surface.copy(&source, area),
            |x, y| source.pen(x, y).filter(|_| inside(area, x, y)),
        );
    }

    #[test]
    fn a_scroll_stays_in_its_area(area in rect(), by in prop_oneof![-20..20, coordinate()]) {
        let before = patterned();
        assert_draws(|surface| surface.scroll_up(area, by, PEN), |x, y| {
            let from = y.saturating_add(by);
            let moved = before.pen(x, from).filter(|_| inside(area, x, from));
            inside(area, x, y).then_some(moved.unwrap_or(PEN))
        });
    }

    #[test]
    fn restoring_brings_back_only_what_was_saved(area in rect()) {
        let draw = |surface: &mut Surface| {
            let saved = surface.save(area);
            surface.fill(Surface::AREA, PEN);
            surface.restore(&saved);
        };
        assert_draws(draw, |x, y| (!inside(area, x, y)).then_some(PEN));
    }

    #[test]
    fn a_line_has_the_nearest_pixel_at_each_step(
        ends in prop::array::uniform4(prop_oneof![6 => -40..340_i16, 1 => Just(i16::MIN), 1 => Just(i16::MAX)]),
    ) {
        let mut surface = Surface::default();
        surface.line((ends[0], ends[1]), (ends[2], ends[3]), PEN);
        let [x1, y1, x2, y2] = ends.map(f64::from);
        let steps = (x2 - x1).abs().max((y2 - y1).abs());
        let mut near = Vec::new();
        for step in 0..=steps as u32 {
            let share = f64::from(step) / steps.max(1.0);
            let (x, y) = (x1 + (x2 - x1) * share, y1 + (y2 - y1) * share);
            // Halfway between two pixels, either will do.
            let pair = [-1e-6, 1e-6].map(|bias| ((x + bias).round() as i32, (y + bias).round() as i32));
            prop_assert!(pair.iter().any(|&(x, y)| surface.pen(x, y) != Some(Pen(0))));
            near.extend(pair.into_iter().filter(|&(x, y)| Surface::AREA.contains(x, y)));
        }
        let mut drawn = pixels(Surface::AREA).filter(|&(x, y)| surface.pen(x, y) == Some(PEN));
        prop_assert!(drawn.all(|pixel| near.contains(&pixel)));
    }

    #[test]
    fn rectangles_clip_and_join(one in rect(), other in rect(), x in -30..340, y in -30..200) {
        let in_both = one.clip(other).is_some_and(|both| both.contains(x, y));
        prop_assert_eq!(in_both, inside(one, x, y) && inside(other, x, y));
        let around = one.union(other);
        if around.width < i32::MAX && around.height < i32::MAX {
            prop_assert!(around.contains(x, y) || !(inside(one, x, y) || inside(other, x, y)));
        }
    }
}

#[test]
fn cell_rectangles_are_put_in_order_and_on_the_screen() {
    let cells = CellRect::new(255, 30, 30, 20);
    assert_eq!(cells, CellRect::new(30, 20, 39, 23));
    assert_eq!(cells.pixels(), Rect::new(240, 160, 80, 32));
}

#[test]
fn changes_add_up_until_they_are_taken() {
    let mut surface = patterned();
    surface.plot(10, 20, PEN);
    surface.plot(30, 5, PEN);
    surface.plot(-1, 0, PEN);
    assert_eq!(surface.take_changed(), Some(Rect::new(10, 5, 21, 16)));
    assert_eq!(surface.take_changed(), None);
}

#[test]
fn a_cell_forgets_its_glyph_only_when_wholly_drawn_over() {
    let mut surface = Surface::default();
    for (column, letter) in (0..).zip("abcdef".chars()) {
        surface.glyph(column, 0, letter, 1, Ink::default());
    }
    surface.fill(Rect::new(4, 0, 16, 8), PEN);
    surface.blit(&plain_frame(12, 8, 3), 24, 0);
    assert_eq!(surface.text()[0].trim_end(), "a c░ef");
}

#[test]
fn text_scrolls_with_whole_rows_only() {
    let scrolled = |by| {
        let mut surface = Surface::default();
        surface.glyph(0, 1, 'a', 1, Ink::default());
        surface.scroll_up(Rect::new(0, 0, 8, 24), by, PEN);
        let rows = &surface.cells()[..3];
        String::from_iter(rows.iter().map(|row| row[0].character()))
    };
    assert_eq!([8, -8, 3].map(scrolled), ["a  ", "  a", "░░ "]);
}

#[test]
fn a_shadow_falls_right_and_down_within_its_cell() {
    let ink = Ink {
        pen: PEN,
        paper: None,
        inverse: false,
        shadow: Some(Pen(0)),
    };
    let top_corners = 0x81 << 56;
    assert_draws(
        |surface| surface.glyph(0, 0, 'x', top_corners, ink),
        |x, y| match (x, y) {
            (0 | 7, 0) => Some(PEN),
            (1, 0) | (0 | 1 | 7, 1) => Some(Pen(0)),
            _ => None,
        },
    );
}

#[test]
fn a_glyph_off_the_screen_is_dropped() {
    let mut surface = Surface::default();
    for (column, row) in [(40, 0), (0, 24), (255, 255)] {
        surface.glyph(column, row, 'x', u64::MAX, Ink::default());
    }
    assert_eq!(pens_in(&surface, Surface::AREA), [0]);
}
