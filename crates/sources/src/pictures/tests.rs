use std::collections::BTreeMap;

use middlegate_formats::{
    Area, Attributes, Colour, Facing, Frame, Map, MapId, Pen, Pick, Rectangle, Rgba, Sheet, Side,
    Tile,
};
use middlegate_screen::view::{SheetRole, draw_list};

use super::*;
use crate::Faults;

const CLEAR: Option<u16> = None;
const BLACK: u16 = 0x000;
const GREY: u16 = 0x888;
const RED: u16 = 0xF00;
const BLUE: u16 = 0x00F;
const PARTY: Tile = Tile::new(8, 8).unwrap();

fn png(width: u32, height: u32, colour: impl Fn(u32, u32) -> Option<u16>) -> Vec<u8> {
    let pixel = |at| {
        colour(at % width, at / width).map_or([0; 4], |colour| {
            let [red, green, blue] = Colour(colour).rgb();
            [red, green, blue, 255]
        })
    };
    let pixels = (0..width * height).map(pixel).collect();
    Rgba {
        width,
        height,
        pixels,
    }
    .write_png()
    .unwrap()
}

fn flat(colour: u16) -> Vec<u8> {
    png(8, 8, |_, _| Some(colour))
}

/// Black on pens 0 and 3, grey on 5, green on 9, red on 20, and blue elsewhere.
fn palette() -> (&'static str, Vec<u8>) {
    let colour = |pen, _| match pen {
        0 | 3 => Some(BLACK),
        5 => Some(GREY),
        9 => Some(0x0A0),
        20 => Some(RED),
        _ => Some(BLUE),
    };
    (PALETTE, png(32, 1, colour))
}

fn source<const N: usize>(files: [(&str, Vec<u8>); N]) -> PictureSource<'static> {
    let file = |(name, bytes): (&str, Vec<u8>)| {
        (
            name.into(),
            SourceFile {
                path: name.into(),
                bytes: bytes.into(),
            },
        )
    };
    PictureSource {
        path: "picture".into(),
        files: files.map(file).into(),
        borrowed: None,
    }
}

fn refusal<const N: usize>(files: [(&str, Vec<u8>); N]) -> String {
    source(files).sheet().unwrap_err().to_string()
}

fn colours(sheet: &Sheet, frame: &Frame) -> Vec<Option<u16>> {
    let colour = |&pen: &u8| (pen != 0 || !frame.masked).then(|| sheet.palette[Pen(pen)].0);
    frame.pens.iter().map(colour).collect()
}

/// The screen's rows, with only the frames of `role` drawn.
fn screen(map: &Map, role: SheetRole, sheet: &Sheet) -> Vec<Vec<Option<u16>>> {
    let area = Area {
        id: MapId(0),
        map,
        attributes: &Attributes::default(),
        neighbours: [map; 4],
        outdoors: role == SheetRole::Ground,
        water: true,
    };
    let mut rows = vec![vec![None; 216]; 128];
    for blit in draw_list(&area, PARTY, Facing::North)
        .iter()
        .filter(|blit| blit.sheet == role)
    {
        let frame = &sheet.frames[usize::from(blit.frame)];
        let width = usize::from(frame.width);
        for (at, colour) in colours(sheet, frame).into_iter().enumerate() {
            let pixel = &mut rows[blit.y as usize + at / width][blit.x as usize + at % width];
            *pixel = colour.or(*pixel);
        }
    }
    rows
}

#[test]
fn frames_take_the_palettes_pens_and_black_avoids_a_transparent_pen_0() {
    let solid = png(2, 1, |x, _| Some([BLACK, RED][x as usize]));
    let holed = png(3, 1, |x, _| [Some(BLACK), CLEAR, Some(GREY)][x as usize]);
    let sheet = source([palette(), ("0.png", solid), ("1.png", holed)])
        .sheet()
        .unwrap();
    let frames: Vec<_> = sheet
        .frames
        .iter()
        .map(|frame| (frame.masked, &frame.pens[..]))
        .collect();
    assert_eq!(frames, [(false, &[0, 20][..]), (true, &[3, 0, 5])]);
}

#[test]
fn a_sheet_with_no_palette_keeps_up_to_32_colours() {
    let ramp = |count| png(count, 1, |x, _| Some(x as u16 + 1));
    let sheet = source([("0.png", ramp(32))]).sheet().unwrap();
    assert_eq!(
        colours(&sheet, &sheet.frames[0]),
        Vec::from_iter((1..=32).map(Some))
    );
    let few = source([("0.png", ramp(28))]).sheet().unwrap();
    assert_eq!(few.palette.0[..4], [0, 0xFFF, 0xE00, 0].map(Colour));
    assert!(refusal([("0.png", ramp(33))]).starts_with("picture: it has 33 colours"));
}

