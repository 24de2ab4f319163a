//! Where a layer's files come from.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fmt, fs};

use include_dir::{Dir, DirEntry};
use middlegate_formats::{FormatError, MAX_FILE_SIZE};
use walkdir::WalkDir;

use crate::{Fault, FileKind};

/// How deep a layer's files lie in it, and how deep a game may lie in the folder given for it.
const MAX_DEPTH: usize = 3;

/// A layer's place in the stack, from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// What every campaign needs: wording, tunes and fallback title pictures.
    Base,
    /// What the retail game keeps in its program. A campaign with its own profile overrides it.
    RetailProfile,
    /// The game itself.
    Campaign,
    /// Changes to it.
    Mod,
}

/// Tells one version of a file from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    size: u64,
    modified: Option<SystemTime>,
}

/// One file of a layer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its path in the layer, as it is spelled there.
    pub path: PathBuf,
    /// Its version.
    pub stamp: Stamp,
}

#[derive(Clone)]
enum Store {
    Embedded(&'static Dir<'static>),
    Folder(PathBuf),
}

/// A set of content files.
#[derive(Clone)]
pub struct Layer {
    /// Its place in the stack.
    pub role: Role,
    store: Store,
}

impl fmt::Debug for Layer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} layer {}", self.role, self.describe(Path::new("")))
    }
}

fn walk(folder: &Path) -> impl Iterator<Item = walkdir::DirEntry> {
    let walk = WalkDir::new(folder)
        .follow_links(true)
        .min_depth(1)
        .max_depth(MAX_DEPTH)
        .sort_by_file_name();
    let visible =
        |entry: &walkdir::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    walk.into_iter()
        .filter_entry(visible)
        .flatten()
        .filter(|entry| entry.file_type().is_file())
}

/// The folder that holds the game, in or below the one that the user named.
fn find_game(folder: &Path) -> Result<PathBuf, Fault> {
    let is_game = |path: &Path| {
        path.file_name()
            .is_some_and(|name| name.eq_ignore_ascii_case("map.dat"))
    };
    let here = fs::read_dir(folder).map_err(|error| Fault::new(folder.display(), error))?;
    if here.flatten().any(|entry| is_game(&entry.path())) {
        return Ok(folder.to_owned());
    }
    let mut games = walk(folder)
        .filter(|entry| is_game(entry.path()))
        .filter_map(|entry| Some(entry.path().parent()?.to_owned()));
    match (games.next(), games.next()) {
        (Some(one), Some(other)) => Err(Fault::new(
            folder.display(),
            format!(
                "both {} and {} hold a game; name one of them",
                one.display(),
                other.display()
            ),
        )),
        (game, _) => Ok(game.unwrap_or_else(|| folder.to_owned())),
    }
}

fn embedded_files(dir: &'static Dir, files: &mut Vec<Entry>) {
    for entry in dir.entries() {
        match entry {
            DirEntry::Dir(dir) => embedded_files(dir, files),
            DirEntry::File(file) => files.push(Entry {
                path: file.path().to_owned(),
                stamp: Stamp::default(),
            }),
        }
    }
}

/// A path in a layer as the engine knows it: in lower case, with `/`.
pub(crate) fn name_of(path: &Path) -> String {
    path.iter()
        .map(|part| part.to_string_lossy().to_lowercase())
        .collect::<Vec<_>>()
        .join("/")
}

impl Entry {
    /// Its path in lower case, with `/`.
    pub fn name(&self) -> String {
        name_of(&self.path)
    }
}

impl Layer {
    /// Files that are built into the program.
    pub fn embedded(role: Role, files: &'static Dir<'static>) -> Self {
        Self {
            role,
            store: Store::Embedded(files),
        }
    }

    /// The user's folder. It is only ever read.
    pub fn open(role: Role, path: &Path) -> Result<Self, Fault> {
        if !fs::metadata(path)
            .map_err(|error| Fault::new(path.display(), error))?
            .is_dir()
        {
            return Err(Fault::new(path.display(), "this is not a folder"));
        }
        let folder = if role == Role::Campaign {
            find_game(path)?
        } else {
            path.to_owned()
        };
        Ok(Self {
            role,
            store: Store::Folder(folder),
        })
    }

    /// The folder to watch for changes, if it is one.
    pub fn folder(&self) -> Option<&Path> {
        match &self.store {
            Store::Embedded(_) => None,
            Store::Folder(folder) => Some(folder),
        }
    }

    /// What messages call one of its files.
    pub fn describe(&self, path: &Path) -> String {
        match &self.store {
            Store::Embedded(_) => format!("{} (built in)", path.display()),
            Store::Folder(folder) => folder.join(path).display().to_string(),
        }
    }

    /// The files that the engine has a use for, by name.
    pub fn list(&self) -> Result<BTreeMap<String, Entry>, Fault> {
        let mut entries = Vec::new();
        match &self.store {
            Store::Embedded(dir) => embedded_files(dir, &mut entries),
            Store::Folder(folder) => entries.extend(walk(folder).filter_map(|entry| {
                let metadata = entry.metadata().ok()?;
                let stamp = Stamp {
                    size: metadata.len(),
                    modified: metadata.modified().ok(),
                };
                Some(Entry {
                    path: entry.path().strip_prefix(folder).ok()?.to_owned(),
                    stamp,
                })
            })),
        }
        let mut files = BTreeMap::new();
        for entry in entries
            .into_iter()
            .filter(|entry| FileKind::of(&entry.name()).is_some())
        {
            if let Some(twin) = files.insert(entry.name(), entry.clone()) {
                let cause = format!(
                    "its name differs from {} only in letter case",
                    twin.path.display()
                );
                return Err(Fault::new(self.describe(&entry.path), cause));
            }
        }
        Ok(files)
    }

    /// The bytes of a listed file, unless it is beyond the size limit.
    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match &self.store {
            Store::Embedded(dir) => Ok(dir
                .get_file(path)
                .ok_or(io::ErrorKind::NotFound)?
                .contents()
                .to_vec()),
            Store::Folder(folder) => {
                let file = fs::File::open(folder.join(path))?;
                let size = file.metadata()?.len();
                if size > MAX_FILE_SIZE as u64 {
                    return Err(io::Error::other(FormatError::TooLarge));
                }
                let mut bytes = Vec::with_capacity(size as usize);
                file.take(size).read_to_end(&mut bytes)?;
                Ok(bytes)
            }
        }
    }
}
