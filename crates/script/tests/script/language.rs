//! What each form of the language compiles to.

use middlegate_script::*;

use crate::{bytes, names, pack};

#[track_caller]
fn assert_packs(cases: &[(&str, &str)]) {
    for (body, hex) in cases {
        let record = pack(&format!("script 1 {{ {body} }}")).expect(body);
        assert_eq!(record.scripts[1], bytes(hex), "{body}");
    }
}

#[test]
fn a_gate_packs_to_a_whole_record() {
    let source = r#"
on (5, 15) facing north {
    line "You are at the city gates. Exit (y/n)?"
    if yes_no { teleport map 11 (7, 3) }
}"#;
    let mut expected = bytes("f50180 000000 0c00 ff 0101 09 1101 0c0b37 ff ff");
    expected.extend(b"You are at the city gates. Exit (y/n)?\xFF");
    assert_eq!(pack(source).unwrap().write(0).unwrap(), expected);
}

#[test]
fn arguments_go_by_place_or_by_name() {
    assert_packs(&[
        (
            "sign smith; sign smith frame 2; sign frame 2, picture 1",
            "0b0300 0b0302 0b0102",
        ),
        ("sound victory; service inn", "0d03 0e01"),
        (
            "teleport random_map; teleport random_tile marsh",
            "0c4000 0c8100",
        ),
        (
            "give_item wick bonus 2; give_item from_cond",
            "1900070002 1980000000",
        ),
        ("has_item unused 1 wick", "160107"),
        ("pay_gold toll; pay_gems toll", "242c01 25012c"),
        (
            "fight rat, rat reserve rat 20",
            "12 02020000000000000000 0214",
        ),
        (
            "treasure gold 10 item2 wick",
            "2a 0a0000 0000 000000 070000 000000",
        ),
        (
            "subtract_field chosen gems 5; add_field 1 gold size 3 1",
            "20093802050000 1f013e03010000",
        ),
        ("answer_is \"open 9\"", "30 cbcad5ccfae1fafafafa"),
        (
            "patch_tile (4, 3) north_door | west_torch, north | dark",
            "21 34 83 60",
        ),
        ("skip_if 1; raw 0x0D 1; raw 0x33 2", "1001 0d01 3302"),
    ]);
}

#[test]
fn assignments_choose_their_opcodes() {
    assert_packs(&[
        ("lamp = 2", "1a3202"),
        ("everyone.food = 40", "1800420028"),
        ("chosen.hit_points = 300", "18093a002c 18093b0001"),
        ("member2.condition &= 0x80", "1802438000"),
        ("chosen.might += roll 3", "1c03 1f892201000000"),
        (
            "chosen.food = lamp; chosen.food -= cond",
            "173200 1889420000 20894201000000",
        ),
        ("everyone.experience += toll", "1f0031042c0100"),
    ]);
}

#[test]
fn ff_operands_are_replaced_by_their_equivalents() {
    assert_packs(&[
        ("read_field anyone food 0xFF", "15004200"),
        ("everyone.quests_1 |= 4", "180075fb04"),
        ("chosen.food = 255", "18094200fe 180942fe01"),
        ("chosen.food &= 255", ""),
        ("chosen.gems += 511", "1f093802fe0100 1f093802010000"),
        ("in_era 0 255", "2200fe"),
    ]);
}

#[test]
fn tests_choose_their_opcodes() {
    assert_packs(&[
        ("if roll 6 >= 4 { wait }", "1c06 1b04 1101 07"),
        ("if not victory { wait }", "2b01 07"),
        ("if lamp { stop } else { wait }", "173200 1101 29 07"),
        ("if anyone.quests_1 & 4 {}", "15007504 1100"),
        ("if anyone is elf {}", "2da100 1100"),
        ("if everyone is cleric {}", "2d0303 1100"),
        ("if everyone is knight, robber {}", "2d0005 1100"),
        ("if everyone is female {}", "2d4100 1100"),
        ("if odd_day or even_day {}", "23b500 1002 23b600 1100"),
        // The era gate must find its opcode first.
        (
            "if not in_era 3 5 { wait } else { stop }",
            "220305 1003 07 1002 1101 29",
        ),
        // An explicit skip gets past the `stop`, so the `else` must still be skipped.
        (
            "if cond { skip_if 1; stop } else { wait }",
            "1104 1001 29 1002 1101 07",
        ),
    ]);
}

