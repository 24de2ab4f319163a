//! Other processes that save: killed, short of space, or at the same time.

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use middlegate_rules::Rng;
use middlegate_saves::Store;

use crate::{CAMPAIGN, Disk, found, save};

const ROOT: &str = "SAVER_ROOT";
const FIRST: &str = "SAVER_FIRST";
/// More than any saver gets through, and few enough that one left behind ends.
const SAVES: u32 = 1000;
/// Locks are not fair, so a saver that never rests can keep another out until that one gives up.
const BREATHER: Duration = Duration::from_millis(5);

/// Saves rising numbers, and says which it has finished.
#[test]
#[ignore = "the other tests run it as a child process"]
fn saver() {
    let (Some(root), Ok(first)) = (env::var_os(ROOT), env::var(FIRST)) else {
        return;
    };
    let (store, first) = (
        Store::in_folder(root.as_ref(), CAMPAIGN),
        first.parse().unwrap(),
    );
    for number in first..first + SAVES {
        match store.write("quick", &save(number)) {
            Ok(()) => println!("\nsaver: {number}"),
            Err(error) => return println!("\nsaver: {error}"),
        }
        thread::sleep(BREATHER);
    }
}

struct Saver {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Saver {
    fn start(disk: &Disk, first: u32) -> Self {
        Self::start_by(Command::new(env::current_exe().unwrap()), disk, first)
    }

    fn start_by(mut command: Command, disk: &Disk, first: u32) -> Self {
        command.args(["processes::saver", "--exact", "--ignored", "--nocapture"]);
        command
            .env(ROOT, disk.root.path())
            .env(FIRST, first.to_string());
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { child, lines }
    }

    fn report(&mut self) -> Option<String> {
        (self.lines).find_map(|line| Some(line.unwrap().strip_prefix("saver: ")?.to_owned()))
    }

    fn finished(&mut self) -> Option<u32> {
        (self.report()).map(|said| said.parse().expect(&said))
    }

    fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.kill();
    }
}

#[test]
fn a_kill_at_any_moment_keeps_the_last_finished_save() {
    let (disk, mut rng) = (Disk::with(&[]), Rng(1));
    for round in 0..200 {
        let start = Instant::now();
        let mut saver = Saver::start(&disk, round * SAVES);
        let mut last = saver.finished().unwrap();
        // Starting and saving once took longer than the next save will, on any machine.
        thread::sleep(start.elapsed() * u32::from(rng.below(1000)) / 1000);
        saver.kill();
        while let Some(number) = saver.finished() {
            last = number;
        }
        let (number, _) = found(&disk.store, "quick");
        assert!([last, last + 1].contains(&number), "{number} after {last}");
        assert!(disk.names().len() <= 4, "{:?}", disk.names());
    }
    disk.store.write("quick", &save(0)).unwrap();
    assert_eq!(disk.names(), [".lock", "quick.previous", "quick.save"]);
}

#[test]
fn two_copies_that_save_at_once_leave_whole_saves() {
    let disk = Disk::with(&[]);
    let mut savers = [0, SAVES].map(|first| Saver::start(&disk, first));
    for _ in 0..10 {
        for saver in &mut savers {
            saver.finished().unwrap();
            let loaded = disk.store.read("quick").unwrap();
            assert!(loaded.fell_back.is_none());
            assert_eq!(loaded.save, save(loaded.save.game.rng.0));
        }
    }
}

#[test]
#[cfg(unix)]
fn running_out_of_room_is_reported_and_harms_nothing() {
    let disk = Disk::with(&[1, 2]);
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$0" "$@""#]);
    limited.arg(env::current_exe().unwrap());
    let said = Saver::start_by(limited, &disk, 3).report().unwrap();
    assert!(said.contains("quick.save: File too large"), "{said}");
    assert_eq!(disk.names(), [".lock", "quick.previous", "quick.save"]);
    assert_eq!(found(&disk.store, "quick"), (2, false));
    std::fs::remove_file(disk.file("quick.save")).unwrap();
    assert_eq!(found(&disk.store, "quick"), (1, true));
}
