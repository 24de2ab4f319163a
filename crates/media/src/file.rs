//! A file that has been found, and not read yet.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use middlegate_formats::{FormatError, MAX_FILE_SIZE};
use middlegate_sources::folder::name_of;
use middlegate_sources::text::check_text_size;

/// Where a file lies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medium {
    Folder,
    /// A link in a folder, or something else there that is no plain file.
    Link,
    Archive,
    Disk,
}

/// A file in a folder, in an archive or on a disk.
pub struct File {
    /// Its whole path, in which a disk or an archive reads as a folder.
    pub path: PathBuf,
    /// The size that its directory states.
    pub(crate) size: u64,
    pub(crate) medium: Medium,
    pub(crate) read: Arc<dyn Fn() -> io::Result<Vec<u8>> + Send + Sync>,
}

impl File {
    /// Its own name, in lower case.
    pub(crate) fn name(&self) -> String {
        last_name(&self.path)
    }

    pub(crate) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub(crate) fn check_size(&self) -> io::Result<()> {
        if self.size > MAX_FILE_SIZE as u64 {
            return Err(io::Error::other(FormatError::TooLarge));
        }
        check_text_size(&self.name(), self.size as usize).map_err(io::Error::other)
    }

    pub(crate) fn read(&self) -> io::Result<Vec<u8>> {
        self.check_size()?;
        (self.read)()
    }
}

/// The last part of a path, in lower case.
pub(crate) fn last_name(path: &Path) -> String {
    name_of(path.file_name().unwrap_or_default().as_ref())
}

/// What follows the last dot of a name.
pub(crate) fn ending(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, ending)| ending)
}
