//! The files of the DOS release, as they come out.

use middlegate_formats::{Animation, Colour, Frame, Palette, Pick, Sheet};
use middlegate_media::testing::{Files, Form, Masks, Mode, dos};
use middlegate_screen::pens;

use crate::forms::{GAME, assert_refused, files, folder_of, layers_of};
use crate::*;

fn load_dos(files: &Files) -> Campaign {
    let folder = folder_of(files);
    let layers = layers_of(&[folder.path().into()]).unwrap();
    Campaign::load(&layers, &OpTable::standard()).unwrap()
}

/// One converted file of our campaign in DOS form, with these files put in.
fn converted(changes: Files, name: &str) -> Vec<u8> {
    let mut all = dos(&GAME, Mode::Cga, Masks::Stored);
    all.extend(changes);
    let folder = folder_of(&all);
    let layer = Layer::open_game(&[folder.path().into()]).unwrap();
    layer.read(name.as_ref()).unwrap()
}

/// A segment of nothing but single bytes, as codes of nine bits after one that clears the table.
fn segment(bytes: &[u8]) -> Vec<u8> {
    let codes = [256]
        .into_iter()
        .chain(bytes.iter().map(|&byte| u16::from(byte)));
    let bits = Vec::from_iter(codes.flat_map(|code| (0..9).map(move |bit| code >> bit & 1)));
    let packed =
        (bits.chunks(8)).map(|bits| bits.iter().rfold(0, |byte, &bit| byte << 1 | bit as u8));
    (bytes.len() as u32)
        .to_le_bytes()
        .into_iter()
        .chain(packed)
        .collect()
}

/// Each pixel's colour, unless it is transparent.
fn shown(frame: &Frame, palette: &Palette) -> Vec<Option<u16>> {
    let colour = |&pen: &u8| (pen != 0 || !frame.masked).then(|| palette.0[usize::from(pen)].0);
    frame.pens.iter().map(colour).collect()
}

fn outline(frame: &Frame) -> Vec<bool> {
    let pixels = shown(frame, &Palette::default());
    pixels.iter().map(Option::is_some).collect()
}

#[test]
fn a_sheet_has_its_adapters_colours_and_its_masks() {
    let (head, size) = ([1, 0, 6, 0], [4, 0, 1, 0]);
    let ega = [Some(0x000), None, Some(0x555), Some(0xA50)];
    let cga = [Some(0x000), None, Some(0xA0A), Some(0xAAA)];
    for (name, mask_at, data, expected) in [
        ("X.16", 12, &[0x0F, 0x86, 0b0100_0000][..], ega),
        ("X.4", 11, &[0b00_01_10_11, 0b00_11_00_00], cga),
    ] {
        let bytes = segment(&[&head[..], &[mask_at, 0], &size, data].concat());
        let sheet = Sheet::read(&converted(files([(name, bytes)]), "x.32")).unwrap();
        assert_eq!(shown(&sheet.frames[0], &sheet.palette), expected);
    }
}

#[test]
fn a_monster_is_numbered_from_one_and_padded_to_a_sprite() {
    // Two frames, and a playlist that is one bare sequence.
    let head = [2, 0, 12, 0, 18, 0, 1, 5, 0, 5, 0xFF, 0xFF];
    let frames = [1, 0, 3, 1, 0x13, 0xF5, 2, 0, 2, 1, 0x05, 0x00];
    let index = [0, 0, 0, 0, 8, 0, 0, 0];
    let atlas = [&index[..], &segment(&[head, frames].concat())].concat();
    let read = |name| converted(files([("MONSTERS.16", atlas.clone())]), name);
    assert_eq!(read("01.anm"), read("02.anm"), "the next one stands in");
    let sprite = Animation::read(&read("02.anm")).unwrap();
    let start = |index| shown(&sprite.compose(index), &sprite.sheet.palette)[..4].to_vec();
    assert_eq!(start(0), [None, Some(0x55F), Some(0x55F), None]);
    assert_eq!(start(1), [None, Some(0x55F), None, Some(0x000)]);
    assert_eq!(
        (sprite.compose(0).width, sprite.compose(0).height),
        (84, 86)
    );
    assert_eq!(sprite.playlist.cues[0].sequence, Pick::Fixed(1));
    assert_eq!(sprite.playlist.sequence(1).unwrap().len(), 2);
}

#[test]
fn pictures_keep_their_shapes_and_playlists() {
    let plain = load(&[]);
    for mode in [Mode::Ega, Mode::Cga] {
        let campaign = load_dos(&dos(&GAME, mode, Masks::Stored));
        for name in ["town", "townf", "sky", "forest", "water"] {
            let [one, other] = [&plain, &campaign].map(|game| &game.sheets[name].frames);
            assert!(
                one.iter().map(outline).eq(other.iter().map(outline)),
                "{name}"
            );
        }
        let [one, other] = [&plain, &campaign].map(|game| &game.sheets["townt"].frames);
        assert_eq!(other.len(), one.len());
        for phase in 18..21 {
            assert_eq!(outline(&one[phase]), outline(&other[phase]));
        }
        for (number, sprite) in &plain.sprites {
            let other = &campaign.sprites[number];
            assert_eq!(sprite.playlist, other.playlist);
            for index in 0..sprite.frame_count() {
                assert!(outline(&sprite.compose(index)) == outline(&other.compose(index)));
            }
        }
    }
}

