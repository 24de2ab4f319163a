//! Keys, buttons and sticks.

use std::time::Duration;

use middlegate::bevy::input::ButtonState::{Pressed, Released};
use middlegate::bevy::input::gamepad::{RawGamepadAxisChangedEvent, RawGamepadEvent};
use middlegate::bevy::input::keyboard::Key;
use middlegate::input::{Press, ScriptedKeys};
use middlegate::prelude::*;
use middlegate::rules::Rng;

use crate::support::*;

#[test]
fn taps_within_one_frame_all_count_in_order() {
    let mut game = game_at(STREET);
    for (code, key) in [
        (KeyCode::ArrowUp, Key::ArrowUp),
        (KeyCode::ArrowUp, Key::ArrowUp),
        (KeyCode::ArrowRight, Key::ArrowRight),
    ] {
        game.set_key(code, key.clone(), Pressed);
        game.set_key(code, key, Released);
    }
    assert_eq!(game.press("wait:0").position(), (0, 2, 4, 'E'));
}

#[test]
fn a_key_shows_its_result_in_the_frame_that_reads_it() {
    let mut game = game_at(STREET);
    game.set_key(KeyCode::ArrowUp, Key::ArrowUp, Pressed);
    game.frame(Duration::ZERO);
    assert_eq!(game.picture(), game_at(STREET).press("up").picture());
}

#[test]
fn a_held_key_repeats_until_it_is_released() {
    let mut game = game_at(STREET);
    game.set_key(KeyCode::ArrowUp, Key::ArrowUp, Pressed);
    assert_eq!(game.press("wait:0 wait:299").position().2, 3);
    assert_eq!(game.press("wait:1").position().2, 4);
    assert_eq!(game.press("wait:300").position().2, 6);
    game.set_key(KeyCode::ArrowUp, Key::ArrowUp, Released);
    assert_eq!(game.press("wait:1000").position().2, 6);
}

#[test]
fn a_held_key_does_not_carry_on_through_a_prompt() {
    let mut game = game_at(STREET);
    game.set_events("on (2, 3) { wait }")
        .set_key(KeyCode::ArrowUp, Key::ArrowUp, Pressed);
    assert_eq!(*game.press("wait:1000").prompt(), Prompt::Continue);
    assert_eq!(game.press("space wait:1000").position().2, 3);
}

#[test]
fn a_pad_walks_and_answers() {
    let mut game = game_at(STREET);
    game.set_events("on (2, 3) facing north { wait; if yes_no { quest_1 = 1 }; if not yes_no { quest_2 = 1 }; choose_member; quest_3 = 1 }");
    game.press("pad:up pad:south pad:south pad:east pad:south pad:left");
    assert_eq!(
        [0x32, 0x33, 0x3B].map(|variable| game.state().variable(variable)),
        [1, 1, 1]
    );
    assert_eq!(game.position(), (0, 2, 3, 'W'));
    assert_eq!(game.messages(), ["Pad connected: replay"]);
}

#[test]
fn a_pad_picks_any_living_member() {
    let mut game = game_at(STREET);
    game.state().characters[1].condition = middlegate::formats::Condition::DEAD;
    game.run_script("choose_member; chosen.food = 77");
    game.press("pad:down pad:down pad:up pad:south");
    assert_eq!(
        game.state().members().position(|member| member.food == 77),
        Some(2)
    );
}

#[test]
fn a_pad_spells_a_password() {
    let mut game = game_at(STREET);
    game.run_script("block \"Say:\"; ask_text; if answer_is \"c2\" { quest_1 = 1 }");
    game.press("pad:start pad:right pad:right pad:south pad:down pad:down pad:south pad:south");
    assert_eq!(game.row(19).trim(), "Say: C22");
    assert_eq!(game.press("pad:east pad:start").state().variable(0x32), 1);
}

#[test]
fn a_stick_moves_only_when_it_leans_far() {
    let mut game = game_at(STREET);
    let pad = game.pad();
    let mut lean = |value| {
        game.world_mut()
            .write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
                pad,
                GamepadAxis::LeftStickY,
                value,
            )));
        game.press("wait:0 wait:100").position().2
    };
    assert_eq!([0.3, 0.9, 0.0, -0.9].map(&mut lean), [2, 3, 3, 2]);
}

#[test]
fn letters_follow_the_layout() {
    let mut game = game_at(STREET);
    game.run_script("if yes_no { quest_1 = 1 }");
    game.set_key(KeyCode::KeyZ, Key::Character("y".into()), Pressed);
    assert_eq!(game.press("wait:0").state().variable(0x32), 1);
}

#[test]
fn prompts_take_scripted_keys_before_the_players() {
    let mut game = game_at(STREET);
    game.run_script(
        "if yes_no { quest_1 = 1 }; pause 50; if yes_no { quest_2 = 1 }; if yes_no { quest_3 = 1 }",
    );
    game.world_mut()
        .resource_mut::<ScriptedKeys>()
        .extend("nxy".chars().map(Press::from));
    assert_eq!(*game.press("wait:0").prompt(), Prompt::YesNo);
    game.press("y");
    assert_eq!(
        [0x32, 0x33, 0x3B].map(|variable| game.state().variable(variable)),
        [0, 1, 1]
    );
}

#[test]
fn random_keys_never_break_the_frame_or_leave_no_way_on() {
    const KEYS: [&str; 22] = [
        "up",
        "up",
        "up",
        "up",
        "down",
        "left",
        "right",
        "space",
        "y",
        "n",
        "1",
        "7",
        "esc",
        "enter",
        "text:snuff",
        "backspace",
        "o",
        "p",
        "pad:south",
        "pad:east",
        "click:100,100",
        "wait:130",
    ];
    for (seed, start) in (1..).zip(["0,7,5,W", "0,7,9,N", "1,7,3,N"]) {
        let (mut game, mut rng) = (game_at(start), Rng(seed));
        for _ in 0..300 {
            game.press(KEYS[usize::from(rng.below(KEYS.len() as u16))]);
            assert_ne!(*game.prompt(), Prompt::None);
            let is_framed =
                |row: &String| row.starts_with(char::is_control) && row.ends_with(char::is_control);
            assert!(game.screen().iter().all(is_framed), "{:#?}", game.screen());
        }
    }
}
