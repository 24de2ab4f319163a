//! The window pool, and printing.

use middlegate_formats::{Pen, Rgba};
use middlegate_screen::text::{Console, Justify, Opening, Preset, Windows, wrap};
use middlegate_screen::{CellFont, CellRect, Ink, Rect, Surface};
use proptest::prelude::*;

use crate::{patterned, pens_in, pixels, seeded};

/// Six columns by three rows.
pub const BOX: CellRect = CellRect::new(4, 4, 9, 6);

/// A patterned surface after drawing on it in a window.
pub fn drawn(area: CellRect, opening: Opening, draw: impl FnOnce(&mut Console)) -> Surface {
    let mut surface = patterned();
    Console::new(&mut Windows::default(), &mut surface).in_window(area, opening, draw);
    surface
}

/// The text of an area, with `|` between its rows.
pub fn text_in(surface: &Surface, area: CellRect) -> String {
    let row = |row: u8| {
        let cells = &surface.cells()[usize::from(row)][area.left().into()..=area.right().into()];
        String::from_iter(cells.iter().map(|cell| cell.character()))
    };
    Vec::from_iter((area.top()..=area.bottom()).map(row)).join("|")
}

fn printed(justify: Justify, texts: &[&str]) -> String {
    let surface = drawn(BOX, Opening::Clear, |console| {
        console.window().justify = justify;
        texts
            .iter()
            .fold(console, |console, text| console.print(text));
    });
    text_in(&surface, BOX)
}

#[test]
fn the_pool_holds_two_windows_beside_the_screen() {
    let (mut windows, mut surface) = Default::default();
    let mut console = Console::new(&mut windows, &mut surface);
    let ids = [(); 3].map(|()| console.define(BOX, Opening::Clear));
    assert_eq!(ids.map(|id| id.is_some()), [true, true, false]);
    console.in_window(BOX, Opening::Clear, |_| panic!("the pool is full"));
    console.close(ids[0].unwrap());
    console.open(ids[0].unwrap());
    assert_eq!(console.window().area(), CellRect::SCREEN);
    assert_eq!(console.define(BOX, Opening::Clear), ids[0]);
}

#[test]
fn text_goes_to_the_last_window_opened_and_each_keeps_its_cursor() {
    let inner = CellRect::new(4, 6, 9, 6);
    let surface = drawn(BOX, Opening::Clear, |console| {
        console.print("a");
        console.in_window(inner, Opening::Keep, |console| {
            console
                .print("b")
                .on_screen(|screen| _ = screen.move_to(9, 5).print("c"));
            console.print("d");
        });
        console.print("e");
    });
    assert_eq!(text_in(&surface, BOX), "ae    |     c|bd    ");
}

#[test]
fn opening_clears_keeps_or_saves() {
    for (opening, left) in [
        (Opening::Clear, "a     |      |      "),
        (Opening::Keep, "a░░░░░|░░░░░░|░░░░░░"),
        (Opening::SaveUnder, "░░░░░░|░░░░░░|░░░░░░"),
    ] {
        let surface = drawn(BOX, opening, |console| _ = console.print("a"));
        assert_eq!(text_in(&surface, BOX), left);
    }
}

#[test]
fn nested_windows_put_back_pixels_and_text() {
    let (mut windows, mut surface) = (Windows::default(), patterned());
    let mut stages = Vec::new();
    for area in [BOX, CellRect::new(5, 4, 20, 9)] {
        let before = surface.clone();
        let mut console = Console::new(&mut windows, &mut surface);
        let id = console.define(area, Opening::SaveUnder).unwrap();
        console.open(id);
        // Opening it again must not save the window's own text.
        console.print("abc").open(id);
        stages.push((id, before));
    }
    assert_eq!(text_in(&surface, BOX), "aabc  |      |      ");
    for (id, before) in stages.into_iter().rev() {
        Console::new(&mut windows, &mut surface).close(id);
        assert!(surface.pen_rows() == before.pen_rows() && surface.cells() == before.cells());
    }
}

#[test]
fn lines_wrap_and_scroll_only_when_more_is_printed() {
    for (text, expected) in [
        ("abcdefgh", "abcdef|gh    |      "),
        ("abcdef\ng", "abcdef|g     |      "),
        ("abc\rd\n\ne", "dbc   |      |e     "),
        ("a\nb\ncdefgh", "a     |b     |cdefgh"),
        ("a\nb\ncdefghi", "b     |cdefgh|i     "),
        ("a\nb\nc\n", "b     |c     |      "),
    ] {
        assert_eq!(printed(Justify::Left, &[text]), expected);
    }
}

#[test]
fn centred_lines_lean_left_and_wrap_by_words() {
    for (texts, expected) in [
        (&["a\nab\nabc"][..], "  a   |  ab  | abc  "),
        (&["one two"], " one  | two  |      "),
        (&["abcdefgh"], "abcdef|  gh  |      "),
        (&["abcdef", "gh"], "abcdef|  gh  |      "),
        (&["abcdef", "", "gh"], "abcdef|  gh  |      "),
        (&["abcdef", "\ngh"], "abcdef|  gh  |      "),
        (&["a\nb\ncdefgh "], "  a   |  b   |cdefgh"),
    ] {
        assert_eq!(printed(Justify::Centre, texts), expected, "{texts:?}");
    }
}

#[test]
fn the_cursor_stays_in_the_window() {
    let surface = drawn(BOX, Opening::Clear, |console| {
        console.print_centred(0, "ab");
        console.move_to(200, 200).print("c");
        assert_eq!(console.window().cursor(), (6, 2));
    });
    assert_eq!(text_in(&surface, BOX), "  ab  |      |     c");
}

