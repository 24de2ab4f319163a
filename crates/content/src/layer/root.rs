//! Finds the content in a folder or an archive that wraps it in more folders.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use middlegate_sources::folder::{self, Found, MAX_WRAPPING, name_of};

use crate::{FileKind, Role};

/// A folder, and where in it the content lay when it was last walked.
pub(super) struct Rooted {
    folder: PathBuf,
    root: Mutex<PathBuf>,
}

impl Rooted {
    pub fn open(role: Role, folder: &Path) -> io::Result<Self> {
        let (folder, root) = (folder.to_owned(), Mutex::default());
        let rooted = Self { folder, root };
        rooted.walk(role)?;
        Ok(rooted)
    }

    /// The folder that holds the content.
    pub fn root(&self) -> PathBuf {
        let root = self.root.lock().unwrap_or_else(PoisonError::into_inner);
        self.folder.iter().chain(&*root).collect()
    }

    /// Finds the root again, and returns the files by their paths below it.
    pub fn walk(&self, role: Role) -> io::Result<Vec<Found>> {
        let found = folder::walk(&self.folder)?;
        let root = find(role, found.iter().map(|found| &*found.path))?;
        let below = found.into_iter().filter_map(|Found { path, metadata }| {
            let path = path.strip_prefix(&root).ok()?.to_owned();
            Some(Found { path, metadata })
        });
        let below = below.collect();
        *self.root.lock().unwrap_or_else(PoisonError::into_inner) = root;
        Ok(below)
    }
}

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
        for depth in 0..=MAX_WRAPPING {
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
