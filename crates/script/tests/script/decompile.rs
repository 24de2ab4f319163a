//! Records back to source.

use middlegate_formats::{EventRecord, Facings, Tile, Trigger};
use middlegate_script::*;
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{names, pack, seeded};

fn source_of(record: &EventRecord) -> String {
    decompile(record, &names(), &OpTable::standard())
}

/// Mostly the bytes that mean something as an operand.
fn byte() -> impl Strategy<Value = u8> {
    prop_oneof![4 => 0..4_u8, 2 => select(&[9, 0x32, 0x38, 0x42, 0x80, 0x89, 0xFE][..]), 1 => 0..0xFF_u8]
}

/// Mostly whole instructions, and many that branch.
fn instruction() -> impl Strategy<Value = Vec<u8>> {
    let op = prop_oneof![
        20 => select(&[0x01, 0x09, 0x10, 0x10, 0x11, 0x11, 0x17, 0x1B, 0x29, 0x2B][..]),
        10 => 0..0x34_u8,
    ];
    let ops = OpTable::standard();
    let any = (op, vec(byte(), 14)).prop_map(move |(op, operands)| {
        let len = ops.get(Op(op.into())).map_or(1, OpSpec::packed_len);
        [&[op], &operands[..len - 1]].concat()
    });
    prop_oneof![12 => any, 1 => (0..4_u8).prop_map(|count| vec![0x10, count + 1, 0x11, count])]
}

fn record() -> impl Strategy<Value = EventRecord> {
    let facings = prop_oneof![select(&[0xF0, 0x80, 0x50][..]), any::<u8>()];
    let trigger = (byte(), 0..5_u16, facings).prop_map(|(tile, script, facings)| Trigger {
        tile: Tile::from_byte(tile),
        script,
        facings: Facings::from_bits_retain(facings),
    });
    let script = prop_oneof![
        6 => vec(instruction(), 0..12).prop_map(|instructions| instructions.concat()),
        1 => vec(byte(), 0..6),
    ];
    let letter = prop_oneof![8 => select(&b"aa@\"\\ {\t"[..]), 1 => 0..0xFF_u8];
    (
        vec(trigger, 0..5),
        any::<bool>(),
        vec(script, 0..6),
        vec(vec(letter, 0..3), 0..6),
    )
        .prop_map(|(mut triggers, sorted, scripts, strings)| {
            if sorted {
                triggers.sort_by_key(|trigger| trigger.tile.to_byte());
            }
            EventRecord {
                triggers,
                scripts,
                strings,
            }
        })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_record_comes_back_byte_for_byte(record in record()) {
        let source = source_of(&record);
        prop_assert_eq!(pack(&source), Ok(record), "{}", source);
    }
}
