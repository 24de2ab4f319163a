//! A disk that fails at each step of a write in turn.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use middlegate_rules::{Game, Rng};

use super::*;
use crate::shelf::Hold;

/// Takes so many changes, and fails from then on. A file that it fails to create is left half done.
#[derive(Debug)]
struct Failing {
    files: Memory,
    changes_left: usize,
    failure: ErrorKind,
}

impl Failing {
    fn allow(&mut self) -> io::Result<()> {
        self.changes_left = self.changes_left.checked_sub(1).ok_or(self.failure)?;
        Ok(())
    }
}

impl Shelf for Failing {
    fn path(&self, name: &str) -> PathBuf {
        self.files.path(name)
    }
    fn hold_to_write(&self) -> Result<Hold, Cause> {
        self.files.hold_to_write()
    }
    fn hold_to_read(&self) -> Hold {
        self.files.hold_to_read()
    }
    fn names(&self) -> io::Result<Vec<String>> {
        self.files.names()
    }
    fn modified(&self, name: &str) -> Option<SystemTime> {
        self.files.modified(name)
    }
    fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>, Cause> {
        self.files.read(name, limit)
    }
    fn create(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files.create(name, &bytes[..bytes.len() / 2])?;
        self.allow()?;
        self.files.create(name, bytes)
    }
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.allow()?;
        self.files.rename(from, to)
    }
    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.allow()?;
        self.files.remove(name)
    }
    fn sync(&self) -> io::Result<()> {
        self.files.sync()
    }
}

fn save(number: u32) -> Save {
    let mut game = Game::default();
    game.rng = Rng(number);
    let about = About {
        place: String::new(),
        day: 1,
        year: 1,
        party: String::new(),
        mods: Vec::new(),
        saved_at: UNIX_EPOCH,
        thumbnail: None,
    };
    let inn = None;
    Save { game, inn, about }
}

#[test]
fn a_failure_at_any_step_is_reported_and_leaves_the_last_good_save() {
    let [first, second] = [1, 2].map(|number| format::encode(&save(number)).unwrap());
    let cases = [(&second[..], 2), (&second[..200], 1)];
    for failure in [ErrorKind::StorageFull, ErrorKind::ReadOnlyFilesystem] {
        for (current, last_good) in cases {
            for changes_left in 0.. {
                let mut files = Memory::default();
                files.create("quick.previous", &first).unwrap();
                files.create("quick.save", current).unwrap();
                let store = Store::on(Failing {
                    files,
                    changes_left,
                    failure,
                });
                let result = store.write("quick", &save(3));
                let found = store.read("quick").unwrap().save;
                let Err(error) = result else {
                    assert!(changes_left > 2 && found == save(3));
                    break;
                };
                assert_eq!(error.to_string(), format!("quick.save: {failure}"));
                assert_eq!(found, save(last_good));
                assert_eq!(store.list().len(), 1);
            }
        }
    }
}
