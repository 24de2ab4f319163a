//! What `check` finds.

use crate::*;

fn script(text: &str) -> Folder {
    Folder::new(&[("00.script", text)])
}

#[test]
fn our_campaign_is_clean() {
    let sources = asset("campaign/source");
    for campaign in [&packed_as("content-campaign", &sources), &sources] {
        assert_eq!(
            report_on(campaign, &[]).render(true),
            "0 errors, 0 warnings\n"
        );
    }
}

#[test]
fn a_finding_shows_its_line_and_a_suggestion() {
    let folder = script("// The way out\non (1, 1) { teleport heron_march (1, 1) }");
    let report = report_on(&PACKED, &[&folder]);
    let text = report.render(false);
    for part in [
        "error: no map is called `heron_march`",
        "00.script:2:22",
        "2 │ on (1, 1) { teleport heron_march (1, 1) }\n  │                      ^^^^^^^^^^^\n",
        "did you mean `heron_marches`?",
        "1 error, 0 warnings",
    ] {
        assert!(text.contains(part), "{text}");
    }
    assert!(report.has_errors() && !text.contains('\x1b') && report.render(true).contains('\x1b'));
}

#[test]
fn each_window_has_its_size() {
    for (op, rows, columns) in [
        ("line", 1, 38),
        ("block", 4, 38),
        ("tall_block", 6, 38),
        ("label", 1, 26),
        ("popup", 11, 21),
        ("signpost", 2, 11),
    ] {
        let line = |width| format!("\"{}\"\n", "x".repeat(width));
        let full = line(columns).repeat(rows - 1);
        let texts = [line(columns), line(columns + 1), line(1) + &line(1)];
        let texts = (0..)
            .zip(texts)
            .map(|(x, last)| format!("on ({x}, 1) {{ {op} {full}{last}; wait }}\n"));
        let (wide, high) = (2 * rows + 1, 3 * rows + 3);
        assert_findings(
            &[&script(&texts.collect::<String>())],
            &[
                (
                    "Warning",
                    &format!(":{wide}: a line of {} characters", columns + 1),
                ),
                (
                    "Warning",
                    &format!(":{high}: {} lines are too many", rows + 1),
                ),
            ],
        );
    }
}

