//! System messages.

use std::time::Duration;

use middlegate::frame::NextWake;
use middlegate::prelude::*;
use middlegate::sysmsg::MessageType::{self, *};
use middlegate::sysmsg::{Channel, InvalidType, MessageFilter, SysMessages};

use crate::support::*;

const TYPES: [(MessageType, [u8; 3], u64); 4] = [
    (Info, [255, 255, 255], 10),
    (Warning, [255, 255, 127], 15),
    (Error, [255, 127, 127], 15),
    (Debug, [127, 255, 255], 20),
];

fn post(game: &mut Headless, message: SysMsg) {
    game.world_mut().trigger(message);
    game.press("wait:0");
}

/// Which of four messages, one of each type on the channel of its number, a filter keeps.
fn kept(change: impl FnOnce(&mut MessageFilter)) -> String {
    let mut game = game_at(MEADOW);
    change(&mut game.world_mut().resource_mut());
    for (number, (kind, ..)) in (0..).zip(TYPES) {
        post(&mut game, SysMsg::new(kind, Channel(number), number));
    }
    game.messages().concat()
}

#[test]
fn each_type_shows_in_its_colour_for_its_time() {
    for (code, (kind, [red, green, blue], seconds)) in (0..).zip(TYPES) {
        assert_eq!(MessageType::try_from(code), Ok(kind));
        let mut game = game_at(MEADOW);
        let plain = game.picture();
        post(
            &mut game,
            SysMsg::new(kind, Channel::GENERAL, format_args!("Type {code}")),
        );
        assert!(game.picture().pixels[..8 * 320].contains(&[red, green, blue, 255]));
        game.wait(Duration::from_millis(1000 * seconds - 1))
            .unwrap();
        assert_eq!(game.messages(), [format!("Type {code}")]);
        assert!(game.press("wait:1").messages().is_empty());
        assert_eq!(game.picture(), plain);
    }
}

#[test]
fn a_colour_goes_through_floats_and_comes_back_the_same() {
    for (kind, bytes, _) in TYPES {
        assert_eq!(
            kind.colour(),
            bytes.map(|byte| f32::from(byte) * 0.003_921_569)
        );
        assert_eq!(kind.screen_colour(), bytes);
    }
}

#[test]
fn a_message_fades_in_its_last_second_and_wakes_the_game_only_then() {
    let mut game = game_at(MEADOW);
    post(&mut game, SysMsg::info("Fading"));
    assert_eq!(
        game.world().resource::<NextWake>().get(),
        Some(Duration::from_secs(9))
    );
    let mut brightness = |keys| {
        game.press(keys).picture().pixels[..8 * 320]
            .iter()
            .map(|pixel| pixel[0])
            .max()
            .unwrap()
    };
    let levels = ["wait:8999", "wait:301", "wait:300", "wait:300", "wait:100"].map(&mut brightness);
    assert!(
        levels.is_sorted_by(|a, b| a > b) && (levels[0], levels[4]) == (255, 0),
        "{levels:?}"
    );
}

#[test]
fn text_is_cut_to_its_buffer_at_a_character_boundary() {
    assert_eq!(SysMsg::info("x".repeat(1000)).text().len(), 255);
    assert_eq!(SysMsg::info("é".repeat(1000)).text(), "é".repeat(127));
}

#[test]
fn a_message_needs_text_and_one_of_the_four_types() {
    assert_eq!(MessageType::try_from(4), Err(InvalidType(4)));
    let mut game = game_at(MEADOW);
    post(&mut game, SysMsg::error(""));
    post(&mut game, SysMsg::info("100% {plain} %s"));
    assert_eq!(game.messages(), ["100% {plain} %s"]);
}

#[test]
fn the_filter_has_a_switch_a_window_of_types_and_a_selector() {
    assert_eq!(kept(|_| {}), "0123");
    assert_eq!(kept(|filter| filter.enabled = false), "");
    assert_eq!(kept(|filter| filter.selector = Some(Channel(2))), "2");
    assert_eq!(kept(|filter| filter.set_low(Error)), "23");
    assert_eq!(kept(|filter| filter.set_high(Warning)), "01");
}

#[test]
fn the_windows_ends_cannot_cross() {
    let mut filter = MessageFilter::default();
    filter.set_high(Warning);
    filter.set_low(Debug);
    assert_eq!(filter.window(), Warning..=Warning);
    filter.set_high(Info);
    assert_eq!(filter.window(), Warning..=Warning);
}

#[test]
fn the_ring_keeps_the_newest_and_a_repeat_only_renews() {
    let mut game = game_at(MEADOW);
    for number in (0..100).chain([99, 99]) {
        game.world_mut().trigger(SysMsg::info(number));
    }
    let history: Vec<_> = game
        .world()
        .resource::<SysMessages>()
        .history()
        .map(|posted| posted.message.text())
        .collect();
    assert_eq!(
        history,
        (36..100)
            .map(|number| number.to_string())
            .collect::<Vec<_>>()
    );
}

#[test]
fn messages_show_over_any_screen_and_leave_the_buffers_alone() {
    for mut game in [game_at(MEADOW), title()] {
        let pens = |game: &Headless| {
            game.world()
                .resource::<FrameBuffers>()
                .front()
                .pen_rows()
                .concat()
        };
        let (picture, before) = (game.picture(), pens(&game));
        post(&mut game, SysMsg::warning("A long message. ".repeat(12)));
        assert!(game.picture() != picture && pens(&game) == before);
    }
}

#[test]
fn a_key_shows_messages_that_have_faded_and_answers_no_prompt() {
    let mut game = game_at(MEADOW);
    let [plain, empty_history] = ["wait:0", "f2"].map(|keys| game.press(keys).picture());
    post(game.press("f2"), SysMsg::info("Earlier"));
    let history = game.press("wait:60000 f2").picture();
    assert!(history != plain && history != empty_history);
    assert_eq!(game.press("f2").picture(), plain);
    assert_eq!(*title().press("f2").prompt(), Prompt::AnyKey);
}

#[test]
fn the_three_screen_plugins_stand_alone_in_any_order() {
    let mut app = App::new();
    app.add_plugins((
        MinimalPlugins,
        SysMsgPlugin,
        ViewportPlugin,
        TextWindowPlugin,
    ));
    app.world_mut()
        .console(|console| _ = console.move_to(3, 10).print("Alone"));
    app.world_mut().trigger(SysMsg::info("Hello"));
    app.update();
    let picture = app.world().resource::<Picture>().image();
    let has_white =
        |top: i32| (0..64).any(|x| (top..top + 8).any(|y| picture.pixel(x, y) == Some([255; 4])));
    assert!(has_white(0) && has_white(88) && !has_white(40));
}
