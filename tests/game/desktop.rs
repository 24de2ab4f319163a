//! A program in a real window, on a private Xvfb, with keys from xdotool. Benchmarks use it too.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use middlegate::formats::Rgba;
use tempfile::TempDir;

const WIDTH: usize = 1000;
const HEIGHT: usize = 700;

pub struct Desktop {
    server: Child,
    program: Option<Child>,
    display: String,
    window: String,
    pub folder: TempDir,
}

impl Drop for Desktop {
    fn drop(&mut self) {
        for child in self.program.iter_mut().chain([&mut self.server]) {
            child.kill().ok();
            child.wait().ok();
        }
    }
}

impl Desktop {
    pub fn new() -> Self {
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
            &format!("{WIDTH}x{HEIGHT}x24"),
            "-fbdir",
        ]);
        let server = server
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = server.expect("Xvfb is needed; scripts/test installs it");
        let number = BufReader::new(server.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            server,
            program: None,
            display: format!(":{number}"),
            window: String::new(),
            folder,
        }
    }

    /// Starts a program, and gives its process id.
    pub fn launch(&mut self, command: &mut Command) -> u32 {
        let log = File::create(self.folder.path().join("log")).unwrap();
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("RUST_LOG", "middlegate=debug");
        self.program
            .insert(command.stderr(log).spawn().unwrap())
            .id()
    }

    /// Starts the game, with its settings in the desktop's folder.
    pub fn launch_game(&mut self, args: &[&str]) -> u32 {
        let mut command = Command::new(env!("CARGO_BIN_EXE_middlegate"));
        self.launch(
            command
                .args(args)
                .args(["--seed", "1", "--saves"])
                .arg(self.folder.path()),
        )
    }

    /// Waits for the program's window, and gives it the keyboard.
    pub fn focus(&mut self) {
        self.until("the window", |desktop| !desktop.find_window().is_empty());
        self.window = self.find_window();
        self.xdotool("windowmove WINDOW 0 0 windowfocus --sync WINDOW");
    }

    fn find_window(&self) -> String {
        self.xdotool("search --onlyvisible --name Middlegate|Notepad")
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

    /// One row of the screen. Xvfb keeps the pixels at the end of a file, blue first.
    pub fn row(&self, y: usize) -> Vec<[u8; 4]> {
        let file = File::open(self.folder.path().join("Xvfb_screen0")).unwrap();
        let mut bytes = [0; 4 * WIDTH];
        file.read_exact_at(
            &mut bytes,
            file.metadata().unwrap().len() - (4 * WIDTH * (HEIGHT - y)) as u64,
        )
        .unwrap();
        bytes
            .as_chunks()
            .0
            .iter()
            .map(|&[blue, green, red, _]| [red, green, blue, 255])
            .collect()
    }

    /// Whether the screen has this picture, with every pixel a sharp square.
    pub fn shows(&self, picture: &Rgba, zoom: usize, (left, top): (usize, usize)) -> bool {
        let width = picture.width as usize;
        (0..picture.height as usize * zoom).rev().all(|y| {
            let row = self.row(top + y);
            (0..width * zoom).all(|x| row[left + x] == picture.pixels[y / zoom * width + x / zoom])
        })
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub fn frames_rendered(&self) -> usize {
        self.log().matches("rendered frame").count()
    }

    /// The limit only keeps a failure from hanging.
    pub fn until(&mut self, what: &str, holds: impl Fn(&mut Self) -> bool) {
        let start = Instant::now();
        while !holds(self) {
            assert!(
                start.elapsed() < Duration::from_secs(60),
                "gave up waiting for {what}:\n{}",
                self.log()
            );
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// Presses a key that should end the program, and says whether it ended well.
    pub fn quit_with(&mut self, key: &str) -> bool {
        self.xdotool(&format!("key {key}"));
        self.status().success()
    }

    /// Waits for the program to end.
    pub fn status(&mut self) -> ExitStatus {
        self.until("the end", |desktop| {
            desktop
                .program
                .as_mut()
                .unwrap()
                .try_wait()
                .unwrap()
                .is_some()
        });
        self.program.take().unwrap().wait().unwrap()
    }
}
