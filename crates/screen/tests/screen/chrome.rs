//! Frames and signposts, and that nothing at all is drawn outside the current window.

use middlegate_formats::Pen;
use middlegate_screen::text::{Console, Justify, Opening, Windows};
use middlegate_screen::{CellRect, Ink, Surface};
use proptest::prelude::*;

use crate::text::{BOX, drawn, text_in};
use crate::{pens_in, seeded};

/// The text of an area, with the font's line glyphs as the characters that they look like.
fn sketch(surface: &Surface, area: CellRect) -> String {
    let looks: Vec<_> = " ┌┐└┘─├┤┴┬ │  ▄▀▗▖▝▘▐▌".chars().collect();
    let look = |glyph: char| looks.get(glyph as usize).copied().unwrap_or(glyph);
    text_in(surface, area).chars().map(look).collect()
}

#[test]
fn frames_rules_and_bars_join_in_the_frame_pen() {
    let area = CellRect::new(2, 2, 6, 6);
    let surface = drawn(area, Opening::Clear, |console| {
        console.frame(CellRect::new(0, 0, 4, 4));
        console.rule(0, 4, 2);
        console.bar(2, 0, 2);
    });
    assert_eq!(sketch(&surface, area), "┌─┬─┐|│ │ │|├─┴─┤|│   │|└───┘");
    assert_eq!(pens_in(&surface, area.pixels()), [0, 2]);
}

#[test]
fn a_frame_beyond_the_window_is_cut_off() {
    let surface = drawn(BOX, Opening::Clear, |console| {
        console.frame(CellRect::new(1, 1, 20, 20))
    });
    assert_eq!(sketch(&surface, BOX), "      | ┌────| │    ");
}

#[test]
fn a_signpost_shows_its_last_two_lines_on_a_board_with_a_post() {
    let face = CellRect::new(8, 8, 18, 9);
    let surface = drawn(CellRect::SCREEN, Opening::Keep, |console| {
        console.signpost(face, "Lost\nMill\n<--")
    });
    let expected = [
        "▗▄▄▄▄▄▄▄▄▄▄▄▖",
        "▐   Mill    ▌",
        "▐    <{{    ▌",
        "▝▀▀▀▀▀▀▀▀▀▀▀▘",
        "░░░░░▌~▐░░░░░",
        "░░░░░▌~▐░░░░░",
        "░░░░░▌~▐░░░░░",
        "░░░░░▘~▝░░░░░",
    ];
    assert_eq!(
        sketch(&surface, CellRect::new(7, 7, 19, 14)),
        expected.join("|")
    );
    assert_eq!(pens_in(&surface, face.pixels()), [0, 1]);
    assert_eq!(
        pens_in(&surface, CellRect::new(7, 7, 19, 7).pixels()),
        [0, 18]
    );
    let post = pens_in(&surface, CellRect::new(12, 11, 14, 14).pixels());
    assert!(
        post[0] == 18 && post.len() > 1,
        "the view shows beside the post"
    );
}

#[test]
fn a_signpost_counts_from_its_window_and_needs_none_of_its_own() {
    let surface = drawn(CellRect::SCREEN, Opening::Keep, |console| {
        console.in_window(BOX, Opening::Keep, |console| {
            console.signpost(CellRect::new(1, 1, 4, 1), "ab")
        });
    });
    assert_eq!(sketch(&surface, BOX), "▗▄▄▄▄▖|▐ ab ▌|▝▀▀▀▀▘");
}

fn cell() -> impl Strategy<Value = u8> {
    prop_oneof![4 => 0..12_u8, 4 => 0..42_u8, 1 => 254..=255_u8]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_call_draws_outside_the_current_window(
        calls in prop::collection::vec((0..15, prop::array::uniform4(cell()), "[a€ \n\r-]{0,70}"), 80),
    ) {
        let (mut windows, mut surface) = (Windows::default(), crate::patterned());
        let mut ids = Vec::new();
        for (call, [a, b, c, d], text) in calls {
            let area = CellRect::new(a, b, c, d);
            let id = ids.get(usize::from(a) % ids.len().max(1)).copied();
            let mut console = Console::new(&mut windows, &mut surface);
            match (call, id) {
                (0, _) => {
                    let opening = [Opening::Clear, Opening::SaveUnder, Opening::Keep][text.len() % 3];
                    ids.extend(console.define(area, opening).inspect(|&id| console.open(id)));
                }
                (1, Some(id)) => console.open(id),
                (2, Some(id)) => {
                    console.close(id);
                    // What a window puts back lies in that window, which is no longer current.
                    surface.take_changed();
                }
                (3, _) => _ = console.move_to(a, b),
                (4, _) => console.window().justify = [Justify::Left, Justify::Centre][text.len() % 2],
                (5, _) => {
                    let [paper, shadow] = [b, c].map(|pen| (pen % 2 == 0).then_some(Pen(pen)));
                    console.window().ink = Ink { pen: Pen(a), paper, inverse: d % 2 == 0, shadow };
                }
                (6, _) => console.clear(),
                (7, _) => console.clear_cells(area),
                (8, _) => console.frame(area),
                (9, _) => console.rule(a, b, c),
                (10, _) => console.bar(a, b, c),
                (11, _) => console.signpost(area, &text),
                (12, _) => console.print_centred(a, &text),
                _ => _ = console.print(&text),
            }
            let window = windows.current();
            let (column, row) = window.cursor();
            prop_assert!(column <= window.area().columns() && row < window.area().rows());
            if let Some(changed) = surface.take_changed() {
                prop_assert_eq!(changed.clip(window.area().pixels()), Some(changed), "call {}", call);
            }
        }
    }
}
