use middlegate_formats::{EventFile, EventRecord, Facing, Facings, Tile, Trigger};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{assert_fails, assert_needs_every_byte, seeded, tile};

const ONE_MAP: &[u8] = b"\0\0\0\x06\0\x10\x21\x01\x40\0\0\0\x06\0\xFF\x01\x00\xFFHi\xFF\xFF";

fn records() -> impl Strategy<Value = EventRecord> {
    let trigger = (any::<u8>(), 0..256u16, 1..=255u8).prop_map(|(tile, script, facings)| Trigger {
        tile: Tile::from_byte(tile),
        script,
        facings: Facings::from_bits_retain(facings),
    });
    let lists = || vec(vec(0..255u8, 0..6), 0..4);
    (vec(trigger, 0..4), lists(), lists()).prop_map(|(triggers, scripts, strings)| EventRecord {
        triggers,
        scripts,
        strings,
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn maps_and_banks_round_trip(mut records in vec(records(), 1..80)) {
        for bank in records.iter_mut().skip(EventFile::FIRST_BANK) {
            bank.triggers.clear();
        }
        let file = EventFile { records };
        prop_assert_eq!(EventFile::read(&file.write()?)?, file);
    }
}

#[test]
fn a_record_splits_into_triggers_scripts_and_strings() {
    let file = EventFile::read(ONE_MAP).unwrap();
    let expected = EventRecord {
        triggers: vec![Trigger {
            tile: tile(1, 2),
            script: 1,
            facings: Facing::East.into(),
        }],
        scripts: vec![vec![], vec![1, 0]],
        strings: vec![b"Hi".into(), vec![]],
    };
    assert_eq!(file.records, [expected]);
    assert_eq!(file.write().unwrap(), ONE_MAP);
}

#[test]
fn a_record_may_have_no_bytes() {
    assert_eq!(
        EventFile::read(&[0, 0, 0, 6, 0, 0]).unwrap().records,
        [EventRecord::default()]
    );
}

#[test]
fn damaged_files_are_refused() {
    assert_needs_every_byte(ONE_MAP, EventFile::read);
    let with =
        |at: usize, byte| EventFile::read(&[&ONE_MAP[..at], &[byte], &ONE_MAP[at + 1..]].concat());
    assert_fails(with(0, 0xFC), "inside the index");
    assert_fails(with(3, 7), "does not begin with an index");
    assert_fails(with(4, 0xFF), "inside the record of map 0");
    assert_fails(with(9, 1), "no end to its triggers");
    assert_fails(with(12, 1), "strings outside itself");
    assert_fails(with(13, 0xFF), "strings outside itself");

    let shared = [&[0, 0, 0, 12, 0, 16].repeat(2), &ONE_MAP[6..]].concat();
    assert_fails(EventFile::read(&shared), "overlap");
}

#[test]
fn what_a_record_cannot_hold_is_refused() {
    let changed = |change: fn(&mut EventRecord), number| {
        let mut record = EventFile::read(ONE_MAP).unwrap().records.remove(0);
        change(&mut record);
        record.write(number)
    };
    assert_fails(changed(|_| {}, 60), "bank 60 has triggers");
    assert_fails(
        changed(|record| record.triggers[0].script = 256, 3),
        "is 256",
    );
    assert_fails(
        changed(|record| record.scripts[1].push(0xFF), 3),
        "script 1 in the record of map 3",
    );
    assert_fails(
        changed(|record| record.strings[0].resize(70_000, 0), 3),
        "at most 65535",
    );
}

#[test]
fn the_file_has_a_limit_of_its_own() {
    let mut bytes = ONE_MAP.to_vec();
    bytes.resize(EventFile::MAX_SIZE, 0);
    let mut file = EventFile::read(&bytes).unwrap();
    bytes.push(0);
    assert_fails(EventFile::read(&bytes), "limit of 1 MiB");
    file.records[0].strings[0].resize(60_000, 0);
    file.records.resize(20, file.records[0].clone());
    assert_fails(file.write(), "limit of 1 MiB");
}
