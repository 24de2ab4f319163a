//! Files that are held in memory.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use middlegate_sources::Fault;
use middlegate_sources::folder::name_of;

use crate::File;

type Fetch = Box<dyn FnOnce() -> Result<Vec<u8>, String> + Send>;

/// One file. It is unpacked or converted when it is first read, so that content which is too large
/// can be refused before that.
pub(crate) struct Held {
    /// What messages call it.
    pub origin: String,
    /// The size of what it comes from.
    pub size: u64,
    bytes: LazyLock<Result<Vec<u8>, String>, Fetch>,
}

impl Held {
    pub fn new(
        origin: String,
        size: u64,
        fetch: impl FnOnce() -> io::Result<Vec<u8>> + Send + 'static,
    ) -> Self {
        let fetch: Fetch = Box::new(|| fetch().map_err(|cause| cause.to_string()));
        let bytes = LazyLock::new(fetch);
        Self {
            origin,
            size,
            bytes,
        }
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        Result::clone(&self.bytes).map_err(io::Error::other)
    }
}

/// The files of a game or a mod, taken from their archives or disks.
pub struct Contents {
    pub(crate) root: PathBuf,
    pub(crate) files: BTreeMap<PathBuf, Held>,
}

impl Contents {
    /// Holds each file, to be known by the path that comes with it. `root` is where they lay.
    /// Those whose names are not wanted are left empty.
    pub fn unpack(
        root: &Path,
        files: &[(&Path, &File)],
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Result<Self, Fault> {
        let mut held = BTreeMap::new();
        for &(path, file) in files {
            let (origin, read) = (file.path.display().to_string(), file.read.clone());
            let content = if is_wanted(&name_of(path)) {
                (file.check_size()).map_err(|cause| Fault::of(&file.path, cause))?;
                Held::new(origin, file.size, move || read())
            } else {
                Held::new(origin, 0, || Ok(Vec::new()))
            };
            if held.insert(path.into(), content).is_some() {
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

    /// The size of a file as it was found, before any conversion.
    pub fn size(&self, path: &Path) -> u64 {
        self.files.get(path).map_or(0, |file| file.size)
    }

    /// The bytes of a file.
    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.files.get(path).ok_or(io::ErrorKind::NotFound)?.read()
    }

    /// What messages call a file: where it came from, or where it should have been.
    pub fn describe(&self, path: &Path) -> String {
        match self.files.get(path) {
            Some(file) => file.origin.clone(),
            None => self.root.join(path).display().to_string(),
        }
    }
}