#[test]
fn faults_name_their_file_and_cause() {
    let stray = png(4, 4, |x, y| {
        Some(if (x, y) == (2, 1) { 0x1A3 } else { RED })
    });
    assert_eq!(
        refusal([palette(), ("0.png", stray)]),
        "0.png: pixel (2, 1) is #11AA33, which is not in the palette"
    );
    assert_eq!(
        refusal([("wall.png", flat(RED))]),
        "picture: door.png is missing"
    );
    assert_eq!(
        refusal([("0.png", flat(RED)), ("2.png", flat(RED))]),
        "picture: 1.png is missing"
    );
    assert!(
        refusal([("ground.png", flat(RED)), ("0.png", flat(RED))])
            .starts_with("0.png: this file is no part")
    );
    assert!(
        refusal([(PALETTE, flat(RED)), ("0.png", flat(RED))]).starts_with("palette.png: it is 8x8")
    );
    assert!(refusal([("0.png", b"not a picture".into())]).starts_with("0.png: this is not a PNG"));
}

#[test]
fn a_corridor_has_no_gaps_and_shows_every_door() {
    let door = png(16, 9, |x, y| {
        Some(if (6..10).contains(&x) && y > 2 {
            RED
        } else {
            BLACK
        })
    });
    let sheet = source([("wall.png", flat(BLACK)), ("door.png", door)])
        .sheet()
        .unwrap();
    assert_eq!(sheet.frames.len(), 32);
    let mut map = Map::default();
    for tile in Tile::all() {
        map.set_side(tile, Facing::West, Side::Door);
        map.set_side(tile, Facing::East, Side::Door);
    }
    map.set_side(Tile::new(8, 11).unwrap(), Facing::North, Side::Door);
    let rows = screen(&map, SheetRole::Walls, &sheet);
    let eye_level = &rows[68][8..];
    assert!(!eye_level.contains(&CLEAR));
    let doors = eye_level
        .chunk_by(|a, b| a == b)
        .filter(|run| run[0] == Some(RED));
    assert_eq!(doors.count(), 9);
    // The top of the wall falls steadily towards the far end.
    let top = |x: usize| rows.iter().position(|row| row[x].is_some()).unwrap();
    assert!((8..111).all(|x| (top(x)..=top(x) + 1).contains(&top(x + 1))));
    assert!(
        rows.iter()
            .all(|row| row[8..].iter().eq(row[8..].iter().rev()))
    );
}

#[test]
fn the_nearest_wall_is_the_source_and_fine_detail_blends_with_distance() {
    let pixel = |x: u32, y: u32| {
        Some(if x == 0 {
            GREY
        } else {
            [BLACK, 0xFFF][(x + y) as usize % 2]
        })
    };
    let wall = png(160, 92, pixel);
    let sheet = source([("wall.png", wall.clone()), ("door.png", wall)])
        .sheet()
        .unwrap();
    let original = Vec::from_iter((0..160 * 92).map(|at| pixel(at % 160, at / 160)));
    assert_eq!(colours(&sheet, &sheet.frames[0]), original);
    assert_eq!(colours(&sheet, &sheet.frames[2]), vec![Some(GREY); 48 * 27]);
}

#[test]
fn ground_pieces_fit_together_without_gap_or_seam() {
    let ground = png(16, 16, |x, y| {
        Some([BLUE, GREY][(x / 8 + y / 8) as usize % 2])
    });
    let sheet = source([("ground.png", ground)]).sheet().unwrap();
    let flooded = |wet: fn(u8) -> bool| {
        let mut map = Map::default();
        for tile in Tile::all().filter(|tile| wet(tile.x())) {
            map.visual[tile.index()] = 5;
        }
        screen(&map, SheetRole::Ground, &sheet)
    };
    let [sea, river, banks] = [|_| true, |x| x == 8, |x| x != 8].map(flooded);
    for (y, x) in (68..128).flat_map(|y| (8..216).map(move |x| (y, x))) {
        assert!(sea[y][x].is_some());
        assert_eq!(river[y][x].xor(banks[y][x]), sea[y][x], "({x}, {y})");
    }
}

#[test]
fn every_torch_frame_shows_its_own_phase() {
    let phases = [RED, BLUE, BLACK];
    let [a, b, c] = phases.map(|colour| png(14, 44, |x, _| (5..9).contains(&x).then_some(colour)));
    let sheet = source([("torch0.png", a), ("torch1.png", b), ("torch2.png", c)])
        .sheet()
        .unwrap();
    assert_eq!(sheet.frames.len(), 27);
    for (frame, phase) in sheet.frames.iter().zip(phases.into_iter().cycle()) {
        let mut shown = colours(&sheet, frame);
        shown.sort();
        shown.dedup();
        assert_eq!(shown, [CLEAR, Some(phase)]);
    }
}

