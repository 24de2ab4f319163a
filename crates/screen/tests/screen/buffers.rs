//! The two buffers, and their way into the final picture.

use middlegate_formats::Pen;
use middlegate_screen::{Buffer, Buffers, CellRect, Image, Ink, Rect, Rgba, Surface};

use crate::{palette, pens_in, pixels};

/// A colour that no pen has.
const UNTOUCHED: Rgba = [1, 2, 3, 4];

/// The pixels that the next expansion writes.
fn expanded(buffers: &mut Buffers) -> Vec<(i32, i32)> {
    let mut picture = Image::full_screen(UNTOUCHED);
    let changed = buffers.expand_changes(&mut picture);
    let written = pixels(picture.area()).filter(|&(x, y)| picture.pixel(x, y) != Some(UNTOUCHED));
    let written: Vec<_> = written.collect();
    assert_eq!(changed, !written.is_empty());
    written
}

#[test]
fn drawing_goes_to_the_selected_buffer_and_is_copied_either_way() {
    let mut buffers = Buffers::default();
    buffers.selected().plot(0, 0, Pen(3));
    buffers.select(Buffer::Back);
    buffers.selected().fill(Surface::AREA, Pen(5));
    assert_eq!(pens_in(buffers.front(), Surface::AREA), [0, 3]);
    buffers.copy(Buffer::Back, Rect::new(1, 0, 2, 1));
    let first_row = &buffers.front().pen_rows()[0];
    assert_eq!(first_row[..4], [3, 5, 5, 0]);
    buffers.copy(Buffer::Front, Rect::new(0, 0, 1, 1));
    assert_eq!(pens_in(buffers.selected(), Surface::AREA), [3, 5]);
}

#[test]
fn the_front_buffer_shows_in_its_palette_eight_rows_down() {
    let (mut buffers, mut picture) = (Buffers::default(), Image::full_screen(UNTOUCHED));
    buffers.set_palette(&palette(0x120));
    buffers.selected().plot(0, 0, Pen(3));
    buffers.selected().plot(319, 191, Pen(31));
    buffers.expand_changes(&mut picture);
    assert_eq!(picture.pixel(0, 7), Some(UNTOUCHED));
    assert_eq!(picture.pixel(0, 8), Some([0x11, 0x22, 0x33, 255]));
    assert_eq!(picture.pixel(1, 8), Some([0x11, 0x22, 0x00, 255]));
    assert_eq!(picture.pixel(319, 199), Some([0x11, 0x33, 0xFF, 255]));
}

#[test]
fn only_changes_to_the_front_buffer_are_expanded() {
    let mut buffers = Buffers::default();
    assert_eq!(expanded(&mut buffers).len(), 320 * 192);
    buffers.get_mut(Buffer::Back).fill(Surface::AREA, Pen(1));
    assert_eq!(expanded(&mut buffers), []);
    buffers.selected().fill(Rect::new(15, 3, 2, 2), Pen(1));
    assert_eq!(
        expanded(&mut buffers),
        Vec::from_iter(pixels(Rect::new(8, 11, 16, 2)))
    );
}

#[test]
fn only_a_different_palette_recolours_the_screen() {
    let mut buffers = Buffers::default();
    for (first, recoloured) in [(1, 320 * 192), (1, 0), (2, 320 * 192)] {
        buffers.set_palette(&palette(first));
        assert_eq!(expanded(&mut buffers).len(), recoloured);
    }
}

#[test]
fn a_smaller_picture_gets_the_cells_that_fit() {
    let mut picture = Image::new(16, 9, UNTOUCHED);
    let mut buffers = Buffers::default();
    buffers.expand_changes(&mut picture);
    assert_eq!(picture.pixel(15, 8), Some([0, 0, 0, 255]));
    buffers.selected().plot(100, 0, Pen(1));
    buffers.expand_changes(&mut picture);
    assert_eq!(picture.pixel(15, 8), Some([0, 0, 0, 255]));
}

#[test]
fn animation_stays_beneath_text() {
    let (area, mut buffers) = (CellRect::new(0, 0, 3, 0), Buffers::default());
    let front = buffers.selected();
    front.mark_picture(Surface::AREA);
    let top_row = 0xFF << 56;
    front.glyph(0, 0, 'a', top_row, Ink::default());
    front.glyph(
        1,
        0,
        'b',
        top_row,
        Ink {
            paper: None,
            ..Ink::default()
        },
    );
    front.fill(Rect::new(16, 0, 8, 8), Pen(4));
    buffers.get_mut(Buffer::Back).fill(Surface::AREA, Pen(9));
    buffers.show_under_text(area);

    let cells = (0..5).map(|column| pens_in(buffers.front(), Rect::new(column * 8, 0, 8, 8)));
    assert_eq!(
        Vec::from_iter(cells),
        [&[0, 1][..], &[1, 9], &[4], &[9], &[0]]
    );
    assert!(buffers.front().text()[0].starts_with("ab ░"));
}
