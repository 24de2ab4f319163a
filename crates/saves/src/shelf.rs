//! Where a store keeps its files: a folder, or memory.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use middlegate_formats::MAX_FILE_SIZE;

use crate::Cause;

/// The empty file that running copies of the game lock in turn.
const LOCK: &str = ".lock";
/// How long to wait for another copy, which may have been suspended while it saved.
const PATIENCE: Duration = Duration::from_secs(3);
const RETRY: Duration = Duration::from_millis(1);

/// A hold on a shelf. It ends when it is dropped, or when the process dies.
pub(crate) type Hold = Option<File>;

/// A flat set of named files.
pub(crate) trait Shelf: Debug + Send {
    /// How errors name a file.
    fn path(&self, name: &str) -> PathBuf;
    /// Makes the shelf if need be, and keeps other copies of the game away.
    fn hold_to_write(&self) -> Result<Hold, Cause>;
    /// Keeps writers away if it can. Reading without that is safe, but may find a file missing.
    fn hold_to_read(&self) -> Hold;
    fn names(&self) -> io::Result<Vec<String>>;
    fn modified(&self, name: &str) -> Option<SystemTime>;
    /// A file's first bytes, or all that it has.
    fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>, Cause>;
    /// Makes a file that does not exist, and waits until the disk has it.
    fn create(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Renames a file in one step, in place of any other of that name.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;
    /// Removes a file if it exists.
    fn remove(&mut self, name: &str) -> io::Result<()>;
    /// Waits until the disk has the names as they now are.
    fn sync(&self) -> io::Result<()>;
}

/// A folder, which need not exist until it is written to.
#[derive(Debug)]
pub(crate) struct Folder(pub PathBuf);

fn is_absent(error: &io::Error) -> bool {
    error.kind() == ErrorKind::NotFound
}

/// Some network and virtual disks cannot lock a file or sync a folder, and must still take saves.
fn is_unsupported(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::Unsupported | ErrorKind::InvalidInput
    )
}

fn lock(file: File, attempt: fn(&File) -> Result<(), TryLockError>) -> Result<Hold, Cause> {
    let start = Instant::now();
    loop {
        match attempt(&file) {
            Ok(()) => return Ok(Some(file)),
            Err(TryLockError::Error(error)) if is_unsupported(&error) => return Ok(None),
            Err(TryLockError::Error(error)) => return Err(error.into()),
            Err(TryLockError::WouldBlock) if start.elapsed() > PATIENCE => return Err(Cause::Busy),
            Err(TryLockError::WouldBlock) => thread::sleep(RETRY),
        }
    }
}

/// Only Unix can sync a folder, or needs to.
fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix)
        && let Err(error) = File::open(folder)?.sync_all()
        && !is_unsupported(&error)
    {
        return Err(error);
    }
    Ok(())
}

/// Opens a file to read, unless it is something that could block, such as a pipe.
fn open_plain(path: &Path) -> Result<(File, u64), Cause> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok((File::open(path)?, found.len())),
        Ok(_) => Err(Cause::Damaged("it is not an ordinary file".into())),
        Err(error) if is_absent(&error) => Err(Cause::Missing),
        Err(error) => Err(error.into()),
    }
}

impl Shelf for Folder {
    fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    fn hold_to_write(&self) -> Result<Hold, Cause> {
        if !self.0.is_dir() {
            fs::create_dir_all(&self.0)?;
            sync_folder(&self.path(".."))?;
        }
        let mut options = File::options();
        let options = options.read(true).write(true).create(true).truncate(false);
        lock(options.open(self.path(LOCK))?, File::try_lock)
    }

    fn hold_to_read(&self) -> Hold {
        let (file, _) = open_plain(&self.path(LOCK)).ok()?;
        lock(file, File::try_lock_shared).ok()?
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(&self.0) {
            Err(error) if is_absent(&error) => return Ok(Vec::new()),
            entries => entries?,
        };
        let name = |entry: io::Result<fs::DirEntry>| Ok(entry?.file_name().into_string().ok());
        entries.map(name).filter_map(Result::transpose).collect()
    }

    fn modified(&self, name: &str) -> Option<SystemTime> {
        fs::metadata(self.path(name)).ok()?.modified().ok()
    }

    fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>, Cause> {
        let (file, size) = open_plain(&self.path(name))?;
        let wanted = size.min(limit as u64);
        if wanted > MAX_FILE_SIZE as u64 {
            return Err(Cause::TooLarge);
        }
        let mut bytes = Vec::with_capacity(wanted as usize);
        file.take(wanted).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn create(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::create_new(self.path(name))?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path(from), self.path(to))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.path(name)) {
            Err(error) if is_absent(&error) => Ok(()),
            result => result,
        }
    }

    fn sync(&self) -> io::Result<()> {
        sync_folder(&self.0)
    }
}

/// Files that last as long as the process.
#[derive(Debug, Default)]
pub(crate) struct Memory(BTreeMap<String, Vec<u8>>);

impl Shelf for Memory {
    fn path(&self, name: &str) -> PathBuf {
        name.into()
    }

    fn hold_to_write(&self) -> Result<Hold, Cause> {
        Ok(None)
    }

    fn hold_to_read(&self) -> Hold {
        None
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.0.keys().cloned().collect())
    }

    fn modified(&self, _: &str) -> Option<SystemTime> {
        None
    }

    fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>, Cause> {
        let bytes = self.0.get(name).ok_or(Cause::Missing)?;
        Ok(bytes[..limit.min(bytes.len())].to_vec())
    }

    fn create(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.0.remove(from).ok_or(ErrorKind::NotFound)?;
        self.0.insert(to.to_owned(), bytes);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(name);
        Ok(())
    }

    fn sync(&self) -> io::Result<()> {
        Ok(())
    }
}
