use middlegate_formats::{AttribFile, Attributes, Facing, Map, MapFile, MapId, Side};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{assert_fails, assert_needs_every_byte, seeded, tile};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_whole_records_round_trip(bytes in vec(any::<u8>(), 1024)) {
        let file = MapFile::read(&bytes)?;
        prop_assert_eq!(&file.write()?, &bytes);
        prop_assert_eq!(AttribFile::read(&bytes)?.write()?, bytes);
        let saved = serde_json::to_string(&file.maps)?;
        prop_assert_eq!(serde_json::from_str::<Vec<Map>>(&saved)?, file.maps);
    }
}

#[test]
fn part_of_a_record_is_refused() {
    assert_needs_every_byte(&[0; 512], MapFile::read);
    assert_needs_every_byte(&[0; 64], AttribFile::read);
    assert_fails(MapFile::read(&[0; 1030]), "map 2, after 6 of its 512 bytes");
    assert_fails(AttribFile::read(&vec![0; 64 * 65_537]), "limit is 65536");
}

#[test]
fn north_has_the_highest_bits() {
    let (mut map, at) = (Map::default(), tile(3, 1));
    (map.visual[19], map.collision[19]) = (0b11_10_01_00, 0b11_10_00_01);
    let sides = Facing::ALL.map(|facing| map.side(at, facing));
    assert_eq!(sides, [Side::Torch, Side::Door, Side::Wall, Side::Open]);
    assert_eq!(
        Facing::ALL.map(|facing| map.obstructed(at, facing)),
        [true, false, false, true]
    );
    assert!(map.has_event(at) && map.is_dark(at));
    map.set_event(at, false);
    assert_eq!(map.collision[19], 0b01_10_00_01);
}

#[test]
fn attributes_lie_at_their_offsets() {
    let bytes: Vec<u8> = (0..64).collect();
    let record = &AttribFile::read(&bytes).unwrap().records[0];
    assert_eq!(
        (record.ground_code(), record.neighbour(Facing::West)),
        (4, MapId(8))
    );
    assert_eq!(
        (record.safe_tile, record.era, record.flags),
        (tile(14, 0), 0x0F, 0x1A)
    );
    // Row 1 is the bytes 22 and 23.
    let roofed = (0..16).filter(|&x| record.roofed(tile(x, 1)));
    assert_eq!(roofed.collect::<Vec<_>>(), [1, 5, 8, 9, 13]);
}

#[test]
fn a_wide_map_number_does_not_fit() {
    let records = vec![Attributes {
        surface_map: MapId(256),
        ..Attributes::default()
    }];
    assert_fails(AttribFile { records }.write(), "a map's number is 256");
}

#[test]
fn steps_stop_or_wrap_at_the_edge() {
    assert_eq!(tile(4, 4).step(Facing::North.right()), Some(tile(5, 4)));
    assert_eq!(tile(0, 4).step(Facing::North.left()), None);
    assert_eq!(tile(0, 4).wrapping_step(Facing::West), tile(15, 4));
    assert_eq!(
        tile(3, 15).wrapping_step(Facing::South.opposite()),
        tile(3, 0)
    );
}

#[test]
fn facings_parse_in_any_case() {
    for word in ["w", "W", "West", "WEST"] {
        assert_eq!(word.parse(), Ok(Facing::West));
    }
    assert!("we".parse::<Facing>().is_err());
    assert_eq!(serde_json::to_string(&Facing::East).unwrap(), "\"E\"");
}
