//! Whatever a writer is given, its parser gives back.

use std::collections::BTreeMap;

use middlegate_formats::{
    Animation, AttribFile, Attributes, Character, Colour, Facing, Facings, Frame, ItemId, Map,
    MapId, Palette, Playlist, Rgba, Roster, Sheet, Side, Tile, Trigger,
};
use middlegate_sources::pictures::{PictureSource, SourceFile, write_sheet, write_sprite};
use middlegate_sources::{MapSource, MapWriter, parse_roster, write_roster};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{assert_faults, indoors, outdoors, tile};

const ID: MapId = MapId(2);

fn seeded() -> Config {
    Config {
        cases: 32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Bytes of which about `percent` in 100 are not zero.
fn sparse(length: usize, percent: u32) -> impl Strategy<Value = Vec<u8>> {
    vec(
        prop_oneof![percent => any::<u8>(), 101 - percent => Just(0)],
        length,
    )
}

fn bytes(length: usize) -> impl Strategy<Value = Vec<u8>> {
    (1..=100u32).prop_flat_map(move |percent| sparse(length, percent))
}

fn parse_map(text: &str) -> MapSource {
    MapSource::parse(text, ID, &|name| (name == "meadow").then_some(MapId(7))).unwrap()
}

fn write_map(map: &Map, attributes: &Attributes, triggers: &[Trigger], outdoors: bool) -> String {
    let writer = MapWriter {
        id: ID,
        map,
        attributes,
        triggers,
        outdoors,
    };
    writer.write(&|id| (id == MapId(7)).then(|| "meadow".into()))
}

/// The lines that are neither comments nor blank.
fn content(text: &str) -> Vec<&str> {
    let is_content = |line: &&str| !line.is_empty() && !line.starts_with('#');
    text.lines().filter(is_content).collect()
}

#[test]
fn an_arrow_makes_an_edge_one_sided_and_is_written_back() {
    let top = ["   +---+-Tv+   +", "15 |  <T ^ L>*<S", "   +-D^+--v+ B^+"];
    let text = indoors(&top).replace("        +", "   +");
    let source = parse_map(&text);
    for (x, y, facing, side, obstructed) in [
        (0, 15, Facing::East, Side::Torch, true),
        (1, 15, Facing::West, Side::Wall, true),
        (1, 15, Facing::East, Side::Door, false),
        (2, 15, Facing::West, Side::Door, true),
        (2, 15, Facing::East, Side::Wall, false),
        (3, 15, Facing::West, Side::Wall, true),
        (0, 15, Facing::South, Side::Door, false),
        (0, 14, Facing::North, Side::Wall, true),
        (1, 15, Facing::South, Side::Open, false),
        (1, 14, Facing::North, Side::Wall, true),
    ] {
        let (map, at) = (&source.map, tile(x, y));
        let found = (map.side(at, facing), map.obstructed(at, facing));
        assert_eq!(found, (side, obstructed), "{at} {facing}");
    }
    let written = write_map(&source.map, &source.attributes, &[], false);
    let lines = content(&written);
    assert_eq!((lines.len(), lines[1]), (33, top[1]));
    assert!(lines[2].starts_with(top[2]));
}

#[test]
fn an_outdoor_map_gets_edges_only_if_its_terrain_does_not_imply_them() {
    let MapSource {
        mut map,
        attributes,
        ..
    } = parse_map(&format!("east = meadow\n{}", outdoors(&["M F! - ~"])));
    let compact = write_map(&map, &attributes, &[], true);
    assert_eq!(content(&compact)[0], "east = meadow");
    assert!(content(&compact)[1].starts_with("15 M  F! -  ~  ."));

    map.set_obstructed(tile(0, 15), Facing::East, false);
    let drawn = write_map(&map, &attributes, &[], true);
    assert_eq!(content(&drawn).len(), 2 + 33);
    assert!(
        content(&drawn)[3].starts_with("15 | M |>F!|>=<|~?"),
        "{drawn}"
    );
}

#[test]
fn a_slot_leaves_a_gap_and_state_sets_single_fields() {
    let parse =
        |keys: &str| parse_roster(&format!("[[hireling]]\nname = 'Ada'\n{keys}"), &|_| None);
    let roster = parse("slot = 3\nstate = { hit_points = 4, stats.might = 2 }").unwrap();
    let ada = &roster.characters[26];
    assert_eq!((ada.hit_points, ada.max_hit_points), (4, 10));
    assert_eq!((ada.stats.might, ada.lasting_stats.might), (2, 12));
    let text = write_roster(&roster, &|_| None);
    assert!(text.ends_with("[hireling.state]\nhit_points = 4\nstats = { might = 2 }\n"));

    assert_faults(parse("slot = 25"), &[(1, "slot 25 is not free")]);
    assert_faults(parse("state.stats.mite = 1"), &[(1, "no field `mite`")]);
    assert_faults(parse("state.food = 256"), &[(1, "`state.food`")]);
    assert_faults(parse("[world]\nstate.era = 10"), &[(3, "era is 10")]);
}

/// The files as written, or as a paint program that knows only RGBA would save them.
fn picture(files: BTreeMap<String, Vec<u8>>, saved_again: bool) -> PictureSource<'static> {
    let file = |(name, mut bytes): (String, Vec<u8>)| {
        if saved_again && name.ends_with(".png") {
            bytes = Rgba::read_png(&bytes).unwrap().write_png().unwrap();
        }
        let path = name.as_str().into();
        let bytes = bytes.into();
        (name, SourceFile { path, bytes })
    };
    PictureSource {
        path: "picture".into(),
        files: files.into_iter().map(file).collect(),
        borrowed: None,
    }
}

/// Palettes in which many pens share a colour.
fn palette() -> impl Strategy<Value = Palette> {
    let colour = prop_oneof![Just(0), Just(0xFFF), Just(0xF80), 0..0x1000u16].prop_map(Colour);
    let any = vec(colour, Palette::PENS).prop_map(|colours| Palette(colours.try_into().unwrap()));
    prop_oneof![7 => any, 1 => Just(Palette::default())]
}

/// A frame that repeats a short run of pens.
fn frame(width: u16, height: u16) -> impl Strategy<Value = Frame> {
    (vec(0..32u8, 1..40), any::<bool>()).prop_map(move |(run, masked)| Frame {
        width,
        height,
        masked,
        pens: (run.into_iter().cycle().take((width * height).into())).collect(),
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_map_comes_back(
        (visual, collision, attributes) in (bytes(256), bytes(256), bytes(64)),
        triggers in vec(any::<u8>(), 0..20),
        outdoors: bool,
    ) {
        let map = Map { visual: visual.try_into().unwrap(), collision: collision.try_into().unwrap() };
        let attributes = &AttribFile::read(&attributes).unwrap().records[0];
        let trigger = |&byte| Trigger { tile: Tile::from_byte(byte), script: 1, facings: Facings::all() };
        let triggers: Vec<_> = triggers.iter().map(trigger).collect();
        let mut back = parse_map(&write_map(&map, attributes, &triggers, outdoors));
        back.flag_triggers(&triggers);
        prop_assert_eq!((&back.map, &back.attributes), (&map, attributes));
    }

    #[test]
    fn any_roster_comes_back(
        records in vec((0..Roster::SLOTS, "[A-C ]{0,2}", bytes(Character::RECORD_SIZE)), 0..6),
        mut world in sparse(2080, 20),
        era in 0..10u8,
    ) {
        let mut file = vec![0; Roster::SLOTS * Character::RECORD_SIZE];
        // The party and the era are the only bytes that a roster cannot hold freely.
        world[56..60].copy_from_slice(&[0, 0, era, 0]);
        file.extend(world);
        let mut roster = Roster::read(&file).unwrap();
        for (slot, name, record) in records {
            let character = &mut roster.characters[slot];
            *character = Character::from_record(&record.try_into().unwrap());
            character.name = middlegate_formats::Name::new(&name).unwrap_or(character.name);
            if !roster.world.party.contains(&slot) {
                roster.world.party.push(slot);
            }
        }
        let text = write_roster(&roster, &|id| (id.0 % 2 == 1).then(|| format!("item{id}")));
        let back = parse_roster(&text, &|name| name[4..].parse().ok().map(ItemId));
        prop_assert_eq!(back, Ok(roster));
    }

    #[test]
    fn any_sheet_comes_back(
        frames in vec((1..20u16, 1..6u16).prop_flat_map(|(width, height)| frame(width, height)), 1..5),
        palette in palette(),
        saved_again: bool,
    ) {
        let sheet = Sheet::new(frames, palette);
        prop_assert_eq!(picture(write_sheet(&sheet).unwrap(), saved_again).sheet(), Ok(sheet));
    }

    #[test]
    fn any_sprite_comes_back(
        frames in vec(frame(84, 86), 1..4),
        palette in palette(),
        lists in prop_oneof![
            Just(vec![0x81, 9, 0xFF, 0, 5, 0xFF, 0xFF]),
            vec(prop_oneof![0..3u8, Just(0xFF)], 0..20),
        ],
        saved_again: bool,
    ) {
        let sprite = Animation::from_frames(&frames, palette, Playlist::from_bytes(&lists)).unwrap();
        prop_assert_eq!(picture(write_sprite(&sprite).unwrap(), saved_again).sprite(), Ok(sprite));
    }

    #[test]
    fn an_indexed_png_of_any_depth_and_width_is_read(
        (bits, width) in (prop::sample::select(&[1u8, 2, 4, 8][..]), 1..20usize),
        data in vec(any::<u8>(), 40),
    ) {
        let line = (width * usize::from(bits)).div_ceil(8);
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width as u32, 2);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(png::BitDepth::from_u8(bits).unwrap());
        encoder.set_palette(Vec::from_iter((0..=u8::MAX >> (8 - bits)).flat_map(|index| [index, 1, 2])));
        encoder.set_trns(&[9][..]);
        encoder.write_header().unwrap().write_image_data(&data[..2 * line]).unwrap();

        let pixel = |row: &[u8], x: usize| {
            let bit = x * usize::from(bits);
            let index = row[bit / 8] << (bit % 8) >> (8 - bits);
            [index, 1, 2, if index == 0 { 9 } else { 255 }]
        };
        let rows = data.chunks(line).take(2);
        let expected: Vec<_> = rows.flat_map(|row| (0..width).map(move |x| pixel(row, x))).collect();
        prop_assert_eq!(Rgba::read_png(&file).unwrap().pixels, expected);
    }
}
