//! Zip and LHA archives. They are listed first, so that their limits hold before any unpacking.

mod lha;
mod zip;

use std::fs;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use middlegate_sources::folder::{MAX_ENTRIES, check_wrapping, name_of};
use middlegate_sources::{Fault, is_ignored, without_txt};

use crate::file::{File, Medium, ending, last_name};

/// The most bytes in an archive, packed or unpacked.
pub(crate) const MAX_SIZE: u64 = 256 << 20;

#[derive(Clone, Copy)]
pub(crate) enum Format {
    Zip,
    Lha,
}

impl Format {
    pub fn by_name(name: &str) -> Option<Self> {
        match ending(name) {
            "zip" => Some(Self::Zip),
            "lha" | "lzh" => Some(Self::Lha),
            _ => None,
        }
    }

    pub fn by_content(head: &[u8]) -> Option<Self> {
        match head {
            [b'P', b'K', 3, 4, ..] => Some(Self::Zip),
            [_, _, b'-', b'l', _, _, b'-', ..] => Some(Self::Lha),
            _ => None,
        }
    }

    /// The files that are not ignored, if the archive keeps to its limits.
    pub fn list(
        self,
        path: &Path,
        mut reader: impl Read + Seek + Send + 'static,
    ) -> io::Result<Vec<File>> {
        check_size(reader.seek(SeekFrom::End(0))?)?;
        reader.rewind()?;
        let mut listing = Listing {
            path,
            files: Vec::new(),
            entries: 0,
            size: 0,
        };
        match self {
            Self::Zip => zip::list(reader, &mut listing)?,
            Self::Lha => lha::list(reader, &mut listing)?,
        }
        Ok(listing.files)
    }

    /// Lists a plain file, without reading all of it.
    pub fn open(self, path: &Path) -> io::Result<Vec<File>> {
        self.list(path, BufReader::new(fs::File::open(path)?))
    }
}

/// The files of the mod in the zip or LHA archive at `path`; `None` if its name is not that of an archive.
pub fn open_archive(path: &Path) -> Option<Result<Vec<File>, Fault>> {
    let files = Format::by_name(&last_name(path))?.open(path);
    let files = files.and_then(|files| {
        check_wrapping((files.iter()).filter_map(|file| file.path.strip_prefix(path).ok()))?;
        Ok(files)
    });
    Some(files.map_err(|cause| Fault::of(path, cause)))
}

fn check_size(size: u64) -> io::Result<()> {
    if size > MAX_SIZE {
        let limit = MAX_SIZE >> 20;
        return Err(io::Error::other(format!(
            "the archive holds more than the limit of {limit} MiB"
        )));
    }
    Ok(())
}

/// The entries of an archive so far.
struct Listing<'a> {
    path: &'a Path,
    files: Vec<File>,
    entries: usize,
    size: u64,
}

impl Listing<'_> {
    /// Adds an entry. The name of a folder ends in a slash.
    fn add(
        &mut self,
        name: &str,
        size: u64,
        read: impl Fn() -> io::Result<Vec<u8>> + Send + Sync + 'static,
    ) -> io::Result<()> {
        self.entries += 1;
        if self.entries > MAX_ENTRIES {
            return Err(io::Error::other(format!(
                "the archive holds more than the limit of {MAX_ENTRIES} entries"
            )));
        }
        self.size = self.size.saturating_add(size);
        check_size(self.size)?;
        let name = name.replace('\\', "/");
        let parts = name.split('/').filter(|part| !["", "."].contains(part));
        let leads_out = |part: &str| part == ".." || part.ends_with(':');
        if name.starts_with('/') || parts.clone().any(leads_out) {
            return Err(io::Error::other(format!(
                "the entry {name:?} leads out of the archive"
            )));
        }
        let inner: PathBuf = parts.clone().collect();
        let is_skipped = parts.clone().any(is_ignored) && without_txt(&name_of(&inner)).is_none();
        if !name.ends_with('/') && !is_skipped {
            self.files.push(File {
                path: self.path.join(inner),
                size,
                medium: Medium::Archive,
                read: Arc::new(read),
            });
        }
        Ok(())
    }
}

/// The entries of an archive take turns at its reader. Each seeks first, so it is never left unfit.
fn lock<T>(reader: &Mutex<T>) -> MutexGuard<'_, T> {
    reader.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Every limit was checked against the stated sizes, so none of them may be exceeded.
fn unpack(entry: impl Read, size: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    entry.take(size + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > size {
        return Err(io::Error::other("it unpacks to more than the archive says"));
    }
    Ok(bytes)
}
