//! Zip archives, unpacked into memory.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use middlegate_formats::{FormatError, MAX_FILE_SIZE};
use middlegate_sources::folder::{MAX_ENTRIES, name_of};
use middlegate_sources::{is_ignored, without_txt};
use zip::ZipArchive;

use super::root;
use crate::Role;

/// The most bytes in an archive, packed or unpacked.
const MAX_SIZE: u64 = 256 << 20;

/// The bits of a Unix mode that give the type of file, and their value for a link.
const FILE_TYPE: u32 = 0o170_000;
const LINK: u32 = 0o120_000;

type Zip = ZipArchive<BufReader<File>>;

/// The files of an archive.
pub(super) struct Archive {
    /// The folder in it that holds the content.
    pub root: PathBuf,
    /// Each file by its path below that. Those that are not content are left empty.
    pub files: BTreeMap<PathBuf, Vec<u8>>,
}

/// What the archive's directory says of one file.
struct Listed {
    index: usize,
    path: PathBuf,
    size: u64,
    is_link: bool,
}

impl Archive {
    pub fn open(role: Role, path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        check_size(file.metadata()?.len())?;
        let mut zip = ZipArchive::new(BufReader::new(file)).map_err(|error| {
            io::Error::other(format!("this is not a readable zip archive: {error}"))
        })?;
        let listed = list(&mut zip)?;
        let root = root::find(role, listed.iter().map(|entry| &*entry.path))?;

        let (mut files, mut wanted) = (BTreeMap::new(), Vec::new());
        for entry in &listed {
            let Ok(inner) = entry.path.strip_prefix(&root) else {
                continue;
            };
            if files.insert(inner.to_owned(), Vec::new()).is_some() {
                return Err(entry.refuse("the archive holds it twice"));
            } else if role.kind_of(&name_of(inner)).is_none() {
                continue;
            } else if entry.is_link {
                return Err(entry.refuse("links in an archive are not followed"));
            } else if entry.size > MAX_FILE_SIZE as u64 {
                return Err(entry.refuse(FormatError::TooLarge));
            }
            wanted.push((inner, entry));
        }
        for (inner, entry) in wanted {
            let bytes = entry
                .unpack(&mut zip)
                .map_err(|cause| entry.refuse(cause))?;
            files.insert(inner.to_owned(), bytes);
        }
        Ok(Self { root, files })
    }
}

impl Listed {
    fn refuse(&self, cause: impl std::fmt::Display) -> io::Error {
        io::Error::other(format!("{}: {cause}", self.path.display()))
    }

    /// Every limit was checked against the stated sizes, so none of them may be exceeded.
    fn unpack(&self, zip: &mut Zip) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let entry = zip.by_index(self.index).map_err(|error| {
            io::Error::other(format!(
                "{error}; zip it with plain deflate and no password"
            ))
        })?;
        entry.take(self.size + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > self.size {
            return Err(io::Error::other("it unpacks to more than the archive says"));
        }
        Ok(bytes)
    }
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

/// The files that are not ignored, if the archive keeps to its limits. Nothing is unpacked.
fn list(zip: &mut Zip) -> io::Result<Vec<Listed>> {
    if zip.len() > MAX_ENTRIES {
        return Err(io::Error::other(format!(
            "the archive holds more than the limit of {MAX_ENTRIES} entries"
        )));
    }
    let (mut listed, mut total) = (Vec::new(), 0u64);
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index)?;
        total = total.saturating_add(entry.size());
        check_size(total)?;
        let name = entry.name().replace('\\', "/");
        let parts = name.split('/').filter(|part| !["", "."].contains(part));
        if name.starts_with('/')
            || parts
                .clone()
                .any(|part| part == ".." || part.ends_with(':'))
        {
            return Err(io::Error::other(format!(
                "the entry {name:?} leads out of the archive"
            )));
        }
        let path: PathBuf = parts.clone().collect();
        let is_skipped = parts.clone().any(is_ignored) && without_txt(&name_of(&path)).is_none();
        if !name.ends_with('/') && !is_skipped {
            listed.push(Listed {
                index,
                path,
                size: entry.size(),
                is_link: (entry.unix_mode()).is_some_and(|mode| mode & FILE_TYPE == LINK),
            });
        }
    }
    Ok(listed)
}
