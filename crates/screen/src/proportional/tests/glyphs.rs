use middlegate_formats::Rgba;

use super::*;

const WHITE: [u8; 4] = [255; 4];

fn sheet(width: u32, height: u32, dots: &[(u32, u32, [u8; 4])]) -> Rgba {
    let mut pixels = vec![[0; 4]; (width * height) as usize];
    for &(x, y, rgba) in dots {
        pixels[(y * width + x) as usize] = rgba;
    }
    Rgba {
        width,
        height,
        pixels,
    }
}

#[test]
fn a_glyph_keeps_four_shades_at_every_pixel() {
    let shade_at =
        |x: usize, y: usize| [Shade::Clear, Shade::Edge, Shade::Soft, Shade::Full][(x + y) % 4];
    let glyph = Glyph::new(9, shade_at);
    assert_eq!(glyph.width(), 9);
    assert_eq!(glyph.pixels().count(), 16 * 12);
    assert!(glyph.pixels().all(|(x, y, shade)| shade == shade_at(x, y)));
}

#[test]
fn the_built_in_sets_cover_their_scripts() {
    let sets = GlyphSets::built_in();
    for character in (' '..='~')
        .chain('\u{a0}'..='ÿ')
        .chain("‘’“”–—…•←↑→↓".chars())
    {
        for set in [&sets.ui, &sets.dialogue] {
            let glyph = set
                .get(character)
                .unwrap_or_else(|| panic!("no {character}"));
            assert_eq!(
                glyph.pixels().count() == 0,
                character.is_whitespace(),
                "{character}"
            );
        }
    }
    for character in ('ぁ'..='ゖ')
        .chain('ァ'..='ー')
        .chain("　、。「」！？～".chars())
    {
        assert!(sets.ui.get(character).is_some(), "no {character}");
    }
}

#[test]
fn the_ink_of_one_line_stays_clear_of_the_next() {
    let GlyphSets { ui, dialogue } = GlyphSets::built_in();
    assert_eq!(ui.line_height(), 11);
    for set in [ui, dialogue] {
        for glyph in (' '..='ー').filter_map(|character| set.get(character)) {
            assert!(
                glyph
                    .pixels()
                    .all(|(_, y, shade)| shade == Shade::Edge || (y as i32) < set.line_height())
            );
        }
    }
}

#[test]
fn characters_that_share_a_first_byte_are_told_apart() {
    let characters = ['B', '\u{142}', 'あ', '\u{13042}'];
    let mut set = GlyphSet::new(11);
    for (width, character) in (1..).zip(characters) {
        set.insert(character, Glyph::new(width, |_, _| Shade::Full));
    }
    assert_eq!(
        characters.map(|c| set.get(c).unwrap().width()),
        [1, 2, 3, 4]
    );
    assert_eq!(set.get('\u{242}'), None);
}

#[test]
fn a_missing_character_is_a_question_mark() {
    assert_eq!(plain("a漢😀"), plain("a??"));
    assert_eq!(ui().width("漢"), ui().width("?"));
    assert_eq!(GlyphSet::new(11).width("no glyphs at all"), 0);
}

#[test]
fn a_control_character_is_a_space() {
    assert_eq!(plain("a\tb\nc"), plain("a b c"));
}

#[test]
fn shift_jis_draws_as_its_characters() {
    assert_eq!(plain(&from_shift_jis(b"A\x82\xa0\x83\x4b")), plain("Aあガ"));
    assert_ne!(plain("あ"), plain("?"));
    assert_eq!(plain(&from_shift_jis(b"A\x82")), plain("A?"));
}

#[test]
fn a_string_is_as_wide_as_its_glyphs() {
    let set = ui();
    assert!(set.width("i") < set.width("m"));
    assert_eq!(set.width("im"), set.width("i") + set.width("m"));
    assert_eq!(
        set.draw("im", (7, 7), Ink::RED, |_, _, _| ()),
        set.width("im")
    );
    assert_eq!(plain("im").keys().last().unwrap().0, set.width("im"));
}

