//! The real window, on a private Xvfb, with keys from xdotool.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use middlegate::formats::Rgba;
use tempfile::TempDir;

use crate::support::*;

const SCREEN: (usize, usize) = (1000, 700);

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    game: Running,
    _server: Running,
    display: String,
    window: String,
    folder: TempDir,
}

impl Desktop {
    /// Starts a program on a new display, and gives its window the keyboard.
    pub fn open(program: impl FnOnce(&TempDir) -> Command) -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            &format!("{}x{}x24", SCREEN.0, SCREEN.1),
            "-fbdir",
        ]);
        let server = server
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Running(server.expect("Xvfb is needed; scripts/test installs it"));
        let display = format!(
            ":{}",
            BufReader::new(server.0.stdout.take().unwrap())
                .lines()
                .next()
                .unwrap()
                .unwrap()
        );

        let mut game = program(&folder);
        game.env("DISPLAY", &display)
            .env_remove("WAYLAND_DISPLAY")
            .env("RUST_LOG", "middlegate=debug");
        let game = Running(
            game.stderr(File::create(folder.path().join("log")).unwrap())
                .spawn()
                .unwrap(),
        );
        let mut desktop = Self {
            game,
            _server: server,
            display,
            window: String::new(),
            folder,
        };
        eventually("the window", || {
            desktop.window = desktop.xdotool("search --onlyvisible --name Middlegate|Notepad");
            !desktop.window.is_empty()
        });
        desktop.xdotool("windowmove WINDOW 0 0 windowfocus --sync WINDOW");
        desktop
    }

    fn game(args: &[&str]) -> Self {
        Self::open(|folder| {
            let mut command = middlegate();
            command
                .args(args)
                .args(["--seed", "1", "--saves"])
                .arg(folder.path());
            command
        })
    }

    pub fn xdotool(&self, words: &str) -> String {
        let words = words.replace("WINDOW", &self.window);
        let output = Command::new("xdotool")
            .args(words.split(' '))
            .env("DISPLAY", &self.display)
            .output();
        String::from_utf8(
            output
                .expect("xdotool is needed; scripts/test installs it")
                .stdout,
        )
        .unwrap()
        .trim()
        .into()
    }

    /// The screen's pixels. Xvfb keeps them at the end of a file, blue first.
    fn pixels(&self) -> Vec<[u8; 4]> {
        let bytes = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let pixels = bytes[bytes.len() - 4 * SCREEN.0 * SCREEN.1..].as_chunks().0;
        pixels
            .iter()
            .map(|&[blue, green, red, _]| [red, green, blue, 255])
            .collect()
    }

    /// Whether any pixel in a rectangle of the screen has this colour.
    pub fn has(&self, colour: [u8; 4], columns: Range<usize>, rows: Range<usize>) -> bool {
        self.pixels()
            .chunks(SCREEN.0)
            .take(rows.end)
            .skip(rows.start)
            .any(|row| row[columns.clone()].contains(&colour))
    }

    /// Waits until the screen has this picture, with every pixel a sharp square.
    fn expect(&self, picture: &Rgba, zoom: usize, (left, top): (usize, usize)) {
        eventually("the picture", || {
            let pixels = self.pixels();
            (0..200 * zoom).all(|y| {
                (0..320 * zoom).all(|x| {
                    pixels[(top + y) * SCREEN.0 + left + x]
                        == picture.pixels[y / zoom * 320 + x / zoom]
                })
            })
        });
    }

    fn frames_rendered(&self) -> usize {
        fs::read_to_string(self.folder.path().join("log"))
            .unwrap()
            .matches("rendered frame")
            .count()
    }

    /// Waits for the program to end, and says whether it did so happily.
    pub fn ends_well(&mut self) -> bool {
        eventually("the end", || self.game.0.try_wait().unwrap().is_some());
        self.game.0.wait().unwrap().success()
    }
}

#[test]
fn the_window_shows_what_replay_does_at_any_size_and_renders_nothing_while_still() {
    let mut desktop = Desktop::game(&["--at", MEADOW]);
    let mut replay = game_at(MEADOW);
    desktop.expect(&replay.picture(), 3, (0, 0));
    desktop.xdotool("key --delay 0 Up Up Right Left p");
    desktop.expect(&replay.press("up up right left p").picture(), 3, (0, 0));
    desktop.xdotool("windowsize --sync WINDOW 701 533");
    desktop.expect(&replay.picture(), 2, (30, 66));

    let mut rendered = 0;
    eventually("rendering to stop", || {
        std::thread::sleep(Duration::from_millis(700));
        std::mem::replace(&mut rendered, desktop.frames_rendered()) == rendered
    });
    desktop.xdotool("mousemove 100 100 mousemove 200 200 key x sleep 1");
    assert!(rendered > 0 && desktop.frames_rendered() == rendered);

    let plain = desktop.pixels();
    desktop.xdotool("key F3");
    eventually("the overlay", || desktop.pixels() != plain);
    desktop.xdotool("key F3");
    desktop.expect(&replay.picture(), 2, (30, 66));
    desktop.xdotool("key ctrl+q");
    assert!(desktop.ends_well());
}

#[test]
fn an_idle_window_wakes_for_a_changed_file() {
    let folder = TempDir::new().unwrap();
    let wording = folder.path().join("wording.toml");
    write(&wording, "forward = \"Before\"\nreloaded_file = \"\"");
    let desktop = Desktop::game(&["--at", MEADOW, "--mod", folder.path().to_str().unwrap()]);
    let replay = || {
        let mut setup = setup(MEADOW);
        setup.content.mods.push(folder.path().into());
        middlegate::Headless::new(&setup, ()).unwrap().picture()
    };
    desktop.expect(&replay(), 3, (0, 0));
    write(
        folder.path().join(".new"),
        "forward = \"After\"\nreloaded_file = \"\"",
    );
    fs::rename(folder.path().join(".new"), &wording).unwrap();
    desktop.expect(&replay(), 3, (0, 0));
}

#[test]
fn the_title_takes_keys_and_clicks_in_the_window() {
    let desktop = Desktop::game(&[]);
    eventually("the logo", || {
        desktop.pixels().iter().any(|pixel| pixel[0] > 100)
    });
    desktop.xdotool("key space mousemove 450 510 click 1");
    desktop.expect(&title().press("space o").picture(), 3, (0, 0));
}
