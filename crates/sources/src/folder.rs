//! Finds and reads the files of a folder, and never leaves it.

use std::collections::BTreeMap;
use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use middlegate_formats::read_file;
use walkdir::{DirEntry, WalkDir};

use crate::mistake::sole_mistake;
use crate::text::{check_text_size, source_text};
use crate::{Faults, FileKind, Mistake, is_ignored, without_txt};

/// The most files and folders in a folder or an archive.
pub const MAX_ENTRIES: usize = 10_000;
/// Room for a picture's files, in a game that lies a few folders down.
const MAX_DEPTH: usize = 6;
/// How many folders down the content of a mod may lie.
pub const MAX_WRAPPING: usize = 3;
/// The folders in which content has its place.
const CONTENT_FOLDERS: [&str; 6] = ["maps", "scripts", "pictures", "rules", "fonts", "tunes"];

/// Something in a folder that is not a folder itself, nor ignored, unless only for an
/// [added `.txt`](without_txt).
#[derive(Debug)]
pub struct Found {
    /// Its path within the folder.
    pub path: PathBuf,
    /// Its size and date, or why it cannot be read.
    pub metadata: io::Result<Metadata>,
}

/// Everything in `dir` and its folders, in order of path. Links to folders are not entered.
/// It is an error if content lies too deep, or may lie in a folder that cannot be read.
pub fn walk(dir: &Path) -> io::Result<Vec<Found>> {
    if !fs::metadata(dir)?.is_dir() {
        return Err(io::Error::other("this is not a folder"));
    }
    let mut entries = WalkDir::new(dir)
        .min_depth(1)
        .max_depth(MAX_DEPTH)
        .into_iter();
    let (mut found, mut count) = (Vec::new(), 0);
    let (mut unreadable, mut unentered) = (Vec::new(), Vec::new());
    while let Some(entry) = entries.next() {
        count += 1;
        if count > MAX_ENTRIES {
            return Err(io::Error::other(format!(
                "it holds more than {MAX_ENTRIES} files and folders; name the folder of the content itself"
            )));
        }
        let inner = |path: &Path| path.strip_prefix(dir).unwrap_or(path).to_owned();
        let (path, metadata) = match entry {
            Ok(entry) if is_skipped(&entry) => {
                if entry.file_type().is_dir() {
                    entries.skip_current_dir();
                }
                continue;
            }
            Ok(entry) if entry.file_type().is_dir() => {
                if entry.depth() == MAX_DEPTH {
                    unentered.push(inner(entry.path()));
                }
                continue;
            }
            Ok(entry) if entry.file_type().is_file() => {
                (inner(entry.path()), fs::metadata(entry.path()))
            }
            Ok(entry) => {
                let path = inner(entry.path());
                let metadata = resolve(dir, &path).and_then(fs::metadata);
                (path, metadata)
            }
            Err(error) => {
                let path = inner(error.path().unwrap_or(dir));
                let cause = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                if path.as_os_str().is_empty() {
                    return Err(cause);
                }
                unreadable.push((path, cause));
                continue;
            }
        };
        found.push(Found { path, metadata });
    }
    found.sort_by(|one, other| one.path.cmp(&other.path));
    let paths = found.iter().map(|found| &*found.path);
    let has_content = paths.clone().any(|path| is_content(path, MAX_WRAPPING));
    // A game's folder may hold others that are none of its business.
    let is_needed = |path: &Path| {
        let name = name_of(path);
        !has_content || name.split('/').any(|part| CONTENT_FOLDERS.contains(&part))
    };
    if let Some((path, cause)) = unreadable.iter().find(|(path, _)| is_needed(path)) {
        let path = path.display();
        return Err(io::Error::other(format!(
            "its folder {path} cannot be read: {cause}"
        )));
    }
    check_wrapping(paths)?;
    match unentered.iter().min() {
        Some(path) if !has_content => Err(too_deep(path)),
        _ => Ok(found),
    }
}

