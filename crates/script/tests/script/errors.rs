//! What a faulty source is told.

use middlegate_formats::line_at;
use middlegate_script::{Diagnostic, Kind, MAX_NESTING, Names, OpTable, compile, did_you_mean};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{pack, seeded};

/// Checks that `source` has one error, which marks `marked` and says `said`.
#[track_caller]
fn assert_error(source: &str, marked: &str, said: &str) {
    let errors = pack(source).expect_err(source);
    assert_eq!(errors.len(), 1, "{source}: {errors:?}");
    assert_eq!(&source[errors[0].span.clone()], marked, "{source}");
    let Diagnostic { message, help, .. } = &errors[0];
    let words = format!("{message} ({})", help.as_deref().unwrap_or_default());
    assert!(words.contains(said), "{source}: {words}");
}

#[test]
fn a_faulty_statement_is_marked_and_explained() {
    for (body, marked, said) in [
        ("lien \"a\"", "lien", "did you mean `line`?"),
        ("give_item wik", "wik", "did you mean `wick`?"),
        ("give_item anvil", "anvil", "under [items] in names.toml"),
        ("if yesno {}", "yesno", "did you mean `yes_no`?"),
        ("if anyone is dwraf {}", "dwraf", "did you mean `dwarf`?"),
        ("chosen.mihgt += 1", "mihgt", "did you mean `might`?"),
        ("if wait {}", "wait", "has no result"),
        ("if lamp = 1 {}", "=", "`==`"),
        ("if !lamp {}", "!", "write `not`"),
        ("if lamp >= 0 {}", "0", "always comes out the same"),
        ("if cond > 2 {}", "cond", "on its own"),
        ("if chosen.gold > 2 {}", "gold", "reads one byte"),
        ("if anyone.level > 2 {}", "2", "cannot be compared"),
        ("chosen.gold = 2", "chosen.gold = 2", "use `+=`"),
        ("chosen.food += 256", "256", "the most is 255"),
        ("goto dnoe; done:", "dnoe", "did you mean `done`?"),
        ("back: goto back", "back", "only go forwards"),
        ("done: done:", "done", "already has a mark"),
        ("fight rat * 11", "rat * 11", "room for 10"),
        ("pause 2 * 3", "2 * 3", "no arithmetic"),
        ("if lamp in 5..2 {}", "5..2", "always comes out the same"),
        ("chosen.food & 3 = 4", "4", "bits outside 0x03"),
        (
            "chosen.food & 3 += 1",
            "chosen.food & 3 += 1",
            "can only be set",
        ),
        (
            "if chosen.first_skill == 2 {}",
            "first_skill",
            "count_skill",
        ),
        ("lamp += 1", "lamp += 1", "can only be set"),
        ("teleport marsh", "teleport", "needs its tile"),
        ("teleport 1 (16, 0)", "(16, 0)", "off the map"),
        ("wait stop", "stop", "takes nothing more"),
        ("line hello", "hello", "a text in quotes"),
        ("line 4", "4", "there is no string 4"),
        ("line \"café\"", "\"café\"", "use ASCII"),
        ("line \"cœur\"", "œ", "write `oe`"),
        ("line \"a鼠\"", "鼠", "only Latin-1"),
        ("line \"a@b\"", "@", "write \\n"),
        ("line \"a\\qb\"", "\\", "unknown escape"),
        ("line \"open\n", "\"open", "no closing quote"),
        ("pause 99999999999", "99999999999", "not a number"),
        ("answer_is \"ELEVENLONGS\"", "\"ELEVENLONGS\"", "1 to 10"),
        ("else { wait }", "else", "follows no `if`"),
        ("raw 0x33; wait", "raw 0x33", "nothing may follow"),
        ("pay_gold 255", "pay_gold 255", "use a number next to it"),
        (
            "teleport 1 (15, 15)",
            "teleport 1 (15, 15)",
            "any tile but (15, 15)",
        ),
        ("teleport 64 (0, 0)", "teleport 64 (0, 0)", "the most is 63"),
    ] {
        assert_error(&format!("script 1 {{ {body} }}"), marked, said);
    }
}

#[test]
fn a_faulty_file_is_marked_and_explained() {
    assert_error("wait", "wait", "inside a script");
    assert_error("script 1 {} }", "}", "expected `on`");
    assert_error("script 1 { wait\nscript 2 {}", "{", "never closed");
    assert_error("script 1 {} script 1 {}", "1", "already a script 1");
    assert_error("script 4000000000 {}", "4000000000", "below 65536");
    assert_error("layout { text_order 1..4, 3 }", "3", "already a string 3");
    assert_error(
        "layout { text_order 0..4000000000 }",
        "0..4000000000",
        "below 65536",
    );
    assert_error("string 1 raw 255", "255", "below 0xFF");
    assert_error("on (1, 1) script 2", "2", "there is no script 2");
    assert_error("on (1, 1) facing up {}", "up", "north, east, south or west");
}

