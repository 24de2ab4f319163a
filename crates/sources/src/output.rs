//! Writes packed files to a folder.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path};

use atomic_write_file::AtomicWriteFile;

use crate::{PackError, folder};

/// Writes the result of [`pack`](crate::pack) into the folder `out`, which is made if need be.
///
/// Without `force`, nothing is written if any file would replace a different one. Files that are
/// already right, and files of other names, are never touched.
pub fn write_packed(
    files: &BTreeMap<String, Vec<u8>>,
    out: &Path,
    force: bool,
) -> Result<(), PackError> {
    let mut errors = PackError::default();
    let mut changed = Vec::new();
    for (name, bytes) in files {
        let path = out.join(name);
        if !Path::new(name)
            .components()
            .all(|part| matches!(part, Component::Normal(_)))
        {
            errors.add(name, "this name leads out of the folder");
        } else if fs::symlink_metadata(&path).is_err() {
            changed.push((path, bytes));
        } else if !path.is_file() {
            errors.add(path, "something that is not a file is in the way");
        } else if folder::read(&path).as_ref() != Ok(bytes) {
            if !force {
                errors.add(
                    &path,
                    "a different file of this name exists; use --force to replace it",
                );
            }
            changed.push((path, bytes));
        }
    }
    for (path, bytes) in errors.finish(changed)? {
        write(&path, bytes)
            .map_err(|error| PackError::sole(path, format!("cannot write it: {error}")))?;
    }
    Ok(())
}

/// A game that watches the folder never sees half a file.
fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
