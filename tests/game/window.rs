//! The real window.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::Command;
use std::time::Duration;

use middlegate::Headless;
use tempfile::TempDir;

use crate::desktop::Desktop;
use crate::support::*;

fn open(args: &[&str]) -> Desktop {
    let mut desktop = Desktop::new();
    desktop.launch_game(&[args, &["--data", &WORLD]].concat());
    desktop.focus();
    desktop
}

/// Waits for the picture that a replay has, in a window of the first size.
fn expect(desktop: &mut Desktop, replay: &Headless) {
    let picture = replay.picture();
    desktop.until("the replay's picture", |desktop| {
        desktop.shows(&picture, 3, (0, 0))
    });
}

#[test]
fn the_window_shows_what_replay_does_at_any_size_and_renders_nothing_while_still() {
    let (mut desktop, mut replay) = (open(&["--at", MEADOW]), game_at(MEADOW));
    expect(&mut desktop, &replay);
    desktop.xdotool("key --delay 0 Up Up Right Left p");
    expect(&mut desktop, replay.press("up up right left p"));

    let picture = replay.picture();
    let is_centred = |desktop: &mut Desktop| desktop.shows(&picture, 2, (30, 66));
    desktop.xdotool("windowsize --sync WINDOW 701 533");
    desktop.until("the smaller picture", is_centred);
    assert!(desktop.row(10).iter().all(|&pixel| pixel == [0, 0, 0, 255]));

    desktop.until("rendering to stop", |desktop| {
        let before = desktop.frames_rendered();
        std::thread::sleep(Duration::from_secs(1));
        desktop.frames_rendered() == before
    });
    let rendered = desktop.frames_rendered();
    desktop.xdotool("key x sleep 1");
    assert!(rendered > 0 && desktop.frames_rendered() == rendered);

    desktop.xdotool("key F3");
    desktop.until("the overlay", |desktop| !is_centred(desktop));
    desktop.xdotool("key F3");
    desktop.until("the overlay to go", is_centred);
    assert!(desktop.quit_with("ctrl+q"));
}

#[test]
fn an_idle_window_wakes_for_a_changed_file() {
    let folder = TempDir::new().unwrap();
    let mut setup = setup(MEADOW);
    setup.content.mods.push(folder.path().into());
    // An empty notice of the reload leaves the picture as a fresh replay has it.
    let save = |word: &str| {
        write(
            folder.path().join(".draft"),
            format!("panel_move = \"{word}\"\nreloaded_file = \"\""),
        );
        fs::rename(
            folder.path().join(".draft"),
            folder.path().join("wording.toml"),
        )
        .unwrap();
        Headless::new(&setup, ()).unwrap()
    };
    let before = save("Before");
    let mut desktop = open(&["--at", MEADOW, "--mod", folder.path().to_str().unwrap()]);
    expect(&mut desktop, &before);
    expect(&mut desktop, &save("After"));
}

#[test]
fn the_title_takes_keys_and_clicks_in_the_window() {
    let mut desktop = open(&[]);
    desktop.until("the logo", |desktop| {
        desktop.row(340).iter().any(|pixel| pixel[0] > 100)
    });
    desktop.xdotool("key space");
    desktop.until("the menu", |desktop| {
        desktop.row(10)[480] == [238, 0, 0, 255]
    });
    desktop.xdotool("mousemove 600 400 click 1");
    expect(&mut desktop, title().press("space click:200,133"));
}

#[test]
fn a_signal_wakes_an_idle_game_which_saves_and_ends() {
    for (signal, status) in [("INT", 130), ("TERM", 143)] {
        let mut desktop = Desktop::new();
        let process = desktop.launch_game(&["--at", MEADOW, "--data", &WORLD]);
        desktop.focus();
        let mut replay = game_at(MEADOW);
        expect(&mut desktop, &replay);
        desktop.xdotool("key Up");
        expect(&mut desktop, replay.press("up"));
        succeed(Command::new("sh").args(["-c", &format!("kill -{signal} {process}")]));
        assert_eq!(desktop.status().code(), Some(status));

        let mut again = game_saving_in(STREET, desktop.folder.path());
        assert_eq!(again.press("f8 enter").position(), replay.position());
    }
}