#[test]
fn any_ink_is_drawn_at_any_position() {
    let ink = Ink::rgb([10, 200, 30]).faded(128);
    let pixels = drawn(&ui(), "|", (-3, 101), ink);
    assert_eq!(pixels[&(-2, 103)], [10, 200, 30, 128]);
    assert_eq!(pixels[&(-2, 109)], ink.soft);
    assert_eq!(pixels[&(-3, 103)], ink.edge);
}

#[test]
fn wrapping_prefers_line_ends_then_gaps() {
    let set = ui();
    let width = set.width("one two");
    assert_eq!(
        set.wrap("one two  one\r\n\n two", width),
        ["one two", "one", "", " two"]
    );
    assert_eq!(set.wrap("one two", width - 1), ["one", "two"]);
    assert_eq!(set.wrap("a one\u{a0}two", width), ["a", "one\u{a0}two"]);
    assert_eq!(
        set.wrap("ののののの", set.width("のの")),
        ["のの", "のの", "の"]
    );
}

#[test]
fn wrapping_fits_and_loses_nothing_at_any_width() {
    let (set, string) = (
        ui(),
        "A rather   extraordinarily long tale, très ふしぎ indeed ",
    );
    for width in -1..260 {
        let lines = set.wrap(string, width);
        assert!(
            lines
                .iter()
                .all(|line| set.width(line) <= width || line.chars().count() == 1)
        );
        assert_eq!(lines.concat().replace(' ', ""), string.replace(' ', ""));
    }
}

#[test]
fn a_sheet_gives_shades_and_widths() {
    let dots = [
        (2, 0, WHITE),
        (3, 0, [128, 128, 128, 255]),
        (4, 0, [0, 0, 0, 255]),
        (1, 16, WHITE),
        (8, 31, [255, 0, 255, 255]),
    ];
    let mut sets = GlyphSets::built_in();
    sets.add_sheet("fonts/UI-0410.PNG", &sheet(32, 32, &dots))
        .unwrap();
    let (by_ink, marked) = (
        sets.ui.get('\u{410}').unwrap(),
        sets.ui.get('\u{412}').unwrap(),
    );
    assert!(by_ink.pixels().eq([
        (2, 0, Shade::Full),
        (3, 0, Shade::Soft),
        (4, 0, Shade::Edge)
    ]));
    assert_eq!(
        (by_ink.width(), marked.width(), marked.pixels().count()),
        (4, 9, 1)
    );
    assert_eq!(sets.ui.get('\u{411}'), None);
    assert_eq!(sets.dialogue.get('\u{410}'), None);
}

#[test]
fn a_sheet_replaces_only_what_it_draws_and_only_in_its_own_copy() {
    let before = GlyphSets::built_in();
    let mut sets = before.clone();
    sets.add_sheet("dialogue-41.png", &sheet(32, 16, &[(0, 0, WHITE)]))
        .unwrap();
    assert_eq!(sets.dialogue.width("A"), 1);
    assert_eq!(sets.dialogue.get('B'), before.dialogue.get('B'));
    assert!(before.dialogue.width("A") > 1);
}

#[test]
fn bad_sheets_are_refused_whole() {
    let mut sets = GlyphSets::built_in();
    let two = sheet(32, 16, &[(0, 0, WHITE), (16, 0, WHITE)]);
    for name in ["ui.png", "menu-0400.png", "ui-xyz.png", "ui-110000.png"] {
        assert!(
            matches!(sets.add_sheet(name, &two), Err(SheetError::Name)),
            "{name}"
        );
    }
    assert!(matches!(
        sets.add_sheet("ui-41.png", &sheet(20, 16, &[])),
        Err(SheetError::Size(20, 16))
    ));
    let opaque = Rgba {
        pixels: vec![WHITE; 512],
        ..two
    };
    assert!(matches!(
        sets.add_sheet("ui-41.png", &opaque),
        Err(SheetError::Opaque)
    ));
    assert!(matches!(
        sets.add_png("ui-41.png", b"text"),
        Err(SheetError::Png(_))
    ));
    assert!(matches!(
        sets.add_sheet("ui-d7ff.png", &two),
        Err(SheetError::NotACharacter(0xD800))
    ));
    assert_eq!(sets.ui.get('\u{d7ff}'), None);
}