#[test]
fn a_feature_to_one_side_shows_the_half_that_is_nearer_the_lane() {
    let feature = png(2, 1, |x, _| Some([RED, BLUE][x as usize]));
    let sheet = source([("feature.png", feature)]).sheet().unwrap();
    assert_eq!(sheet.frames.len(), 8);
    assert_eq!(colours(&sheet, &sheet.frames[4]), vec![Some(BLUE); 40 * 92]);
    assert_eq!(colours(&sheet, &sheet.frames[6]), vec![Some(RED); 40 * 92]);
}

fn sprite(animation: &str) -> PictureSource<'static> {
    let first = |x: u32, y| {
        [GREY, RED, 0x0F0]
            .get(x as usize)
            .copied()
            .filter(|_| y == 0)
    };
    let second = |x, y| {
        if (x, y) == (10, 20) {
            Some(BLACK)
        } else {
            first(x, y)
        }
    };
    source([
        palette(),
        ("0.png", png(84, 86, first)),
        ("1.png", png(84, 86, second)),
        ("animation.toml", animation.into()),
    ])
}

#[test]
fn a_sprite_stores_what_changes_and_a_new_colour_takes_the_closest_pen() {
    let text =
        "\u{feff}sequences = [[[1, 5], [0, 7]]]\r\nplaylist = [{ any_up_to = 1, rest = 30 }]\r\n";
    let sprite = sprite(text).sprite().unwrap();
    assert_eq!(
        sprite.rectangles[1],
        Rectangle {
            x: 10,
            y: 20,
            width: 1,
            height: 1
        }
    );
    assert_eq!(sprite.compose(1).pens[..4], [5, 20, 9, 0]);
    assert_eq!(sprite.sheet.frames[1].pens, [3]);
    let mut screen = source([palette(), ("0.png", flat(RED))])
        .sheet()
        .unwrap()
        .palette;
    screen[Pen(9)] = Colour(0x0F0);
    assert_eq!(sprite.sheet.palette, screen);
    assert_eq!(sprite.playlist.cues[0].sequence, Pick::Random(1));
    assert_eq!(sprite.playlist.sequences[0][1].delay, 7);
}

#[test]
fn a_bad_playlist_is_refused_with_its_line() {
    for (sequence, cue, expected) in [
        ("[2, 5]", "sequence = 1", "1: there is no frame 2"),
        ("", "sequence = 1", "1: this list is empty"),
        ("[1, 5]", "sequence = 0", "2: there is no sequence 0"),
        ("[1, 5]", "any_up_to = 2", "2: there is no sequence 2"),
        ("[1, 5]", "rest = 1", "2: an entry needs either"),
        ("[1, 5]", "wait = 1", "2: unknown field `wait`"),
    ] {
        let text = format!("sequences = [[{sequence}]]\nplaylist = [{{ {cue} }}]");
        let message = sprite(&text).sprite().unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("animation.toml:{expected}")),
            "{message}"
        );
    }
}

#[test]
fn a_sprite_has_a_fixed_size_and_17_pens() {
    let refusal = |frame| source([("0.png", frame)]).sprite().unwrap_err().to_string();
    assert!(refusal(flat(RED)).contains("it is 8x8"));
    assert!(refusal(png(84, 86, |x, _| Some(x as u16 % 18))).contains("18 colours"));
}

fn pack_folder(files: &[(&str, Vec<u8>)]) -> Result<BTreeMap<String, Vec<u8>>, Faults> {
    let dir = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = dir.path().join("pictures").join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    crate::pack(dir.path(), &middlegate_script::OpTable::standard())
}

#[test]
fn a_folder_packs_by_name_and_a_pictures_own_palette_wins() {
    let packed = pack_folder(&[
        palette(),
        ("Floor.PNG", flat(RED)),
        ("floor.xcf", vec![1]),
        ("sky/0.png", flat(RED)),
        ("sky/palette.png", png(32, 1, |_, _| Some(RED))),
        ("7-heron/0.png", png(84, 86, |_, _| CLEAR)),
    ])
    .unwrap();
    assert_eq!(
        Vec::from_iter(packed.keys()),
        ["07.anm", "floor.32", "index.toml", "sky.32"]
    );
    let first_pen = |name| Sheet::read(&packed[name]).unwrap().frames[0].pens[0];
    assert_eq!(["floor.32", "sky.32"].map(first_pen), [20, 0]);
}

#[test]
fn clashing_names_and_a_bad_shared_palette_are_each_reported_once() {
    let clash = pack_folder(&[("sky.png", flat(RED)), ("sky/0.png", flat(RED))]).unwrap_err();
    assert!(clash.to_string().ends_with("sky.png makes sky.32 too"));
    let bad = pack_folder(&[
        (PALETTE, flat(RED)),
        ("a.png", flat(RED)),
        ("b.png", flat(RED)),
    ]);
    assert_eq!([clash.0.len(), bad.unwrap_err().0.len()], [1, 1]);
}
