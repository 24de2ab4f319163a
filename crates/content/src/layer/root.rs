//! Finds the content in a folder or an archive that wraps it in more folders.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use middlegate_sources::folder::name_of;

use crate::{FileKind, Role};

/// How many folders down the content may lie.
const MAX_DEPTH: usize = 3;

/// The shallowest folder from which one of `paths` reads as content: for a campaign, as its maps.
/// With none it is the top, where the merge says what is missing.
pub(super) fn find<'a>(
    role: Role,
    paths: impl Iterator<Item = &'a Path> + Clone,
) -> io::Result<PathBuf> {
    let is_mark = |name: &str| match role.kind_of(name) {
        Some(FileKind::Maps | FileKind::MapSource) => true,
        // A screenshot often lies beside the folder of a mod.
        Some(FileKind::Picture) if !name.contains('/') => false,
        kind => kind.is_some() && role != Role::Campaign,
    };
    let is_content = |name: &str| FileKind::of(name).is_some() && role != Role::Campaign;
    for test in [&is_mark as &dyn Fn(&str) -> bool, &is_content] {
        for depth in 0..=MAX_DEPTH {
            let marked = (paths.clone())
                .filter(|path| test(&name_of(&PathBuf::from_iter(path.iter().skip(depth)))));
            let mut roots: BTreeSet<PathBuf> = marked
                .map(|path| path.iter().take(depth).collect())
                .collect();
            match (roots.pop_first(), roots.pop_first()) {
                (Some(one), Some(other)) => {
                    let what = if role == Role::Mod { "mod" } else { "game" };
                    let (one, other) = (one.display(), other.display());
                    return Err(io::Error::other(format!(
                        "both {one} and {other} hold a {what}; name one of them"
                    )));
                }
                (Some(root), None) => return Ok(root),
                _ => {}
            }
        }
    }
    Ok(PathBuf::new())
}
