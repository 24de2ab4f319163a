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

/// Source in the decompiler's own style comes back as it was written.
#[track_caller]
fn assert_stable(source: &str) {
    assert_eq!(source_of(&pack(source).unwrap()), source);
}

#[test]
fn statements_and_tests_come_back_as_written() {
    for statement in [
        "lamp = 2",
        "teleport marsh (7, 3)",
        "teleport random_map",
        "give_item wick charges 3",
        "treasure gems 5 item2 wick",
        "fight rat * 3, 9, reserve rat reserve_count 20",
        "patch_tile (4, 3) north_door | west_torch, north | dark",
        "chosen.hit_points = 300",
        "chosen.might += roll 3",
        "member2.condition &= 0x80",
        "everyone.quests_1 |= 0x04",
        "everyone.quests_1 & 0x0C = 0x08",
        "chosen.second_skill = hero",
        "if not chosen.first_skill { end }",
        "if chosen.gems -= 5 { end }",
        "if answer_is \"OPEN 9\" { end }",
        "if roll 6 >= 4 and not (anyone is elf) { end }",
        "if lamp == 2 or (odd_day and lamp != 1) { end }",
        "if chosen.level in 3..7 { end }",
        "if anyone.quests_1 & 0x04 and victory { end }",
        "if everyone is knight, robber { end }",
        "skip_if 4",
        "raw 0x33, 0x01",
    ] {
        let source = source_of(&pack(&format!("script 1 {{ {statement} }}")).unwrap());
        assert!(source.contains(&format!(" {statement}")), "{source}");
    }
}

#[test]
fn branches_nest_and_only_those_that_cross_use_goto() {
    assert_stable(
        r#"on (1, 1), (2, 1) facing north or east, (3, 1) {
    if lamp {
        block "Two"
              "\"lines\""
    } else if yes_no {
        if not pay_gold 5 { goto too_poor }
        wait
    } else {
        sound victory
    }
    end
  too_poor:
    line "Too poor!"
}

script 2 {}
on (0, 0) { service inn }
"#,
    );
}

const LAID_OUT: &str = r#"on (9, 9) { label "Last" }
on (1, 1) { take_item wick }
on (5, 5) { label "First" }

// The rest only makes this file pack to its original bytes. Edits need no change here.
layout {
    sorted_triggers
    text_order 3, 1
    item_padding 1
}
string 2 "Unused"
string 4 raw 0xC1, 0x0A
string 5 ""
"#;

#[test]
fn numbers_and_order_stay_out_of_the_scripts() {
    assert_stable(LAID_OUT);
    let record = pack(LAID_OUT).unwrap();
    assert_eq!(
        record.strings,
        [&b""[..], b"First", b"Unused", b"Last", b"\xC1\n", b""]
    );
    assert_eq!(record.scripts[2], [0x28, 1, 7]);
    let scripts = record.triggers.iter().map(|trigger| trigger.script);
    assert_eq!(scripts.collect::<Vec<_>>(), [2, 3, 1]);
}

#[test]
fn a_decompiled_file_takes_edits_without_renumbering() {
    let edited = format!(
        "on (7, 7) {{ label \"New\" }}\n{}",
        LAID_OUT.replace("Last", "Changed")
    );
    let program = Program::decode(&pack(&edited).unwrap(), &OpTable::standard());
    for (x, text) in [(5, "First"), (7, "New"), (9, "Changed")] {
        let trigger = program.triggers.iter().find(|it| it.tile.x() == x).unwrap();
        let [string] = program.scripts[usize::from(trigger.script)][0].args();
        assert_eq!(program.strings[string as usize], text);
    }
}

#[test]
fn records_beyond_the_originals_limits_come_back() {
    let nested = (0..120)
        .flat_map(|depth| [0x09, 0x11, 240 - 2 * depth])
        .chain([0x07; 2]);
    let record = EventRecord {
        triggers: Vec::new(),
        scripts: [
            vec![nested.collect(), [0x09, 0x10, 1].repeat(300)],
            vec![vec![0x07]; 300],
        ]
        .concat(),
        strings: vec![b"Again and again".to_vec(); 300],
    };
    assert_eq!(pack(&source_of(&record)), Ok(record));
}

#[test]
fn a_number_goes_by_its_latest_name_that_still_means_it() {
    let mut names = names();
    assert_eq!(names.name_of(Kind::Variable, 0x32), Some("lamp"));
    names.define(Kind::Variable, "lamp", 0x33).unwrap();
    assert_eq!(names.name_of(Kind::Variable, 0x32), Some("quest_1"));
    assert_eq!(names.name_of(Kind::Item, 99), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_labels_become_names_that_scripts_can_use(
        labels in vec(vec(select(&["Gold", "or", "in", "item", "2", " ", "+", "é", "_2"][..]), 0..3), 1..12),
    ) {
        let labels: Vec<_> = labels.iter().map(|parts| parts.concat()).collect();
        let mut names = Names::standard();
        for (number, name) in (0..).zip(middlegate_script::identifiers("item", labels.iter().map(String::as_str))) {
            names.define(Kind::Item, &name, number).unwrap();
        }
        for number in 0..labels.len() as u32 {
            let source = format!("script 0 {{ treasure 0 0 {} }}", names.name_of(Kind::Item, number).unwrap());
            let program = compile(&source, &names, &OpTable::standard()).unwrap();
            prop_assert_eq!(program.scripts[0][0].args(), [0, 0, number]);
        }
    }
}

#[test]
fn a_long_text_is_not_copied_without_end() {
    let record = EventRecord {
        triggers: Vec::new(),
        scripts: vec![[0x01, 0].repeat(500)],
        strings: vec![vec![b'a'; 5000]],
    };
    let source = source_of(&record);
    assert!(source.len() < 12_000);
    assert_eq!(pack(&source), Ok(record));
}

#[test]
fn thousands_of_empty_strings_come_back() {
    let record = EventRecord {
        strings: vec![Vec::new(); 2000],
        ..EventRecord::default()
    };
    let source = decompile(&record, &names(), &OpTable::standard());
    assert_eq!(pack(&source), Ok(record));
}
