//! Files that are held in memory.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use middlegate_sources::Fault;
use middlegate_sources::folder::name_of;

use crate::File;
use crate::archive::MAX_SIZE;

/// One file. A conversion waits until it is read, which the engine does on several threads.
pub(crate) struct Held {
    /// What messages call it.
    pub origin: String,
    pub read: Box<dyn Fn() -> io::Result<Vec<u8>> + Send + Sync>,
}

/// The files of a game or a mod, taken from their archives or disks.
pub struct Contents {
    pub(crate) root: PathBuf,
    pub(crate) files: BTreeMap<PathBuf, Held>,
}

impl Contents {
    /// Reads each file, to be known by the path that comes with it. `root` is where they lay.
    /// Those whose names are not wanted are left empty. None is unpacked if any is too large.
    pub fn unpack(
        root: &Path,
        files: &[(&Path, &File)],
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Result<Self, Fault> {
        let mut total = 0;
        for (_, file) in files.iter().filter(|(path, _)| is_wanted(&name_of(path))) {
            (file.check_size()).map_err(|cause| Fault::of(&file.path, cause))?;
            total += file.size;
        }
        if total > MAX_SIZE {
            let cause = format!("it holds more than the limit of {} MiB", MAX_SIZE >> 20);
            return Err(Fault::of(root, cause));
        }
        let mut held = BTreeMap::new();
        for &(path, file) in files {
            let bytes = match is_wanted(&name_of(path)) {
                true => file.read().map_err(|cause| cause.to_string()),
                false => Ok(Vec::new()),
            };
            let origin = file.path.display().to_string();
            let read = Box::new(move || bytes.clone().map_err(io::Error::other));
            if held.insert(path.into(), Held { origin, read }).is_some() {
                return Err(Fault::of(&file.path, "the archive holds it twice"));
            }
        }
        Ok(Self {
            root: root.into(),
            files: held,
        })
    }

    /// The path of each file.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(PathBuf::as_path)
    }

    /// The bytes of a file.
    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        (self.files.get(path).ok_or(io::ErrorKind::NotFound)?.read)()
    }

    /// What messages call a file: where it came from, or where it should have been.
    pub fn describe(&self, path: &Path) -> String {
        match self.files.get(path) {
            Some(file) => file.origin.clone(),
            None => self.root.join(path).display().to_string(),
        }
    }
}
