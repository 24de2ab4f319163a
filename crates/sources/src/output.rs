//! Writes files to a folder, without harm to what is there.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::{Fault, Faults, FileKind, folder, is_ignored};

const LEADS_OUT: &str = "this name leads out of the folder";

/// Refuses an `out` where `files`, packed from `dir`, would come to lie among sources.
pub fn check_apart(files: &BTreeMap<String, Vec<u8>>, dir: &Path, out: &Path) -> Result<(), Fault> {
    let real = |path| resolve(path).map_err(|error| Fault::of(path, error));
    let (from, to, shown) = (real(dir)?, real(out)?, dir.display());
    let refuse = |cause: String| Err(Fault::of(out, cause).help("choose a folder elsewhere"));
    let is_passed_over = |inner: &Path| folder::name_of(inner).split('/').any(is_ignored);
    if to == from {
        return refuse("this is the folder that is being packed".into());
    } else if (to.strip_prefix(&from)).is_ok_and(|inner| !is_passed_over(inner)) {
        return refuse(format!("it lies inside {shown}, which is being packed"));
    } else if (from.strip_prefix(&to)).is_ok_and(|inner| !is_passed_over(inner)) {
        return refuse(format!("it holds {shown}, which is being packed"));
    }
    // An earlier output holds those sources that are copied.
    let is_other_source = |name: String| has_packed_form(&name) && !files.contains_key(&name);
    let mut held = folder::walk(&to).unwrap_or_default().into_iter();
    match held.find(|found| is_other_source(folder::name_of(&found.path))) {
        Some(found) => Err(Fault::of(
            out,
            format!("it holds sources, such as {}", found.path.display()),
        )
        .help("name the sources first, and then a folder that is new or holds only packed files")),
        None => Ok(()),
    }
}

fn has_packed_form(name: &str) -> bool {
    use FileKind::*;
    match FileKind::of(name) {
        // A loose one is most likely a screenshot.
        Some(Picture) => name.contains('/'),
        Some(MapSource | Script | AddedScript | TableSource(_) | RosterSource) => true,
        _ => false,
    }
}

/// Writes the result of [`pack`](crate::pack) into the folder `out`, which is made if need be.
///
/// Without `force`, nothing is written if any file would replace a different one. Files that are
/// already right, and files of other names, are never touched.
pub fn write_packed(
    files: &BTreeMap<String, Vec<u8>>,
    out: &Path,
    force: bool,
) -> Result<(), Faults> {
    let mut errors = Faults::default();
    let mut changed = Vec::new();
    for (name, bytes) in files {
        let path = out.join(name);
        if leads_out(name) {
            errors.add(name, LEADS_OUT);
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
            .map_err(|error| Fault::of(path, format!("cannot write it: {error}")))?;
    }
    Ok(())
}

/// Writes files into the folder `out`, which must be absent or hold only hidden files, such as
/// `.git`, and must not lie inside any of the folders in `reading`. Nothing is ever replaced.
pub fn write_new(
    files: &BTreeMap<String, Vec<u8>>,
    out: &Path,
    reading: &[&Path],
) -> Result<(), Fault> {
    let refuse = |cause: String| Err(Fault::of(out, cause));
    let real = |path| resolve(path).map_err(|error| Fault::of(path, error));
    let target = real(out)?;
    for folder in reading {
        if target.starts_with(real(folder)?) {
            let folder = folder.display();
            return refuse(format!(
                "it lies inside {folder}, which is being read; choose a folder elsewhere"
            ));
        }
    }
    let is_visible = |entry: fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    match fs::read_dir(&target).map(|entries| entries.flatten().any(is_visible)) {
        Ok(true) => return refuse("the folder is not empty; choose a new one".into()),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return refuse(error.to_string()),
        _ => {}
    }
    if let Some(name) = files.keys().find(|name| leads_out(name)) {
        return Err(Fault::of(name, LEADS_OUT));
    }
    for (name, bytes) in files {
        let path = target.join(name);
        (make_parent(&path).and_then(|()| fs::File::create_new(&path)?.write_all(bytes)))
            .map_err(|error| Fault::of(out.join(name), format!("cannot write it: {error}")))?;
    }
    Ok(())
}

/// Where a path leads, through links and `..`, even if its end does not exist yet.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = real.canonicalize().unwrap_or(real);
        }
    }
    Ok(real)
}

fn leads_out(name: &str) -> bool {
    (Path::new(name).components()).any(|part| !matches!(part, Component::Normal(_)))
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// A game that watches the folder never sees half a file.
fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    make_parent(path)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
