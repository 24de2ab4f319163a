//! The directory and the entries of a zip archive.

use std::cell::RefCell;
use std::io::{self, Read, Seek};
use std::rc::Rc;

use zip::ZipArchive;

use super::{Listing, unpack};

pub(super) fn list(reader: impl Read + Seek + 'static, listing: &mut Listing) -> io::Result<()> {
    let zip = ZipArchive::new(reader).map_err(|error| {
        io::Error::other(format!("this is not a readable zip archive: {error}"))
    })?;
    let (count, shared) = (zip.len(), Rc::new(RefCell::new(zip)));
    for index in 0..count {
        let mut zip = shared.borrow_mut();
        let entry = zip.by_index_raw(index)?;
        let (size, is_link, shared) = (entry.size(), entry.is_symlink(), shared.clone());
        listing.add(entry.name(), size, move || {
            if is_link {
                return Err(io::Error::other("links in an archive are not followed"));
            }
            let mut zip = shared.borrow_mut();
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
