use middlegate_formats::Facing::{self, East, North, South, West};
use middlegate_formats::{Facings, MapId, Side, Trigger};
use middlegate_sources::{MapSource, Mistake};

use crate::{assert_faults, indoors, outdoors, tile};

const ROOMS: [&str; 5] = [
    "        +---+-T-+---+",
    "15      | ^ D *!S %?|   # three rooms",
    "        +-L-+ B +   +",
    "14",
    "        +",
];

fn parse(text: &str) -> Result<MapSource, Vec<Mistake>> {
    MapSource::parse(text, MapId(2), &|name| {
        (name == "meadow").then_some(MapId(7))
    })
}

#[test]
fn edges_are_the_same_from_both_sides() {
    let map = parse(&indoors(&ROOMS)).unwrap().map;
    for (x, facing, side, obstructed) in [
        (0, West, Side::Wall, true),
        (0, East, Side::Door, false),
        (0, South, Side::Door, true),
        (1, North, Side::Torch, true),
        (1, East, Side::Wall, false),
        (1, South, Side::Open, true),
        (2, South, Side::Open, false),
    ] {
        let here = tile(x, 15);
        let beyond = here.step(facing).map(|beyond| (beyond, facing.opposite()));
        for (at, facing) in [(here, facing)].into_iter().chain(beyond) {
            assert_eq!(
                (map.side(at, facing), map.obstructed(at, facing)),
                (side, obstructed),
                "{at} {facing}"
            );
        }
    }
}

#[test]
fn the_last_line_and_column_close_the_map() {
    let open = indoors(&[]);
    let without_bottom = open.strip_suffix("0\n        +\n").unwrap();
    let text = format!("{without_bottom}0{:>72}\n        +{:>64}", "T", "-D-+");
    let map = parse(&text).unwrap().map;
    assert_eq!(
        [East, South].map(|facing| map.side(tile(15, 0), facing)),
        [Side::Torch, Side::Door]
    );
}

#[test]
fn scenery_and_retouched_sides_keep_their_lines() {
    let settings = "Scenery = \"Old-Bones\"\nside (1, 1) west = wall\n\
        side (2, 2) west = wall one_way\nbytes (3, 3) = 1 1 one_way\n";
    let source = parse(&(settings.to_owned() + &indoors(&[]))).unwrap();
    assert_eq!(source.scenery, Some(("old_bones".into(), 1)));
    assert_eq!(source.retouched, [(tile(1, 1), West, 2)]);
    assert!(source.map.obstructed(tile(2, 2), West) && source.map.obstructed(tile(3, 3), West));
}

#[test]
fn marks_apply_to_their_tile() {
    let MapSource {
        map, attributes, ..
    } = parse(&indoors(&ROOMS)).unwrap();
    let marks = |at| {
        [
            attributes.roofed(at),
            map.is_dark(at),
            map.has_event(at),
            map.forbids_magic(at),
            map.forbids_rest(at),
        ]
    };
    assert_eq!(marks(tile(0, 15)), [true, false, false, false, false]);
    assert_eq!(marks(tile(1, 15)), [false, true, true, false, false]);
    assert_eq!(marks(tile(2, 15)), [false, false, false, true, true]);
}

#[test]
fn the_way_a_file_was_saved_does_not_matter() {
    let clean = format!("north = meadow\n{}", indoors(&ROOMS));
    let saved = clean
        .to_uppercase()
        .replace("        ", "\t")
        .replace("15      ", "15\t")
        .replace('\n', " \r\n\r\n");
    assert_eq!(parse(&saved).unwrap(), parse(&clean).unwrap());
}

#[test]
fn settings_fill_the_attributes() {
    let settings = "north = meadow\neast = 3\nground = swamp\nsafe_tile = (4, 5)\nera = 8\ndark = yes\n\
        spell_bans = 0x30\nroofed = yes\n";
    let attributes = parse(&(outdoors(&[]) + settings)).unwrap().attributes;
    assert_eq!(attributes.neighbours, [7, 3, 2, 2].map(MapId));
    assert_eq!(
        (
            attributes.ground_code(),
            attributes.safe_tile,
            attributes.era
        ),
        (11, tile(4, 5), 8)
    );
    assert_eq!(attributes.flags, 0xB0);
    assert!(attributes.roofed(tile(9, 9)));
}