#[test]
fn a_sheet_with_no_masks_loses_its_backdrop_all_the_same() {
    for mode in [Mode::Ega, Mode::Cga] {
        let campaign = load_dos(&dos(&GAME, mode, Masks::Dropped));
        let walls = &campaign.sheets["town"].frames;
        assert!(!outline(&walls[0]).contains(&false));
        let (left, right) = (outline(&walls[4]), outline(&walls[8]));
        assert!(!left[23] && !right[0] && !left[24 * 20..24 * 100].contains(&false));
        assert!(!outline(&campaign.sheets["mountain"].frames[0])[0]);
    }
}

#[test]
fn ega_is_preferred_and_the_interface_keeps_its_pens() {
    for (form, frame, signpost) in [(Form::Dos, 0xF55, 0xFF5), (Form::DosCga, 0xF5F, 0x5FF)] {
        let folder = Folder::new(&[]);
        let layers = layers_of(&form.write(&GAME, folder.path())).unwrap();
        let campaign = Campaign::load(&layers, &OpTable::standard()).unwrap();
        let roles = [pens::PAPER, pens::TEXT, pens::FRAME, pens::SIGNPOST];
        assert_eq!(
            roles.map(|pen| campaign.sheets["townt"].palette[pen]),
            [0x000, 0xFFF, frame, signpost].map(Colour)
        );
        let origin = layers[1].describe("town.32".as_ref());
        assert_eq!(origin.ends_with("TOWN.16"), form == Form::Dos, "{origin}");
    }
}

#[test]
fn the_short_files_are_padded() {
    let roster = [&GAME["roster.dat"][..8292], &[0x1A]].concat();
    assert!(converted(files([("ROSTER.DAT", roster)]), "roster.dat") == GAME["roster.dat"]);
    let spells = converted(files([("SPELLS.DAT", vec![1; 192])]), "spells.dat");
    assert_eq!(spells, [&[1; 192][..], &[0; 64]].concat());
}

#[test]
fn a_damaged_or_missing_file_is_named_as_dos_names_it() {
    let whole = dos(&GAME, Mode::Ega, Masks::Stored);
    for name in ["MAP.DAT", "ATTRIB.DAT", "EVENTSO.DAT", "TOWN.16"] {
        for bytes in [
            whole[name][..whole[name].len() / 2].to_vec(),
            vec![0xFF; 3000],
        ] {
            let mut all = whole.clone();
            all.insert(name.into(), bytes);
            assert_refused(&all, "", &format!("{name}: the file is"));
        }
    }
    for name in ["EVENTSI.DAT", "MONSTERS.16"] {
        let mut all = whole.clone();
        all.remove(name);
        assert_refused(
            &all,
            "",
            &format!("{name}: this file of the DOS release is missing"),
        );
    }
}

#[test]
fn odd_frames_never_panic() {
    let mut all = dos(&GAME, Mode::Cga, Masks::Dropped);
    let sizes = [[0, 0], [0, 3], [3, 0], [1, 1]];
    for (count, [width, height]) in [1, 8, 36]
        .into_iter()
        .flat_map(|n| sizes.map(|size| (n, size)))
    {
        let offsets = [2 + 4 * count, 0, 0, 0].repeat(count.into());
        let bytes = [&[count, 0], &offsets[..], &[width, 0, height, 0], &[0; 9]].concat();
        all.insert(format!("{count}-{width}-{height}T.4"), segment(&bytes));
    }
    let folder = folder_of(&all);
    let layer = Layer::open_game(&[folder.path().into()]).unwrap();
    for (name, entry) in layer.list().unwrap() {
        assert!(layer.read(&entry.path).is_ok(), "{name}");
    }
}

/// A sheet of frames of one size, black and white by turns.
fn plain_sheet(count: u16, width: u16, height: u16) -> Vec<u8> {
    let frame = |colour: u16| Frame {
        width,
        height,
        masked: false,
        pens: vec![(colour % 2) as u8; usize::from(width * height)],
    };
    let mut palette = Palette::default();
    palette[pens::TEXT] = Colour(0xFFF);
    let sheet = Sheet::new((0..count).map(frame).collect(), palette);
    let game = files([("x.32", sheet.write().unwrap())]);
    dos(&game, Mode::Ega, Masks::Stored).remove("X.16").unwrap()
}

#[test]
fn the_title_and_the_maps_tiles_get_the_amigas_sizes() {
    for (dos_name, bytes, name, expected) in [
        (
            "MASTER.16",
            plain_sheet(2, 320, 196),
            "intro.32",
            (1, 317, 1),
        ),
        ("NWCP.16", plain_sheet(1, 320, 82), "nwcp.32", (1, 300, 3)),
        ("TOWNB.16", plain_sheet(36, 16, 11), "townb.32", (36, 14, 3)),
    ] {
        let frames = Sheet::read(&converted(files([(dos_name, bytes)]), name))
            .unwrap()
            .frames;
        assert_eq!((frames.len(), frames[0].width, frames[0].pens[0]), expected);
    }
}
