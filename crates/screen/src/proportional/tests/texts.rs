use super::*;

fn shown(text: &mut Text, font: &Font) -> Pixels {
    capture(|plot| text.draw(font, (0, 0), plot))
}

fn font_and_text(tile_width: u8) -> (Font, Text) {
    let mut font = Font::default();
    let text = font.text(tile_width).unwrap();
    (font, text)
}

#[test]
fn a_text_takes_two_tiles_a_column_for_each_buffer() {
    let mut font = Font::new(GlyphSets::built_in(), 30);
    assert_eq!(font.text(4).unwrap().tile_width(), 4);
    assert_eq!(font.free_tiles(), 22);
    font.double_buffered_text(4).unwrap();
    assert_eq!(font.text(4).unwrap_err(), OutOfTiles { needed: 8, free: 6 });
    font.allocate(3).unwrap();
    assert_eq!(font.free_tiles(), 0);
    font.reset();
    assert_eq!(font.free_tiles(), 30);
}

#[test]
fn a_batch_is_made_whole_or_not_at_all() {
    let mut font = Font::new(GlyphSets::built_in(), 20);
    assert_eq!(
        font.batch(&[5, 6]).unwrap_err(),
        OutOfTiles {
            needed: 22,
            free: 20
        }
    );
    let texts = font.batch(&[4, 6]).unwrap();
    assert!(texts.iter().map(Text::tile_width).eq([4, 6]));
}

#[test]
fn only_allocate_leaves_old_graphics() {
    let (mut font, mut text) = font_and_text(4);
    text.append(&mut font, "old");
    font.reset();
    assert_eq!(shown(&mut font.allocate(4).unwrap(), &font), plain("old"));
    font.reset();
    assert!(shown(&mut font.batch(&[4]).unwrap()[0], &font).is_empty());
}

#[test]
fn pieces_join_into_one_line() {
    let (mut font, mut text) = font_and_text(10);
    text.append(&mut font, "of");
    text.append(&mut font, "ten");
    text.advance(ui().width(" "));
    text.append_number(&mut font, -1207);
    assert_eq!(text.cursor, ui().width("often -1207"));
    assert_eq!(
        capture(|plot| text.draw(&font, (13, -5), plot)),
        drawn(&ui(), "often -1207", (13, -5), Ink::WHITE)
    );
}

#[test]
fn clearing_resets_graphics_cursor_and_colour() {
    let (mut font, mut text) = font_and_text(4);
    text.insert(&mut font, 3, ColourId::Red, "x");
    text.clear(&mut font);
    assert_eq!((text.cursor, text.colour), (0, ColourId::White));
    assert!(shown(&mut text, &font).is_empty());
}

#[test]
fn only_0xff_becomes_dashes_and_only_on_request() {
    let (mut font, mut text) = font_and_text(12);
    for number in [0, 254, 255, 256] {
        text.append_number_or_dashes(&mut font, number);
    }
    text.append_number(&mut font, 255);
    assert_eq!(shown(&mut text, &font), plain("0254--256255"));
}

#[test]
fn inserted_pieces_keep_their_own_places_and_colours() {
    let (mut font, mut text) = font_and_text(10);
    text.insert_number_or_dashes(&mut font, 40, ColourId::Blue, 0xFF);
    text.insert(&mut font, 2, ColourId::Gold, "HP");
    assert_eq!(
        (text.cursor, text.colour),
        (2 + ui().width("HP"), ColourId::Gold)
    );
    let mut expected = drawn(&ui(), "HP", (2, 0), Ink::GOLD);
    expected.extend(drawn(&ui(), "--", (40, 0), Ink::BLUE));
    assert_eq!(shown(&mut text, &font), expected);
}

