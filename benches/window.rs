//! The real window, under Xvfb.

#[path = "../tests/game/desktop.rs"]
mod desktop;
mod support;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    // `cargo test` runs benchmarks too, without this flag.
    if std::env::args().any(|argument| argument == "--bench") {
        linux::measure();
    } else if std::env::args().any(|argument| argument == linux::EMPTY) {
        linux::empty_window();
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::process::Command;
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use middlegate::formats::Rgba;
    use middlegate::prelude::*;

    use crate::desktop::Desktop;
    use crate::support;

    /// Makes this program a window with nothing in it, to compare with.
    pub const EMPTY: &str = "--empty-window";
    const RUNS: usize = 11;
    const IDLE: Duration = Duration::from_secs(10);
    /// A row of the window that crosses the floor.
    const FLOOR_ROW: usize = 390;

    /// For either campaign: a place where nothing moves, and one with torches.
    fn places() -> [&'static str; 2] {
        if support::data().is_some() {
            ["11,7,2,N", "0,7,5,S"]
        } else {
            ["1,7,3,N", "0,7,2,N"]
        }
    }

    fn report(what: &str, run: impl FnMut(usize) -> Duration) {
        let mut times: Vec<_> = (0..RUNS).map(run).collect();
        times.sort();
        println!(
            "{what}: median {:.0?}, slowest {:.0?} of {RUNS}",
            times[RUNS / 2],
            times[RUNS - 1]
        );
    }

    /// The time from an action until the floor looks different.
    fn time_change(desktop: &mut Desktop, act: impl FnOnce(&mut Desktop)) -> Duration {
        let (before, start) = (desktop.row(FLOOR_ROW), Instant::now());
        act(desktop);
        desktop.until("a new picture", |desktop| desktop.row(FLOOR_ROW) != before);
        start.elapsed()
    }

    /// The time that all the threads of a process have spent running.
    fn cpu_time(process: u32) -> Duration {
        let threads = fs::read_dir(format!("/proc/{process}/task"))
            .unwrap()
            .flatten();
        let times = threads.filter_map(|thread| {
            fs::read_to_string(thread.path().join("schedstat"))
                .ok()?
                .split(' ')
                .next()?
                .parse()
                .ok()
        });
        times.map(Duration::from_nanos).sum()
    }

    fn report_idle(what: &str, desktop: &Desktop, process: u32) {
        sleep(Duration::from_secs(2));
        let (cpu, frames) = (cpu_time(process), desktop.frames_rendered());
        sleep(IDLE);
        let share = 100.0 * (cpu_time(process) - cpu).div_duration_f64(IDLE);
        let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
        let resident = status
            .lines()
            .find_map(|line| line.strip_prefix("VmRSS:"))
            .unwrap()
            .trim();
        println!(
            "{what}: {share:.2}% of a core, {} frames in {IDLE:?}, {resident} resident",
            desktop.frames_rendered() - frames
        );
    }

    /// Bevy's defaults, and a camera.
    pub fn empty_window() {
        let window = Window {
            title: "Middlegate".into(),
            resolution: (960, 600).into(),
            ..default()
        };
        App::new()
            .add_plugins(DefaultPlugins.set(WindowPlugin {
                primary_window: Some(window),
                ..default()
            }))
            .add_systems(Startup, |mut commands: Commands| {
                _ = commands.spawn(Camera2d)
            })
            .run();
    }

    fn measure_empty_window() {
        let launch = |desktop: &mut Desktop| {
            desktop.launch(Command::new(std::env::current_exe().unwrap()).arg(EMPTY))
        };
        report("an empty Bevy window: start to first picture", |_| {
            time_change(&mut Desktop::new(), |desktop| _ = launch(desktop))
        });
        let mut desktop = Desktop::new();
        let process = launch(&mut desktop);
        desktop.focus();
        report_idle("an empty Bevy window", &desktop, process);
    }

    pub fn measure() {
        measure_empty_window();
        let ([still, torches], content) = (places(), support::content());
        let content: Vec<_> = content.iter().map(String::as_str).collect();
        let at = |place| [&content[..], &["--at", place]].concat();
        let first_picture = Headless::new(&support::setup(still), ()).unwrap().picture();

        report("start to first picture", |_| {
            let mut desktop = Desktop::new();
            let time = time_change(&mut desktop, |desktop| _ = desktop.launch_game(&at(still)));
            desktop.until("the view", |desktop| {
                desktop.shows(&first_picture, 3, (0, 0))
            });
            time
        });
        let (hoard, _) = support::hoard();
        report("the same with 100 mods and 1,000 saves", |_| {
            let mut game = Command::new(env!("CARGO_BIN_EXE_middlegate"));
            game.args(at(still)).arg("--saves").arg(hoard.path());
            time_change(&mut Desktop::new(), |desktop| _ = desktop.launch(&mut game))
        });
        for (what, place) in [("still screen", still), ("torches", torches)] {
            let mut desktop = Desktop::new();
            let process = desktop.launch_game(&at(place));
            desktop.focus();
            report_idle(what, &desktop, process);
        }

        let mut desktop = Desktop::new();
        let folder = tempfile::TempDir::new().unwrap();
        let save = |run: usize| {
            let shade = if run.is_multiple_of(2) { 0 } else { 255 };
            let floor = Rgba {
                width: 208,
                height: 60,
                pixels: vec![[shade, shade, shade, 255]; 208 * 60],
            };
            fs::write(folder.path().join("outf.png"), floor.write_png().unwrap()).unwrap();
        };
        fs::write(folder.path().join("wording.toml"), "on = \"On\"").unwrap();
        desktop
            .launch_game(&[&at(still)[..], &["--mod", folder.path().to_str().unwrap()]].concat());
        desktop.focus();
        desktop.until("the view", |desktop| {
            desktop.shows(&first_picture, 3, (0, 0))
        });
        report("key to picture, xdotool's start included", |_| {
            sleep(Duration::from_millis(200));
            let (before, start) = (desktop.row(445), Instant::now());
            desktop.xdotool("key --delay 0 Left");
            desktop.until("the new facing", |desktop| desktop.row(445) != before);
            start.elapsed()
        });
        report("file saved to picture", |run| {
            sleep(Duration::from_millis(200));
            time_change(&mut desktop, |_| save(run))
        });
        assert!(desktop.quit_with("ctrl+q"));
    }
}
