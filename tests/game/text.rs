//! The six kinds of text, and typed answers.

use middlegate::prelude::*;

use crate::support::*;

/// The column and row at which a text stands.
fn find(game: &Headless, text: &str) -> Option<(usize, usize)> {
    let rows = game.screen();
    rows.iter()
        .enumerate()
        .find_map(|(row, line)| Some((line[..line.find(text)?].chars().count(), row)))
}

#[test]
fn each_kind_of_text_has_its_place() {
    for (statement, first, second) in [
        ("line \"Alpha\"", (17, 17), None),
        ("block \"Alpha\\nBe\"", (1, 19), Some((1, 20))),
        ("tall_block \"Alpha\\nBe\"", (1, 17), Some((1, 18))),
        ("label \"Alpha\"", (11, 3), None),
        ("popup \"Alpha\\nBe\"", (12, 7), Some((13, 8))),
        ("signpost \"Alpha\\nBe\"", (11, 8), Some((12, 9))),
    ] {
        let mut game = game_at(STREET);
        game.run_script(&format!("{statement}; wait"));
        assert_eq!(
            (find(&game, "Alpha"), find(&game, "Be")),
            (Some(first), second),
            "{statement}"
        );
        assert_eq!(find(&game, "('Space' to continue)"), Some((9, 23)));
    }
}

#[test]
fn a_signpost_turns_dashes_into_an_arrows_shaft() {
    assert!(
        game_at(STREET)
            .run_script("signpost \"<-- West\"")
            .shows("<{{ West")
    );
}

#[test]
fn text_that_does_not_fit_is_shown_whole_and_spares_the_frame() {
    let mut game = game_at(STREET);
    for kind in ["line", "block", "tall_block", "label", "popup", "signpost"] {
        for count in [8, 30, 120] {
            let words: Vec<_> = (0..count).map(|n| format!("w{n:03}")).collect();
            game.run_script(&format!("{kind} \"{}\"; yes_no", words.join(" ")));
            let mut read = game.screen().concat();
            while *game.prompt() == Prompt::Continue {
                read += &game.press("space").screen().concat();
            }
            assert!(
                words.iter().all(|word| read.contains(word)),
                "{kind} of {count} words"
            );
            assert!(game.screen().iter().all(|row| row.starts_with(char::is_control) && row.ends_with(char::is_control)));
            assert!(game.press("n").shows("Day=") && game.shows("Bram Ladle"));
        }
    }
}

#[test]
fn an_answer_is_echoed_after_the_question_and_can_be_corrected() {
    let mut game = game_at(STREET);
    game.run_script("block \"Say:\"; ask_text; if answer_is \"open 9\" { quest_1 = 1 }; stop");
    assert_eq!(
        game.press("enter text:0123456789AB").row(19).trim(),
        "Say: 0123456789"
    );
    assert_eq!(
        game.press("esc text:Opex backspace").row(19).trim(),
        "Say: Ope"
    );
    assert_eq!(game.press("n space 9 enter").row(19).trim(), "Say: Open 9");
    assert_eq!(game.state().variable(0x32), 1);
}

#[test]
fn an_answer_finds_room_after_a_full_line_or_no_line() {
    let mut game = game_at(STREET);
    let clean = game.screen();
    for question in [
        format!("block \"{}\"", "?".repeat(38)),
        format!("line \"{}\"", "?".repeat(38)),
        "wait".into(),
        String::new(),
    ] {
        game.run_script(&format!("{question}\nask_text"));
        assert!(
            game.press("space text:abcdefghi").shows("abcdefghi"),
            "{question}"
        );
        assert_eq!(game.press("enter").screen(), clean, "{question}");
    }
}