#[test]
fn a_short_file_cannot_ask_for_a_long_list() {
    let (names, ops) = (Names::standard(), OpTable::standard());
    assert!(compile("script 256 {} string 256 \"\"", &names, &ops).is_ok());
    assert_error("script 257 {}", "257", "257 script numbers are unused");
    assert_error("string 65535 \"\"", "65535", "at most 256");
    assert_error("layout { text_order 1..2000 }", "1..2000", "unused");
}

#[test]
fn a_slip_is_recognised_among_thousands_of_names() {
    let mut names = Vec::from_iter((0..10_000).map(|number| format!("axe_{number}")));
    names.push("lantern".into());
    let advice = did_you_mean("lantren", names.iter().map(String::as_str));
    assert_eq!(advice.as_deref(), Some("did you mean `lantern`?"));
}

#[test]
fn the_packed_limits_are_exact() {
    let text = |length| format!("on (1, 1) {{ line \"{}\" }}", "a".repeat(length));
    assert_eq!(pack(&text(2206)).unwrap().write(0).unwrap().len(), 2220);
    assert_error(&text(2207), "on", "2221 bytes");
    let branch = |length| format!("script 1 {{ if yes_no {{ {} }} }}", "wait;".repeat(length));
    assert!(pack(&branch(254)).is_ok());
    assert_error(&branch(255), "yes_no", "a branch holds up to 254");
    let lines = |count| {
        (0..count)
            .map(|n| format!("line \"{n}\"\n"))
            .collect::<String>()
    };
    assert!(pack(&format!("script 1 {{ {} }}", lines(254))).is_ok());
    assert_error(
        &format!("script 1 {{ {} }}", lines(255)),
        "line \"254\"",
        "move some",
    );
}

#[test]
fn nesting_is_limited_but_chains_are_not() {
    let nested = |depth| {
        format!(
            "script 1 {{ {} {} }}",
            "if cond {".repeat(depth),
            "}".repeat(depth)
        )
    };
    assert!(pack(&nested(MAX_NESTING - 1)).is_ok());
    assert_error(&nested(MAX_NESTING), "{", "more than 64 levels");
    assert_error(&nested(20_000), "{", "more than 64 levels");
    assert_error(
        &format!("script 1 {{ if {} cond {{}} }}", "not ".repeat(20_000)),
        "not",
        "levels",
    );
    assert!(
        pack(&format!(
            "script 1 {{ {} {{}} }}",
            "if cond { end } else ".repeat(200)
        ))
        .is_ok()
    );
}

#[test]
fn one_run_reports_every_faulty_line() {
    let source = "on (1, 1) {\r\n  sond 1\r\n  if lamp > { wait }\r\n  sound (1\r\n}\r\n";
    let errors = pack(source).unwrap_err();
    let lines = errors.iter().map(|it| line_at(source, it.span.start));
    assert!(lines.eq([2, 3, 4]), "{errors:?}");
    assert_eq!(&source[errors[0].span.clone()], "sond");
    assert_eq!(errors[0].help.as_deref(), Some("did you mean `sound`?"));
    // A fault at the end of a line is marked before its CR.
    assert!(source[errors[2].span.start..].starts_with("\r\n"));
}

#[test]
fn a_faulty_names_file_is_located_and_changes_nothing() {
    let mut names = Names::standard();
    let source = "[itmes]\n[maps]\ngood = 1\nold-mill = 2\n[variables]\nvictory = 3";
    let errors = names.add_toml(source).unwrap_err();
    let marked: Vec<_> = errors
        .iter()
        .map(|error| &source[error.span.clone()])
        .collect();
    assert_eq!(marked, ["itmes", "old-mill", "victory"]);
    assert_eq!(names.get(Kind::Map, "good"), None);
    let source = "\u{feff}[Maps]\r\nGood = -1\r\n";
    let errors = names.add_toml(source).unwrap_err();
    assert_eq!(&source[errors[0].span.clone()], "-1");
    names.add_toml(&source.replace('-', "")).unwrap();
    assert_eq!(names.get(Kind::Map, "good"), Some(1));
}

const FRAGMENTS: &[&str] = &[
    "on (1,1) {",
    "script 1 {",
    "string 1",
    "script",
    "facing",
    "if",
    "else",
    "not",
    "and",
    "or",
    "is",
    "{",
    "}",
    "(",
    ")",
    ",",
    ".",
    "|",
    "&",
    "==",
    "=",
    "+=",
    ";",
    "\n",
    "\r",
    "\"",
    "“",
    "”",
    "\\",
    "\\x",
    "é",
    "#",
    "0",
    "255",
    "4294967295",
    "raw",
    "line",
    "teleport",
    "answer_is",
    "letter10",
    "lamp",
    "chosen.",
    "gold",
    "from_cond",
    "cond",
    "roll",
    "skip_if",
    "goto",
    ":",
    "*",
    "in",
    "..",
    "layout {",
    "text_order",
    "fight",
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_jumble_compiles_or_gets_located_errors(
        start in select(&["", "script 1 {"][..]),
        words in vec(select(FRAGMENTS), 0..14),
        gap in select(&["", " "][..]),
    ) {
        let source = start.to_owned() + &words.join(gap);
        for error in pack(&source).err().unwrap_or_default() {
            prop_assert!(source.get(error.span).is_some());
        }
    }
}