#[test]
fn corrections_change_one_tile() {
    let text = indoors(&ROOMS) + "side (0, 15) east = locked\nbytes (5, 5) = 0x12 0x34";
    let mut source = parse(&text).unwrap();
    assert!(source.map.obstructed(tile(0, 15), East) && !source.map.obstructed(tile(1, 15), West));

    source.flag_triggers(&[tile(5, 5), tile(6, 5)].map(|tile| Trigger {
        tile,
        script: 0,
        facings: Facings::all(),
    }));
    assert_eq!(
        (source.map.visual[0x55], source.map.collision[0x55]),
        (0x12, 0x34)
    );
    assert!(source.map.has_event(tile(6, 5)));
}

#[test]
fn terrain_obstructs_the_steps_that_need_a_skill() {
    let drawing = outdoors(&["M F T ~ G!", ". . . ~ ~"]);
    let map = parse(&format!("terrain G = 26\n{drawing}")).unwrap().map;
    assert_eq!(map.visual[0xF0..0xF6], [1, 4, 3, 10, 26, 0]);
    assert!(map.has_event(tile(4, 15)) && map.forbids_rest(tile(3, 14)));
    let obstructed = |x, y| Facing::ALL.map(|facing| map.obstructed(tile(x, y), facing));
    assert_eq!(obstructed(0, 14), [true, false, false, true]);
    assert_eq!(obstructed(1, 14), [true, false, false, false]);
    assert_eq!(obstructed(2, 14), [false, true, false, false]);
    assert_eq!(obstructed(3, 14), [false; 4]);

    let desert = parse(&format!("terrain G = 26\nground = desert\n{drawing}"))
        .unwrap()
        .map;
    assert_eq!(
        (
            desert.terrain(tile(3, 14)),
            desert.obstructed(tile(2, 14), East)
        ),
        (9, false)
    );
}

#[test]
fn every_bad_setting_is_reported() {
    let settings = "nort = 1\nwest = nowhere\nera = 10\nsafe_tile = 3, 16\nfloor = 1\nfloor = 2\nhello\nside 1 1 up = wall\n";
    assert_faults(
        parse(&(settings.to_owned() + &indoors(&[]))),
        &[
            (1, "no setting `nort`"),
            (2, "no map is called `nowhere`"),
            (3, "from 0 to 9"),
            (4, "off the map"),
            (6, "set twice"),
            (7, "expected `name = value`"),
            (8, "`up` is not a direction"),
        ],
    );
}

#[test]
fn a_slip_in_a_drawing_is_never_misread() {
    let wide = format!("13{:>72}", "|");
    let top = [
        "        +--D-+",
        "15       |",
        "        +-X-+",
        "13",
        "         +",
        &wide,
        "        +",
        "12      | é |",
    ];
    assert_faults(
        parse(&indoors(&top)),
        &[
            (1, "out of line"),
            (2, "`|` on tile (0, 15) is not a mark"),
            (3, "`x` north of (0, 14) is not an edge"),
            (4, "its y, 14"),
            (5, "begin with a `+`"),
            (6, "66 columns wide"),
            (8, "`é` on tile (0, 12)"),
        ],
    );
    assert_faults(parse("+\n15\n+"), &[(3, "has 3 lines; it needs 33")]);
    let text = outdoors(&["Q", "M"]).replace("14 M ", "14 M");
    assert_faults(
        parse(&text),
        &[
            (1, "`q` on tile (0, 15) is not a terrain"),
            (2, "has 15 tiles"),
        ],
    );
    assert_eq!(
        parse("era = 1").unwrap_err()[0].cause,
        "the map has no drawing"
    );
}
