//! Packed records to programs and back.

use middlegate_formats::{EventRecord, Tile};
use middlegate_script::*;
use proptest::{collection::vec, prelude::*};

use crate::{bytes, seeded};

fn decode(hex: &str) -> Vec<Instruction> {
    let record = EventRecord {
        scripts: vec![bytes(hex)],
        ..Default::default()
    };
    Program::decode(&record, &OpTable::standard())
        .scripts
        .remove(0)
}

#[test]
fn packed_bytes_become_plain_numbers() {
    assert_eq!(decode("24 2c01")[0].operands, [300]);
    assert_eq!(decode("25 012c")[0].operands, [300]);
    assert_eq!(
        decode("1f 89 3e 03 a08601")[0].operands,
        [1, 9, 0x3E, 3, 100_000]
    );
    let [random_tile, random_map, map, tile] = decode("0c 8b 37")[0].args();
    assert_eq!((random_tile, random_map, map), (1, 0, 11));
    assert_eq!(Some(tile_of(tile)), Tile::new(7, 3));
}

#[test]
fn a_password_matches_in_any_case_but_only_whole() {
    let password = &decode("30 cbcad5ccfae1fafafafa")[0];
    assert!(password.accepts("open 9") && password.accepts("OPEN 9  "));
    assert!(!password.accepts("OPEN") && !password.accepts("OPEN 99"));
}

#[test]
fn a_second_class_counts_only_when_no_flag_is_set() {
    let test = |hex| {
        let PartyTest {
            kind,
            anyone,
            values,
        } = (&decode(hex)[0]).into();
        (kind, anyone, values)
    };
    assert_eq!(test("2d 01 05"), (Kind::Class, false, [1, 5]));
    assert_eq!(test("2d 21 05"), (Kind::Class, true, [1, 1]));
    assert_eq!(test("2d 41 05"), (Kind::Sex, false, [1, 1]));
    assert_eq!(test("2d e4 05"), (Kind::Race, true, [4, 4]));
}

#[test]
fn unknown_and_cut_off_instructions_keep_their_bytes() {
    let script = decode("00 07 33 0102");
    assert_eq!(script[0].op, Op::INVALID);
    assert_eq!(script[2], Instruction::new(Op::RAW, [0x33, 1, 2]));
    assert_eq!(script[2].written_op(), Op(0x33));
    assert_eq!(decode("0c 01"), [Instruction::new(Op::RAW, [0x0C, 1])]);
}

#[test]
fn strings_lose_bit_seven_before_lines_are_broken() {
    let record = EventRecord {
        strings: vec![b"\xC1\xC0B@C".to_vec()],
        ..Default::default()
    };
    assert_eq!(
        Program::decode(&record, &OpTable::standard()).strings,
        ["A\nB\nC"]
    );
}

#[test]
fn a_program_made_in_code_is_checked_when_packed() {
    let error = |program: Program| program.encode(&OpTable::standard()).unwrap_err();
    let strings = |strings| Program {
        strings,
        ..Default::default()
    };
    assert!(matches!(
        error(strings(vec!["a@b".into()])),
        EncodeError::Character { character: '@', .. }
    ));
    assert_eq!(
        error(strings(vec![String::new(); 257])),
        EncodeError::TooManyStrings(257)
    );
    let scripts = |scripts| Program {
        scripts,
        ..Default::default()
    };
    assert_eq!(
        error(scripts(vec![Vec::new(); 257])),
        EncodeError::TooManyScripts(257)
    );
    let short = scripts(vec![vec![Instruction::new(Op::SOUND, [])]]);
    assert!(
        error(short)
            .to_string()
            .contains("0x0D with these operands is not registered")
    );
}

#[test]
fn registering_refuses_clashes_and_impossible_layouts() {
    let mut ops = OpTable::standard();
    let mut register = |op, name, bits| {
        let operand = Operand::new("power", Kind::Number).bits(bits);
        ops.register(OpSpec::new(Op(op), name, "").with(operand))
    };
    assert!(matches!(
        register(0x06, "quake", 8),
        Err(RegisterError::NumberTaken { .. })
    ));
    assert!(matches!(
        register(0xFF, "quake", 8),
        Err(RegisterError::NumberReserved(_))
    ));
    assert!(matches!(
        register(0x40, "roll", 8),
        Err(RegisterError::NameTaken(_))
    ));
    assert!(matches!(
        register(0x40, "else", 8),
        Err(RegisterError::NameTaken(_))
    ));
    assert!(matches!(
        register(0x40, "Big Quake", 8),
        Err(RegisterError::BadName(_))
    ));
    for bits in [0, 4, 12, 40] {
        assert!(matches!(
            register(0x40, "quake", bits),
            Err(RegisterError::BadLayout(_))
        ));
    }
    assert_eq!(register(0x40, "quake", 32), Ok(()));
    assert!(matches!(
        register(0x41, "quake", 8),
        Err(RegisterError::NameTaken(_))
    ));
}

#[test]
fn fields_are_listed_by_number_under_distinct_names() {
    let names = Names::standard();
    for (number, field) in (0..).zip(&FIELDS) {
        assert_eq!(
            (field.number, names.get(Kind::Field, field.name)),
            (number, Some(number))
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_script_packs_back_to_its_bytes(
        scripts in vec(vec(prop_oneof![3 => 0..0x33_u8, 1 => 0..0xFF_u8], 0..60), 0..4),
    ) {
        let ops = OpTable::standard();
        let record = EventRecord { scripts, ..Default::default() };
        prop_assert_eq!(Program::decode(&record, &ops).encode(&ops), Ok(record));
    }
}
