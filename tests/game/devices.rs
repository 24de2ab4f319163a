//! Every prompt, by keyboard, pad and mouse.

use middlegate::bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent};
use middlegate::explore::perform;
use middlegate::input::Device;
use middlegate::prelude::*;
use middlegate::stage::Options;

use crate::player::{DEVICES, Player};
use crate::support::*;

#[derive(Resource, Default)]
struct Answers(Vec<String>);

/// A command that asks one prompt of each kind, and notes the answers.
fn quiz(app: &mut App) {
    app.init_resource::<Answers>()
        .add_command('Z', "Quiz", |scene| async move {
            let note = |answer: &dyn std::fmt::Debug| {
                scene.with(|world| {
                    world
                        .resource_mut::<Answers>()
                        .0
                        .push(format!("{answer:?}"))
                });
            };
            let member = || Prompt::Member {
                eligible: vec![true, false, true],
                highlighted: 0,
            };
            for prompt in [
                Prompt::AnyKey,
                Prompt::Continue,
                Prompt::YesNo,
                Prompt::YesNo,
                member(),
                member(),
            ] {
                let answer = scene.ask(prompt).await;
                note(&answer);
            }
            let answers = perform(&scene, |stage| {
                Box::pin(async move {
                    let mut options = Options::default();
                    for (row, key) in (19..).zip(['A', 'B', 'C']) {
                        options.offer(stage, (2, row), key, "Choice", key);
                    }
                    let choices = (
                        stage.choose(options.clone()).await,
                        stage.choose(options).await,
                    );
                    (
                        choices,
                        stage.number(2, 19, 4).await,
                        stage.text(2, 20, 10).await,
                    )
                })
            })
            .await;
            note(&answers);
        });
}

#[test]
fn every_kind_of_prompt_takes_every_device() {
    for device in DEVICES {
        let mut player = Player::new(Headless::new(&setup(STREET), quiz).unwrap(), device);
        player.play("z x space y n 3 esc c esc text:907 enter text:Ab x backspace space 9 enter");
        assert_eq!(
            player.game.world().resource::<Answers>().0,
            [
                "Continue",
                "Continue",
                "YesNo(true)",
                "YesNo(false)",
                "Choice(2)",
                "Cancel",
                r#"((Some('C'), None), Some(907), Some("Ab 9"))"#
            ],
            "{device:?}"
        );
        assert_eq!(*player.game.prompt(), Prompt::Command);
    }
}

#[test]
fn every_device_walks_and_reaches_every_command() {
    for device in DEVICES {
        let mut player = Player::new(game_at(STREET), device);
        player.play("up up down left right right e 1 3");
        assert_eq!(player.game.position(), (0, 2, 3, 'E'), "{device:?}");
        assert_eq!(
            player.game.state().world.party[..3],
            [2, 1, 0],
            "{device:?}"
        );
        for command in ["q", "2", "c", "m", "j", "f6", "f8", "f10"] {
            assert_ne!(
                *player.play(command).game.prompt(),
                Prompt::Command,
                "{device:?} {command}"
            );
            assert_eq!(
                *player.play("esc").game.prompt(),
                Prompt::Command,
                "{device:?} {command}"
            );
        }
    }
}

#[test]
fn hints_follow_the_device_and_leave_the_keyboard_alone() {
    let asking = |keys: &str| {
        let mut game = game_at(STREET);
        game.pad();
        game.press("wait:20000")
            .run_script("line \"Well (y/n)?\"; yes_no")
            .press(keys)
            .picture()
    };
    let (keyboard, pad, mouse) = (asking("x"), asking("pad:west"), asking("point:9,9"));
    assert!(keyboard != pad && pad != mouse && mouse != keyboard);
    assert_eq!(asking("pad:west point:9,9 x"), keyboard);

    let mut game = game_at(STREET);
    assert!(game.shows("S Search"));
    assert!(game.press("pad:left").shows("X Search"));
    assert!(game.press("right").shows("S Search"));
}

#[test]
fn arrows_call_up_a_highlight_that_enter_takes() {
    let mut game = Headless::new(&setup(STREET), quiz).unwrap();
    game.press("z x space y n 1 1 enter point:300,20 enter");
    assert_eq!(
        game.prompt().name(),
        "choice",
        "Enter alone is no key of the original's"
    );
    game.press("down down enter up enter enter enter");
    let answers = &game.world().resource::<Answers>().0;
    assert!(
        answers[6].starts_with("((Some('B'), Some('A'))"),
        "{answers:?}"
    );
}

#[test]
fn a_pad_can_go_and_come_back() {
    let mut player = Player::new(game_at(STREET), Device::Pad);
    let pad = player.play("up").game.pad();
    let back = GamepadConnection::Connected {
        name: "again".into(),
        vendor_id: None,
        product_id: None,
    };
    for connection in [GamepadConnection::Disconnected, back] {
        player
            .game
            .world_mut()
            .write_message(GamepadConnectionEvent::new(pad, connection));
        player.game.press("wait:1000");
    }
    assert_eq!(player.play("up").game.position(), (0, 2, 4, 'N'));
    assert!(player.game.messages().contains(&"Pad disconnected"));
}