#[test]
fn facings_apply_to_the_tiles_before_them() {
    let record = pack(
        "on (1, 0), (2, 0) facing north, east, (3, 0) facing west, (4, 0) { wait }
         on (5, 0) facing 0xF1 script 1
         script 1 { stop }",
    )
    .unwrap();
    let triggers = record
        .triggers
        .iter()
        .map(|it| (it.tile.x(), it.script, it.facings.bits()));
    let expected = [
        (1, 2, 0xC0),
        (2, 2, 0xC0),
        (3, 2, 0x10),
        (4, 2, 0xF0),
        (5, 1, 0xF1),
    ];
    assert_eq!(triggers.collect::<Vec<_>>(), expected);
    assert_eq!(record.scripts, [vec![], vec![0x29], vec![0x07]]);
}

#[test]
fn texts_are_joined_straightened_and_shared() {
    let record = pack(
        r#"script 0 {
            block "It’s “hot”…"  // the first line
                  “\x05\"\\”
            line "b"; line "a"; line 2; line "b"
        }
        string 2 "a""#,
    )
    .unwrap();
    assert_eq!(
        record.strings,
        [&b""[..], b"It's \"hot\"...@\x05\"\\", b"a", b"b"]
    );
    assert_eq!(record.scripts[0], bytes("0201 0103 0102 0102 0103"));
}

#[test]
fn how_a_file_was_saved_makes_no_difference() {
    let clean = "on (1, 2) facing north {\nblock \"A\"\n\"B\"\nif lamp { wait } else { stop }\n}";
    let saved = "\u{feff}# Gate\r\n\r\nON (1,2)\r\n\tFacing NORTH\r\n{\r\n\tBlock\t\"A\" \r\n\r\n\t\"B\"\r\n\
                 \tIf Lamp {\r\nWAIT\r\n}\r\nELSE\r\n{ stop; }\r\n}\r\n";
    assert_eq!(pack(saved).unwrap(), pack(clean).unwrap());
}

#[test]
fn a_mod_can_add_an_opcode_and_ids_beyond_a_byte() {
    let (mut names, mut ops) = (names(), OpTable::standard());
    names.define(Kind::Map, "Attic", 300).unwrap();
    let visited = OpSpec::new(Op(0x40), "visited", "")
        .operand("place", Kind::Map)
        .sets_condition();
    ops.register(visited).unwrap();
    let source = "script 0 { if visited attic { teleport attic (1, 0) } }";
    let expected = [
        Instruction::new(Op(0x40), [300]),
        Instruction::new(Op::SKIP_UNLESS, [1]),
        Instruction::new(Op::TELEPORT, [0, 0, 300, 1]),
    ];
    assert_eq!(compile(source, &names, &ops).unwrap().scripts[0], expected);
    assert_eq!(compile_packed(source, &names, &ops).unwrap_err().len(), 2);
}

#[test]
fn only_packing_limits_texts_and_tiles() {
    let lines: String = (0..300).map(|n| format!("line \"é{n}\"\n")).collect();
    let source = format!("on (15, 15) {{ {lines} teleport 300 (15, 15) }}");
    let program = compile(&source, &names(), &OpTable::standard()).unwrap();
    assert_eq!(program.strings[300], "é299");
    assert_eq!(program.scripts[1][300].args(), [0, 0, 300, 0xFF]);
    assert!(pack(&source).is_err());
}

#[test]
fn the_source_map_locates_every_part() {
    let source = "on (1, 2), (3, 4) { if lamp > 2 { line \"Hot\" } }";
    let (_, map) = compile_located(source, &names(), &OpTable::standard()).unwrap();
    let marked =
        |spans: &[Span]| -> Vec<_> { spans.iter().map(|span| &source[span.clone()]).collect() };
    assert_eq!(marked(&map.triggers), ["(1, 2)", "(3, 4)"]);
    assert_eq!(marked(&map.scripts), ["", "on"]);
    assert_eq!(marked(&map.strings), ["", "\"Hot\""]);
    assert_eq!(
        marked(&map.instructions[1]),
        ["lamp > 2", "lamp > 2", "lamp > 2", "line \"Hot\""]
    );
}

#[test]
fn long_runs_do_not_exhaust_the_stack() {
    for filler in [" ", "\u{a0}", "\n", "#\n", " or cond"] {
        let source = format!("script 1 {{ if cond {} {{}} }}", filler.repeat(100_000));
        assert!(compile(&source, &names(), &OpTable::standard()).is_ok());
    }
}