/// Refuses a folder or an archive whose files, at these paths in it, hold content only beyond
/// [`MAX_WRAPPING`].
pub fn check_wrapping<'a>(mut paths: impl Iterator<Item = &'a Path> + Clone) -> io::Result<()> {
    if paths.clone().any(|path| is_content(path, MAX_WRAPPING)) {
        return Ok(());
    }
    (paths.find(|path| is_content(path, usize::MAX))).map_or(Ok(()), |path| Err(too_deep(path)))
}

/// Whether a path is that of content, seen from at most `wrapping` folders down.
fn is_content(path: &Path, wrapping: usize) -> bool {
    let name = name_of(path);
    let inner = std::iter::successors(Some(&*name), |name| Some(name.split_once('/')?.1));
    // No content has more than three parts to its path, however long an archive makes that.
    let depth = path.iter().count().saturating_sub(3);
    (inner.take(wrapping.saturating_add(1)).skip(depth)).any(|name| FileKind::of(name).is_some())
}

fn too_deep(path: &Path) -> io::Error {
    io::Error::other(format!(
        "it holds no content within the limit of {MAX_WRAPPING} folders down, and {} lies deeper; \
        name the folder of the content itself",
        path.display()
    ))
}

fn is_skipped(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    is_ignored(&name) && (entry.file_type().is_dir() || without_txt(&name).is_none())
}

/// Where a path in `dir` really leads, provided that is a plain file inside it.
fn resolve(dir: &Path, path: &Path) -> io::Result<PathBuf> {
    let target = fs::canonicalize(dir.join(path))?;
    if !target.starts_with(fs::canonicalize(dir)?) {
        Err(io::Error::other(
            "this link leads out of the folder, so it is not followed; put a copy here",
        ))
    } else if target.is_dir() {
        Err(io::Error::other("links to folders are not followed"))
    } else if !target.is_file() {
        // Opening a pipe would wait for ever.
        Err(io::Error::other("this is not a plain file"))
    } else {
        Ok(target)
    }
}

/// The bytes of the file at `path` in `dir`, if it really is there and within the size limit.
pub fn read_within(dir: &Path, path: &Path) -> io::Result<Vec<u8>> {
    read_file(&resolve(dir, path)?)
}

/// A path in a layer as the engine knows it: in lower case, with `/`.
pub fn name_of(path: &Path) -> String {
    let parts = path
        .iter()
        .map(|part| part.to_string_lossy().to_lowercase());
    parts.collect::<Vec<_>>().join("/")
}

/// Why a file cannot lie beside `twin`, which has the same [name](name_of).
pub fn twin_of(twin: &Path) -> String {
    format!(
        "its name differs from {} only in letter case",
        twin.display()
    )
}

/// Every file in `dir` that is not ignored, by [name](name_of).
pub(crate) fn list(dir: &Path, errors: &mut Faults) -> BTreeMap<String, PathBuf> {
    let mut files = BTreeMap::new();
    let found = errors.keep(dir, walk(dir).map_err(sole_mistake));
    for Found { path, metadata } in found.unwrap_or_default() {
        let (name, path) = (name_of(&path), dir.join(path));
        if without_txt(&name).is_some() {
            continue;
        }
        if let Err(cause) = metadata {
            errors.add(path, cause);
        } else if let Some(twin) = files.insert(name, path.clone()) {
            errors.add(path, twin_of(&twin));
        }
    }
    files
}

/// Reads a file that is within the size limit of its kind.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Vec<Mistake>> {
    let bytes = read_file(path).map_err(sole_mistake)?;
    check_text_size(&name_of(path), bytes.len()).map_err(sole_mistake)?;
    Ok(bytes)
}

/// Reads a text file and parses it.
pub(crate) fn parse<T>(
    path: &Path,
    errors: &mut Faults,
    parse: impl FnOnce(&str) -> Result<T, Vec<Mistake>>,
) -> Option<T> {
    errors.keep(
        path,
        read(path).and_then(|bytes| parse(&source_text(&name_of(path), &bytes))),
    )
}
