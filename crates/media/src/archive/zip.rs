//! The directory and the entries of a zip archive.

use std::io::{self, Read, Seek, SeekFrom};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use middlegate_sources::folder::MAX_ENTRIES;
use zip::ZipArchive;

use super::{Listing, lock, unpack};

/// Room for the most entries, with long names.
const MAX_DIRECTORY_SIZE: usize = MAX_ENTRIES * 512;

/// Gives out only so many bytes. The zip crate holds a whole directory, at many times its size,
/// before the entries can be counted.
struct Rationed<R> {
    reader: R,
    left: Arc<AtomicUsize>,
}

impl<R: Read> Read for Rationed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.left.load(Relaxed);
        if left == 0 {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        let count = self.reader.read(buffer)?;
        self.left.store(left.saturating_sub(count), Relaxed);
        Ok(count)
    }
}

impl<R: Seek> Seek for Rationed<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.reader.seek(to)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.reader.stream_position()
    }
}

pub(super) fn list(
    reader: impl Read + Seek + Send + 'static,
    listing: &mut Listing,
) -> io::Result<()> {
    let ration = Arc::new(AtomicUsize::new(MAX_DIRECTORY_SIZE));
    let left = ration.clone();
    let zip = ZipArchive::new(Rationed { reader, left }).map_err(|error| {
        let cause = match ration.load(Relaxed) {
            0 => format!("it has no directory within the limit of {MAX_ENTRIES} entries"),
            _ => error.to_string(),
        };
        io::Error::other(format!("this is not a readable zip archive: {cause}"))
    })?;
    ration.store(usize::MAX, Relaxed);
    let (count, shared) = (zip.len(), Arc::new(Mutex::new(zip)));
    for index in 0..count {
        let mut zip = lock(&shared);
        let entry = zip.by_index_raw(index)?;
        let (size, is_link, shared) = (entry.size(), entry.is_symlink(), shared.clone());
        listing.add(entry.name(), size, move || {
            if is_link {
                return Err(io::Error::other("links in an archive are not followed"));
            }
            let mut zip = lock(&shared);
            let entry = zip.by_index(index).map_err(|error| {
                io::Error::other(format!(
                    "{error}; zip it with plain deflate and no password"
                ))
            })?;
            unpack(entry, size)
        })?;
    }
    Ok(())
}