#[test]
fn what_a_script_names_must_exist() {
    let folder = script(
        "on (1, 1) { teleport 9 (1, 1) }
        on (2, 1) { sign 40 }
        on (3, 1) { sound 77 }
        on (4, 1) { service 16 }
        on (5, 1) { label \"\\x90\" }",
    );
    let expected = [
        (
            "Error",
            ":1: this teleport leads nowhere: there is no map 9",
        ),
        ("Warning", ":2: the table of signs has no picture 40"),
        ("Warning", ":3: there is no tune 77"),
        ("Warning", ":4: service 16 is script 8 of bank 60"),
        ("Warning", ":5: the font has no"),
    ];
    assert_findings(&[&folder], &expected);

    let packed = script("on (1, 1) { teleport 9 (1, 1) }").packed();
    assert_findings(
        &[&packed],
        &[(
            "Error",
            "event.dat: map 0, script 1 at (1, 1): this teleport",
        )],
    );
}

#[test]
fn a_fault_in_one_file_does_not_hide_the_findings_in_another() {
    let folder = script("on (1, 1) { teleport 9 (1, 1) }");
    folder.write("01.script", "on (1, 1) { lable \"x\" }");
    assert_findings(
        &[&folder],
        &[("Error", "leads nowhere"), ("Error", "`lable`")],
    );
}

#[test]
fn a_trigger_must_be_able_to_fire() {
    let folder = script(
        "on (1, 1) facing north, east { wait }
        on (1, 1) facing east { wait }
        on (1, 1) { patch_tile (3, 1) 0, event }
        on (2, 1) { wait }
        on (3, 1) { wait }",
    );
    folder.write("00.map", hall("bytes (2, 1) = 0 0\nbytes (3, 1) = 0 0"));
    let expected = [
        ("Warning", ":2: this trigger cannot fire: an earlier one"),
        (
            "Warning",
            ":4: this trigger cannot fire: its tile has no event flag",
        ),
    ];
    assert_findings(&[&folder], &expected);
}

#[test]
fn a_one_sided_wall_must_say_so() {
    let sides = "side (1, 1) north = wall\nside (3, 3) west = wall one_way\n\
        side (5, 5) east = door\nside (6, 5) west = locked";
    let folder = Folder::new(&[("00.map", &hall(sides))]);
    assert_findings(
        &[&folder],
        &[(
            "Warning",
            ":1: the wall between (1, 1) and (1, 2) is one-sided",
        )],
    );
}

#[test]
fn a_flood_of_one_kind_is_counted() {
    let sides: String = (0..15)
        .map(|x| format!("side ({x}, 1) north = wall\n"))
        .collect();
    let report = report_on(&PACKED, &[&Folder::new(&[("00.map", &hall(&sides))])]);
    assert_eq!(report.summary(), "0 errors, 10 warnings");
    assert!(report.render(false).contains("5 more one-sided walls"));
}

#[test]
fn two_mods_on_one_record_are_named() {
    let changing = |value: u8| {
        Folder::new(&[
            ("01.script", &format!("on (1, 1) {{ pause {value} }}")),
            ("00.add.script", "on (1, 1) { wait }"),
            ("items.toml", &format!("[wick]\nprice = {value}")),
            ("wording.toml", &format!("quit = '{value}'")),
        ])
    };
    let expected = [
        ("Warning", "changes the scripts of map 1 too"),
        ("Warning", "changes the item `wick` too"),
        ("Warning", "changes the wording of `quit` too"),
        (
            "Warning",
            "00.add.script:1: this trigger hides the one that",
        ),
    ];
    assert_findings(&[&changing(1), &changing(2)], &expected);
}

#[test]
fn what_is_passed_over_is_named() {
    let folder = Folder::new(&[
        ("wording.toml", "\nqiut = 'Leave'"),
        ("item.toml", ""),
        ("maps/00.script", ""),
        ("README.md", ""),
    ]);
    folder.write("pictures/towmf.png", png(208, 60, |_, _| [0; 3]));
    let expected = [
        (
            "Warning",
            "wording.toml:2: the interface has no text called `qiut` (did you mean `quit`?)",
        ),
        ("Warning", "did you mean `items.toml`?"),
        ("Warning", "it is in the wrong folder"),
        ("Warning", "no scenery uses it (did you mean `townf`?)"),
    ];
    assert_findings(&[&folder], &expected);
}

#[test]
fn content_that_an_editor_gave_a_txt_ending_is_named() {
    let folder = Folder::new(&[
        ("00.add.script", ""),
        ("scripts/burrow.script.txt", ""),
        ("Items.toml.TXT", ""),
        ("pictures/ghost/animation.toml.txt", ""),
        ("notes.txt", ""),
        ("changes-1.2.txt", ""),
    ]);
    let expected = ["`burrow.script`", "`items.toml`", "`animation.toml`"];
    assert_findings(&[&folder], &expected.map(|name| ("Warning", name)));
}

#[test]
fn a_text_must_stay_up_long_enough_to_be_seen() {
    let folder = script(
        r#"on (1, 1) { line "a" }
        on (2, 1) { block "a"; give_item wick; clear_event }
        on (3, 1) { if yes_no { tall_block "a"; end }; wait }
        on (4, 1) { line "a"; block "b"; wait }
        on (5, 1) { line "a"; give_item wick; stop }
        on (6, 1) { if yes_no { line "a" } else { line "b" }; pause 50 }
        on (7, 1) { label "a" }"#,
    );
    let expected = [1, 2, 3].map(|line| format!(":{line}: this text is never seen"));
    assert_findings(
        &[&folder],
        &expected.each_ref().map(|text| ("Warning", &**text)),
    );
}

#[test]
fn a_floor_or_a_sky_is_half_of_the_view() {
    for name in ["townf.png", "sky.png"] {
        let folder = Folder::new(&[]);
        folder.write(name, png(200, 60, |_, _| [0; 3]));
        assert_findings(&[&folder], &[("Warning", "a frame of 200x60")]);
    }
}

#[test]
fn a_file_in_another_encoding_is_told_to_be_utf_8() {
    for (name, bytes) in [
        ("00.script", &b"on (1, 1) { label \"Caf\xe9\" }"[..]),
        ("00.script", b"on (1, 1) { label \x93Cafe\x94 }"),
        ("wording.toml", b"quit = 'Arr\xeat'"),
        ("items.toml", b"[wick]\nname = 'M\xe8che'"),
    ] {
        let folder = Folder::new(&[]);
        folder.write(name, bytes);
        let text = report_on(&PACKED, &[&folder]).render(false);
        assert!(text.contains("save the file as UTF-8"), "{name}: {text}");
    }
}
