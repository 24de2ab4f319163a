//! Packs a folder of sources, and makes sure of those that are only copied.

use std::path::Path;

use middlegate_content::{Fault, Faults, FileKind, check_alone};
use middlegate_script::OpTable;
use middlegate_sources::folder::{name_of, walk};
use middlegate_sources::{check_apart, write_packed};

use crate::Files;

/// As [`middlegate_sources::pack`], but a fault in a tune, a rulebook, a font or another source
/// that has no packed form is refused too.
pub fn pack(dir: &Path, ops: &OpTable) -> Result<Files, Faults> {
    let files = middlegate_sources::pack(dir, ops)?;
    let mut faults = Faults::default();
    for found in walk(dir).map_err(|cause| Fault::of(dir, cause))? {
        let name = name_of(&found.path);
        if let Some(bytes) = files.get(&name)
            && !FileKind::of(&name).is_some_and(FileKind::is_packed)
        {
            let origin = dir.join(found.path).display().to_string();
            faults.0.extend(check_alone(&name, origin, bytes));
        }
    }
    faults.finish(files)
}

/// [Packs](pack) `dir` into `out`, which must lie apart from sources, and returns how many files
/// that makes. Only with `force` are different files replaced.
pub fn pack_to(dir: &Path, ops: &OpTable, out: &Path, force: bool) -> Result<usize, Faults> {
    let files = pack(dir, ops)?;
    check_apart(&files, dir, out)?;
    write_packed(&files, out, force)?;
    Ok(files.len())
}
