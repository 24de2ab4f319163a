//! Gathers the files below the paths that the user gave, opening disks and archives on demand.

use std::fs;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use middlegate_formats::read_file;
use middlegate_sources::folder::{MAX_ENTRIES, read_within};
use middlegate_sources::{Fault, is_ignored};
use walkdir::WalkDir;

use crate::archive::{self, Format};
use crate::file::{File, Medium, last_name};
use crate::{disk, recognise};

/// How many folders down the game may lie.
pub(crate) const MAX_DEPTH: usize = 16;
/// The most disks and archives that are opened in search of the game.
const MAX_OPENED: usize = 64;
/// How many archives may lie one in another: a zip of zipped disks.
const MAX_NESTING: usize = 2;

#[derive(Clone, Copy)]
enum Container {
    Archive(Format),
    Disk,
}

impl Container {
    fn by_name(name: &str, size: u64) -> Option<Self> {
        let archive = Format::by_name(name).map(Self::Archive);
        archive.or(disk::is_image(name, size).then_some(Self::Disk))
    }

    fn open(self, file: &File) -> io::Result<Vec<File>> {
        match self {
            Self::Archive(format) if file.medium == Medium::Folder => format.open(&file.path),
            Self::Archive(format) => format.list(&file.path, Cursor::new(file.read()?)),
            Self::Disk => disk::list(&file.path, file.read()?),
        }
    }
}

/// What has been found below one of the user's paths.
pub(crate) struct Search<'a> {
    pub given: &'a Path,
    pub files: Vec<File>,
    /// Why disks and archives in it could not be opened. It matters only if the game is not whole.
    pub failures: Vec<Fault>,
    /// Why a folder in it was not searched. It matters only if there is no game.
    pub unsearched: Option<String>,
    /// How many of `files` have been opened or passed over.
    seen: usize,
    /// How many archives the others lie in.
    nesting: usize,
    opened: usize,
    unpacked: u64,
}

impl<'a> Search<'a> {
    /// Lists a folder, a disk or an archive, but none of the disks and archives in it.
    pub fn begin(given: &'a Path) -> Result<Self, Fault> {
        let mut unsearched = None;
        let mut list = || match fs::metadata(given)? {
            found if found.is_dir() => Ok((walk(given, &mut unsearched)?, 0)),
            found if found.is_file() => Ok((open_given(given, found.len())?, 1)),
            _ => Err(io::Error::other(
                "this is neither a folder nor a plain file",
            )),
        };
        let (files, nesting) = list().map_err(|cause| Fault::of(given, cause))?;
        Ok(Self {
            given,
            files,
            failures: Vec::new(),
            unsearched,
            seen: 0,
            nesting,
            opened: 0,
            unpacked: 0,
        })
    }

    /// Opens the disks and archives that came to light last. Returns whether there were any.
    pub fn deepen(&mut self) -> Result<bool, Fault> {
        let containers: Vec<_> = (self.files[self.seen..].iter())
            .filter_map(|file| Some((Container::by_name(&file.name(), file.size)?, file)))
            .filter(|(_, file)| file.medium != Medium::Disk)
            .collect();
        let too_much = |what: String| {
            let cause = format!("it holds more than {what}; name the game's own folder or files");
            Err(Fault::of(self.given, cause))
        };
        let packed = (containers.iter()).filter(|(_, file)| file.medium == Medium::Archive);
        self.unpacked += packed.map(|(_, file)| file.size).sum::<u64>();
        self.opened += containers.len();
        if self.opened > MAX_OPENED {
            return too_much(format!("{MAX_OPENED} disks and archives"));
        } else if self.unpacked > archive::MAX_SIZE {
            return too_much(format!("{} MiB of archives", archive::MAX_SIZE >> 20));
        }
        let mut found = Vec::new();
        for &(container, file) in &containers {
            let files = match container {
                Container::Archive(_) if self.nesting >= MAX_NESTING => Err(io::Error::other(
                    "this archive lies too deep in other archives; unpack it, and name it",
                )),
                _ => container.open(file),
            };
            match files {
                Ok(files) => found.extend(files),
                Err(cause) => self.failures.push(Fault::of(&file.path, cause)),
            }
            if self.files.len() + found.len() > MAX_ENTRIES {
                return too_much(format!("{MAX_ENTRIES} files"));
            }
        }
        let had_any = !containers.is_empty();
        (self.seen, self.nesting) = (self.files.len(), self.nesting + 1);
        self.files.extend(found);
        Ok(had_any)
    }
}

/// The user named this file, so its content counts before its name.
fn open_given(path: &Path, size: u64) -> io::Result<Vec<File>> {
    let (name, mut head) = (last_name(path), Vec::new());
    fs::File::open(path)?.take(8).read_to_end(&mut head)?;
    let container = (Format::by_content(&head).map(Container::Archive))
        .or(head.starts_with(disk::SIGNATURE).then_some(Container::Disk))
        .or(Container::by_name(&name, size));
    match container {
        Some(Container::Archive(format)) => format.open(path),
        Some(Container::Disk) => disk::list(path, read_file(path)?),
        None => Err(io::Error::other(recognise::given_file(&name, &head))),
    }
}

/// The files in a folder, in order of path. Links to folders are not entered, and a folder that
/// cannot be read or lies too deep is passed over, with a word in `unsearched`.
fn walk(folder: &Path, unsearched: &mut Option<String>) -> io::Result<Vec<File>> {
    fs::read_dir(folder)?;
    let entries = WalkDir::new(folder).min_depth(1).max_depth(MAX_DEPTH + 1);
    let entries = (entries.into_iter())
        .filter_entry(|entry| !is_ignored(&entry.file_name().to_string_lossy()));
    let entries = entries.inspect(|entry| {
        let (path, cause) = match entry {
            Ok(entry) if entry.depth() > MAX_DEPTH && entry.file_type().is_dir() => (
                entry.path(),
                format!("it lies deeper than the limit of {MAX_DEPTH} folders"),
            ),
            Ok(_) => return,
            Err(error) => (
                error.path().unwrap_or(folder),
                (error.io_error().map(ToString::to_string)).unwrap_or_default(),
            ),
        };
        *unsearched = Some(format!("{} was not searched: {cause}", path.display()));
    });
    let entries: Vec<_> = entries.flatten().take(MAX_ENTRIES + 1).collect();
    if entries.len() > MAX_ENTRIES {
        return Err(io::Error::other(format!(
            "it holds more than {MAX_ENTRIES} files and folders; name the game's own folder"
        )));
    }
    let files = entries.iter().filter(|entry| !entry.file_type().is_dir());
    let mut files = Vec::from_iter(files.map(|entry| {
        let inner = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        let (folder, inner) = (folder.to_owned(), inner.to_owned());
        File {
            path: entry.path().into(),
            size: entry.metadata().map_or(0, |metadata| metadata.len()),
            medium: match entry.file_type().is_file() {
                true => Medium::Folder,
                false => Medium::Link,
            },
            read: Arc::new(move || read_within(&folder, &inner)),
        }
    }));
    files.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(files)
}
