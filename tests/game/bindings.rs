//! Presets, rebinding, layouts and the settings file.

use std::fs;

use middlegate::bevy::input::ButtonState::{Pressed, Released};
use middlegate::bevy::input::keyboard::Key;
use middlegate::input::Device;
use middlegate::prelude::*;
use middlegate::viewport::Scaling;
use tempfile::TempDir;

use crate::player::Player;
use crate::support::*;

fn with_settings(text: &str) -> (Headless, TempDir) {
    let folder = TempDir::new().unwrap();
    write(folder.path().join("settings.toml"), text);
    (game_saving_in(STREET, folder.path()), folder)
}

fn tap(game: &mut Headless, code: KeyCode, letter: &str) {
    for state in [Pressed, Released] {
        game.set_key(code, Key::Character(letter.into()), state);
    }
    game.press("wait:0");
}

#[test]
fn the_wasd_preset_moves_the_commands_that_it_displaces() {
    let mut game = game_at(STREET);
    assert!(game.press("f10 k esc").shows("WASD Move"));
    game.press("w w s d a a");
    assert_eq!(game.position(), (0, 2, 3, 'W'));
    assert!(game.shows("F Search"), "{:#?}", game.screen());
    assert!(game.press("f").shows("nothing"));
    assert_eq!(
        game.press("right").position().3,
        'N',
        "the arrows still work"
    );
}

#[test]
fn a_prompt_s_letters_win_and_typing_triggers_nothing() {
    let (mut game, _folder) =
        with_settings("preset = 'wasd'\n[keys]\nquick_save = 'y'\nhistory = 'e'");
    game.run_script("if yes_no { ask_text; if answer_is \"sawdye\" { quest_1 = 1 } }");
    game.press("y text:sawdye enter");
    assert_eq!(
        (game.state().variable(0x32), game.position()),
        (1, (0, 2, 2, 'N'))
    );
    assert!(game.messages().is_empty(), "{:?}", game.messages());
    assert_eq!(game.press("y").messages(), ["Saved “quick”"]);
}

#[test]
fn on_a_french_keyboard_moves_go_by_place_and_commands_by_letter() {
    let (mut game, _folder) = with_settings("preset = 'wasd'");
    tap(&mut game, KeyCode::KeyW, "z");
    tap(&mut game, KeyCode::KeyA, "q");
    assert_eq!(game.position(), (0, 2, 3, 'W'));
    assert!(
        game.shows("ZQSD Move") && !game.shows("Q Party"),
        "{:#?}",
        game.screen()
    );
    tap(&mut game, KeyCode::Digit2, "é");
    assert!(
        game.shows("2)") && !game.shows("Move"),
        "the top row gives digits"
    );
    game.press("esc");
    tap(&mut game, KeyCode::Semicolon, "m");
    assert_eq!(
        game.prompt().name(),
        "choice",
        "M is the map, wherever it lies"
    );
}

#[test]
fn a_new_binding_swaps_with_its_rival_and_is_kept() {
    let (game, folder) = with_settings("# mine\n");
    let mut player = Player::new(game, Device::Keyboard);
    player.play("f10 b").pick("Forward").play("r esc esc");
    assert_eq!(player.play("r").game.position(), (0, 2, 3, 'N'));
    let file = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
    assert!(
        file.contains("# mine") && file.contains(r#"forward = ["position:r"]"#),
        "{file}"
    );
    assert!(file.contains(r#"rest = ["up"]"#), "{file}");

    let mut again = game_saving_in(STREET, folder.path());
    assert!(again.shows("\x18 Rest"), "{:#?}", again.screen());
    assert_eq!(again.press("r").position().2, 3);
    let mut player = Player::new(again, Device::Keyboard);
    player
        .play("f10 b")
        .pick("Back to the defaults")
        .play("esc esc up");
    assert_eq!(player.game.position().2, 4);
}

#[test]
fn nothing_can_take_the_last_button_of_what_a_pad_needs() {
    let mut player = Player::new(game_at(STREET), Device::Pad);
    player
        .play("f10")
        .pick("Keys and buttons")
        .pick("Quick save")
        .game
        .press("pad:south");
    player.pick("Forward").game.press("pad:east");
    player.pick("Quick save").game.press("pad:start");
    player.play("esc esc");
    assert_eq!(*player.game.prompt(), Prompt::Command);
    assert!(
        player
            .game
            .press("pad:start")
            .messages()
            .contains(&"Saved “quick”")
    );
}

#[test]
fn faults_in_the_file_are_named_and_lock_nobody_out() {
    for (text, cause) in [
        (
            "[keys]\nrest = 'hyperspace'",
            "nothing is called `hyperspace`",
        ),
        (
            "[keys]\nrest = 'x'\nsearch = 'X'",
            "`search` and `rest` both have `x`",
        ),
        ("[keys]\nrest = 3", "`keys.rest` must be a word"),
        ("[keys]\nmenu = []", "leaves `menu` with nothing"),
        ("[pad]\nsearch = 'south'", "leaves `confirm` with nothing"),
        ("preset = 'vi'", "`preset` must be one of"),
    ] {
        let (mut game, _folder) = with_settings(text);
        assert!(
            game.messages().concat().contains(cause),
            "{text}: {:?}",
            game.messages()
        );
        assert_eq!(
            game.press("tab pad:south").prompt().name(),
            "choice",
            "{text}"
        );
    }
}

#[test]
fn the_file_reloads_when_it_is_saved() {
    let (mut game, folder) = with_settings("");
    write(
        folder.path().join("settings.toml"),
        "\u{FEFF}scaling = \"4:3\"\r\n[keys]\r\nRest = [\"Z\"]\r\n",
    );
    game.until("the new binding", |game| game.shows("Z Rest"));
    assert_eq!(*game.world().resource::<Scaling>(), Scaling::FourByThree);
}

#[test]
fn a_settings_file_of_version_1_opens_whole() {
    let text = fs::read_to_string(project("tests/fixtures/settings-1.toml")).unwrap();
    let (game, _folder) = with_settings(&text);
    let settings = game.world().resource::<middlegate::settings::Settings>();
    let changed = settings
        .iter()
        .filter(|(setting, value)| setting.default != *value);
    let mut changed: Vec<_> = changed.map(|(setting, _)| setting.name).collect();
    changed.sort_unstable();
    assert_eq!(
        changed,
        [
            "full_screen",
            "needs_cartographer",
            "preset",
            "scaling",
            "sound",
            "volume",
            "walk_beep"
        ]
    );
    assert!(
        game.shows("Z Rest") && game.messages().is_empty(),
        "{:?}",
        game.messages()
    );
}

#[test]
fn the_file_may_name_a_button_by_its_label_and_end_its_lines_in_any_way() {
    for end in ["\n", "\r\n", "\r"] {
        let (mut game, _folder) = with_settings(&format!("[pad]{end}turn_left = 'RB'{end}"));
        assert_eq!(game.press("pad:rb").position().3, 'W');
    }
}
