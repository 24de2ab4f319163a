//! Saves, written to memory and to real folders.

mod damage;
mod format;
mod processes;
mod slots;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use middlegate_rules::{Game, Rng};
use middlegate_saves::{About, Save, Store};
use tempfile::TempDir;

const CAMPAIGN: &str = "Test";

/// A save that is told from others, and ordered in time, by its number.
fn save(number: u32) -> Save {
    let mut game = Game::default();
    game.rng = Rng(number);
    game.record("Mind the step.");
    let about = About {
        place: "Tallowmere".into(),
        day: 3,
        year: 312,
        party: "Odile, Teasel".into(),
        mods: vec!["bells".into()],
        saved_at: UNIX_EPOCH + Duration::from_secs(number.into()),
        thumbnail: None,
    };
    let inn = None;
    Save { game, inn, about }
}

/// The number of a slot's save, and whether that is the previous copy.
fn found(store: &Store, slot: &str) -> (u32, bool) {
    let loaded = store.read(slot).unwrap();
    (loaded.save.game.rng.0, loaded.fell_back.is_some())
}

fn slots(store: &Store) -> Vec<String> {
    store.list().into_iter().map(|listed| listed.slot).collect()
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let mut names: Vec<_> =
        (entries.map(|entry| entry.file_name().into_string().unwrap())).collect();
    names.sort();
    names
}

/// A store in a temporary folder.
struct Disk {
    root: TempDir,
    store: Store,
}

impl Disk {
    /// With these saves written to `quick` in turn.
    fn with(numbers: &[u32]) -> Self {
        let root = tempfile::tempdir().unwrap();
        let store = Store::in_folder(root.path(), CAMPAIGN);
        for &number in numbers {
            store.write("quick", &save(number)).unwrap();
        }
        Self { root, store }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.root.path().join(CAMPAIGN).join(name)
    }

    fn names(&self) -> Vec<String> {
        names_in(&self.file(""))
    }

    /// Replaces a line of `quick.save`, counted from the first with a checksum, and mends those.
    fn forge(&self, line: usize, change: impl FnOnce(&str) -> String) {
        let text = fs::read_to_string(self.file("quick.save")).unwrap();
        let (first, rest) = text.split_once('\n').unwrap();
        let mut lines: Vec<_> = rest.lines().map(|line| line[9..].to_owned()).collect();
        lines[line] = change(&lines[line]);
        let (mut forged, mut checksum) = (format!("{first}\n"), crc32fast::Hasher::new());
        for json in lines {
            checksum.update(json.as_bytes());
            forged += &format!("{:08x} {json}\n", checksum.clone().finalize());
        }
        fs::write(self.file("quick.save"), forged).unwrap();
    }
}