#[test]
fn overflow_is_clipped_and_spares_the_neighbours() {
    let mut font = Font::default();
    let mut texts = font.batch(&[2, 2, 2]).unwrap();
    for cursor in [-5, i32::MAX, i32::MIN] {
        texts[1].insert(&mut font, cursor, ColourId::White, "Much too long");
    }
    let mut expected = drawn(&ui(), "Much too long", (-5, 0), Ink::WHITE);
    expected.retain(|(x, _), _| (0..16).contains(x));
    let pictures: Vec<_> = texts.iter_mut().map(|text| shown(text, &font)).collect();
    assert_eq!(pictures, [Pixels::new(), expected, Pixels::new()]);
}

#[test]
fn drawing_switches_buffers_only_where_there_are_two() {
    let (mut font, mut single) = font_and_text(4);
    single.append(&mut font, "same");
    assert_eq!(shown(&mut single, &font), shown(&mut single, &font));

    let mut double = font.double_buffered_text(4).unwrap();
    for (buffer, word) in ["one", "two"].into_iter().enumerate() {
        assert_eq!(double.buffer(), buffer);
        double.clear(&mut font);
        double.append(&mut font, word);
        assert_eq!(shown(&mut double, &font), plain(word));
    }
    assert_eq!(shown(&mut double, &font), plain("one"));
}

#[test]
fn a_blank_covers_the_whole_rectangle() {
    let (_, text) = font_and_text(3);
    let expected: Pixels = (5..29)
        .flat_map(|x| (7..23).map(move |y| ((x, y), [0; 4])))
        .collect();
    assert_eq!(capture(|plot| text.draw_blank((5, 7), plot)), expected);
}

#[test]
fn inline_drawing_is_the_same_without_a_text_and_needs_no_tiles() {
    let (mut font, mut text) = font_and_text(3);
    let with =
        capture(|plot| text.draw_inline(&mut font, 4, ColourId::Green, "Clipped", (9, 2), plot));
    let no_tiles = Font::new(GlyphSets::built_in(), 0);
    let without =
        capture(|plot| no_tiles.draw_inline(3, 4, ColourId::Green, "Clipped", (9, 2), plot));
    assert_eq!(with, without);
    assert_eq!(with.keys().last().unwrap().0, 9 + 23);
}

#[test]
fn centring_leaves_equal_margins() {
    let font = Font::default();
    let right = 80 - font.centred(10, "Quit") - ui().width("Quit");
    assert!((0..=1).contains(&(right - font.centred(10, "Quit"))));
    assert_eq!(font.centred(1, "Much too long"), 0);
}

#[test]
fn loading_changes_the_palette_as_well_as_the_glyphs() {
    let (mut font, mut text) = font_and_text(6);
    let dialogue = |ink| drawn(&GlyphSets::built_in().dialogue, "Hail", (0, 0), ink);
    font.kind = SetKind::Dialogue;
    text.append(&mut font, "Hail");
    assert!(font.glyphs().width("Hail") > ui().width("Hail"));
    assert_eq!(shown(&mut text, &font), dialogue(Ink::WHITE));
    font.load(SetKind::Dialogue);
    assert_eq!(shown(&mut text, &font), dialogue(Ink::CREAM));
    font.load(SetKind::Ui);
    assert_eq!((font.kind, font.palette), (SetKind::Ui, Palette::UI));
}

#[test]
fn a_palette_takes_any_ink() {
    let (mut font, mut text) = font_and_text(4);
    let violet = Ink::rgb([150, 60, 250]);
    font.palette[ColourId::Custom] = violet;
    text.insert(&mut font, 0, ColourId::Custom, "Hex");
    assert_eq!(shown(&mut text, &font), drawn(&ui(), "Hex", (0, 0), violet));
}

#[test]
fn fonts_do_not_share_tiles() {
    let (mut font, mut text) = font_and_text(4);
    let mut other = Font::new(GlyphSets::built_in(), 2);
    text.append(&mut font, "mine");
    text.clear(&mut other);
    text.append(&mut other, "lost");
    assert!(shown(&mut text, &other).is_empty());
    assert_eq!(shown(&mut text, &font), plain("mine"));
}
