//! Finds the files of a source folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use middlegate_formats::{FormatError, MAX_FILE_SIZE, text};
use walkdir::WalkDir;

use crate::fault::sole_fault;
use crate::{Fault, PackError};

/// Backups, swap files and notes.
const IGNORED_ENDINGS: [&str; 8] = ["~", ".swp", ".swo", ".bak", ".orig", ".tmp", ".md", ".txt"];
const IGNORED_NAMES: [&str; 6] = [
    "thumbs.db",
    "desktop.ini",
    "readme",
    "license",
    "licence",
    "packed",
];

/// Whether a file or folder of this name is no part of a campaign's sources.
pub fn is_ignored(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with(['.', '#'])
        || IGNORED_NAMES.contains(&name.as_str())
        || IGNORED_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// Every file in `dir` that is not ignored, by its relative path in lower case with `/`.
pub(crate) fn list(dir: &Path, errors: &mut PackError) -> BTreeMap<String, PathBuf> {
    let mut files = BTreeMap::new();
    let walk = WalkDir::new(dir).follow_links(true).sort_by_file_name();
    let ignored = |path: &Path| is_ignored(&path.file_name().unwrap_or_default().to_string_lossy());
    for entry in walk
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !ignored(entry.path()))
    {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) if entry.depth() == 0 => errors.add(dir, "this is not a folder"),
            Ok(entry) if !entry.file_type().is_file() => {
                errors.add(entry.path(), "this is not a plain file")
            }
            Ok(entry) => {
                let parts = entry
                    .path()
                    .strip_prefix(dir)
                    .unwrap_or(entry.path())
                    .iter();
                let parts: Vec<_> = parts
                    .map(|part| part.to_string_lossy().to_lowercase())
                    .collect();
                if let Some(twin) = files.insert(parts.join("/"), entry.path().to_owned()) {
                    errors.add(
                        entry.path(),
                        format!(
                            "its name differs from {} only in letter case",
                            twin.display()
                        ),
                    );
                }
            }
            // Editors leave dangling links as lock files.
            Err(error) if error.depth() > 0 && error.path().is_some_and(ignored) => {}
            Err(error) => {
                let cause = error
                    .io_error()
                    .map_or(error.to_string(), ToString::to_string);
                errors.add(error.path().unwrap_or(dir), cause);
            }
        }
    }
    files
}

/// Reads a file that is within the size limit.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Vec<Fault>> {
    if fs::metadata(path).map_err(sole_fault)?.len() > MAX_FILE_SIZE as u64 {
        return Err(sole_fault(FormatError::TooLarge));
    }
    fs::read(path).map_err(sole_fault)
}

/// Reads a text file and parses it.
pub(crate) fn parse<T>(
    path: &Path,
    errors: &mut PackError,
    parse: impl FnOnce(&str) -> Result<T, Vec<Fault>>,
) -> Option<T> {
    errors.keep(path, read(path).and_then(|bytes| parse(&text(&bytes))))
}

/// Splits `NN-name` into the number and the name as scripts spell it, which may be empty.
pub(crate) fn split_number(stem: &str) -> Option<(u8, String)> {
    let (number, name) = stem.split_once(['-', '_', ' ']).unwrap_or((stem, ""));
    Some((number.parse().ok()?, identifier(name)))
}

/// A name with `_` between its words.
pub(crate) fn identifier(name: &str) -> String {
    name.replace(['-', ' '], "_")
}