#[test]
fn glyphs_take_the_pen_and_the_paper_or_swap_them() {
    let (bitmap, under) = (CellFont::default().bitmap('A'), patterned());
    assert_ne!(bitmap, 0);
    for (paper, inverse) in [
        (Some(Pen(4)), false),
        (Some(Pen(4)), true),
        (None, false),
        (None, true),
    ] {
        let ink = Ink {
            pen: Pen(6),
            paper,
            inverse,
            shadow: None,
        };
        let surface = drawn(BOX, Opening::Keep, |console| {
            console.with_ink(ink, |console| _ = console.print("A "));
            assert_eq!(console.window().ink, Ink::default());
        });
        for (x, y) in pixels(Rect::new(32, 32, 16, 8)) {
            let in_letter = x < 40 && bitmap << (y % 8 * 8 + x % 8) >> 63 == 1;
            let drawn = if in_letter != inverse {
                Some(ink.pen)
            } else {
                paper
            };
            assert_eq!(surface.pen(x, y), drawn.or(under.pen(x, y)));
        }
        let [letter, space] = [4, 5].map(|column| surface.cells()[4][column].glyph);
        assert_eq!(letter.unwrap().ink(), Some(ink.pen));
        assert_eq!(
            space.map(|glyph| glyph.ink()),
            (paper.is_some() || inverse).then_some(inverse.then_some(ink.pen))
        );
    }
}

#[test]
fn borrowed_ink_goes_back_to_the_window_that_lent_it() {
    let (mut windows, mut surface) = Default::default();
    let mut console = Console::new(&mut windows, &mut surface);
    console.window().ink.pen = Pen(5);
    let id = console.define(BOX, Opening::Keep).unwrap();
    console.with_pen(Pen(9), |console| console.open(id));
    assert_eq!(console.window().ink, Ink::default());
    console.close(id);
    assert_eq!(console.window().ink.pen, Pen(5));
}

#[test]
fn clearing_and_scrolling_fill_with_the_paper() {
    let surface = drawn(BOX, Opening::Keep, |console| {
        console.window().ink.paper = Some(Pen(4));
        console
            .move_to(0, 2)
            .put('\n')
            .clear_cells(CellRect::new(4, 0, 30, 0));
    });
    assert_eq!(text_in(&surface, BOX), "░░░░  |░░░░░░|      ");
    assert_eq!(pens_in(&surface, CellRect::new(8, 4, 9, 4).pixels()), [4]);
    assert_eq!(pens_in(&surface, CellRect::new(4, 6, 9, 6).pixels()), [4]);
}

#[test]
fn each_preset_clears_its_own_cells() {
    for (preset, [left, top, right, bottom]) in [
        (Preset::Roster, [1, 19, 38, 22]),
        (Preset::RosterBelowFirstRow, [1, 20, 38, 22]),
        (Preset::StatusAndRoster, [1, 17, 38, 22]),
        (Preset::InsideFrame, [1, 1, 38, 22]),
        (Preset::Screen, [0, 0, 39, 23]),
        (Preset::LowerHalf, [1, 11, 38, 22]),
        (Preset::UpperHalf, [1, 1, 38, 9]),
        (Preset::LowerRight, [15, 17, 38, 22]),
        (Preset::View, [1, 1, 26, 15]),
    ] {
        let area = CellRect::new(left, top, right, bottom).pixels();
        let mut surface = drawn(CellRect::SCREEN, Opening::Keep, |console| {
            console.clear_preset(preset)
        });
        assert_eq!(surface.take_changed(), Some(area));
        assert_eq!(pens_in(&surface, area), [0]);
    }
}

#[test]
fn wrapping_keeps_lines_that_fit_and_adds_no_empty_ones() {
    assert_eq!(wrap(" a  \n\nb", 4), [" a  ", "", "b"]);
    assert_eq!(wrap("déjà   vu", 4), ["déjà", "vu"]);
    assert_eq!(wrap("abcd \n  efg", 4), ["abcd", "efg"]);
    assert_eq!(wrap("      ", 4), [""]);
    assert_eq!(wrap("ab", 0), ["a", "b"]);
}

#[test]
fn a_font_is_read_from_light_opaque_pixels() {
    let png = |width: usize, pixels| {
        Rgba {
            width: width as _,
            height: 128,
            pixels,
        }
        .write_png()
        .unwrap()
    };
    let mut pixels = vec![[0, 0, 0, 255]; 128 * 128];
    // The top row of `?`, which is glyph 15 of row 3.
    pixels[24 * 128 + 120..][..3].copy_from_slice(&[
        [255; 4],
        [255, 255, 255, 0],
        [0, 200, 0, 255],
    ]);
    let font = CellFont::read_png(&png(128, pixels)).unwrap();
    assert_eq!(
        ['?', '€', 'é'].map(|letter| font.bitmap(letter)),
        [0xA0 << 56, 0xA0 << 56, 0]
    );
    let error = CellFont::read_png(&png(1, vec![[0; 4]; 128])).unwrap_err();
    assert!(error.to_string().ends_with("this is 1x128"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn wrapping_loses_only_spaces(text in "[aé \n]{0,60}", columns in 1..12_u8) {
        let lines = wrap(&text, columns);
        prop_assert!(lines.iter().all(|line| line.chars().count() <= columns.into()));
        prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
    }
}
