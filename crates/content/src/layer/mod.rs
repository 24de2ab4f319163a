//! Where a layer's files come from.

mod listing;
mod root;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs, io};

use include_dir::Dir;
use middlegate_formats::MapFile;
use middlegate_media::{Contents, File, Game};
use middlegate_sources::folder::{self, name_of};

use crate::{Fault, FileKind};
pub use listing::{Entry, Listing, Stamp};
use root::Rooted;

/// A layer's place in the stack, from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// What every campaign needs: wording, tunes and fallback title pictures.
    Base,
    /// What the retail game keeps in its program. A campaign with its own profile has no use for it.
    RetailProfile,
    /// The game itself.
    Campaign,
    /// Changes to it.
    Mod,
}

impl Role {
    /// The kind of a file that such a layer has a use for. Only a mod's sources may lie loose: a
    /// game's folder may hold a scan of its box, or an installer's script.
    pub(crate) fn kind_of(self, name: &str) -> Option<FileKind> {
        use FileKind::*;
        let may_lie_there = self == Self::Mod || name.contains('/');
        FileKind::of(name).filter(|kind| {
            may_lie_there || !matches!(kind, MapSource | Script | AddedScript | Picture)
        })
    }
}

#[derive(Clone)]
enum Store {
    Embedded(&'static Dir<'static>),
    Folder(Arc<Rooted>),
    File { folder: PathBuf, file: PathBuf },
    Held(Arc<Contents>),
}

/// A set of content files.
#[derive(Clone)]
pub struct Layer {
    /// Its place in the stack.
    pub role: Role,
    /// What the user named; empty if it is built in.
    given: PathBuf,
    /// Whether that is a folder.
    is_folder: bool,
    store: Store,
}

impl fmt::Debug for Layer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} layer {}", self.role, self.describe(Path::new("")))
    }
}

impl Layer {
    /// Files that are built into the program.
    pub fn embedded(role: Role, files: &'static Dir<'static>) -> Self {
        Self {
            role,
            given: PathBuf::new(),
            is_folder: false,
            store: Store::Embedded(files),
        }
    }

    /// The user's folder or archive, or for a mod a single file. It is only ever read. The content
    /// may lie some folders down. An archive is read only once. A campaign may have any form that
    /// [`Self::open_game`] takes.
    pub fn open(role: Role, path: &Path) -> Result<Self, Fault> {
        match role {
            Role::Campaign => Self::open_game(&[path.into()]),
            _ => Ok(Self::new(role, path, Store::open(role, path)?)),
        }
    }

    /// The one campaign that these folders, disk images and archives hold between them. Whatever
    /// its form, it lists and reads as ordinary Amiga files. `docs/data.md` gives the rules.
    pub fn open_game(paths: &[PathBuf]) -> Result<Self, Fault> {
        let role = Role::Campaign;
        let found = middlegate_media::find(paths, &|name| role.kind_of(name).is_some());
        let game = found.map_err(|fault| match paths {
            [path] if Self::is_mod(path) => fault.help("this looks like a mod; give it with --mod"),
            _ => fault,
        });
        let store = match game? {
            Game::Folder(folder) => Store::open(role, &folder)?,
            Game::Held(contents) => Store::Held(contents.into()),
        };
        let holds_game = |path: &&PathBuf| match &store {
            Store::Folder(folder) => folder.root().starts_with(path),
            _ => path.is_dir(),
        };
        let given = paths.iter().find(holds_game).or(paths.first());
        Ok(Self::new(
            role,
            given.map_or(Path::new(""), |path| path),
            store,
        ))
    }

    /// Whether what holds no game has files that only a mod's author would put there.
    fn is_mod(path: &Path) -> bool {
        use FileKind::*;
        let is_mark = |name: &String| {
            let kind = FileKind::of(name);
            matches!(
                kind,
                Some(Manifest | TableSource(_) | Wording | Rules | Script | AddedScript | Tune)
            )
        };
        let listing = Self::open(Role::Mod, path).and_then(|layer| layer.list());
        listing.is_ok_and(|files| {
            files.keys().any(is_mark) && !files.contains_key("campaign.toml")
                || files.contains_key("mod.toml")
        })
    }

    /// Whether, opened as a game, it would have a `map.dat` of this many maps.
    pub(crate) fn holds_maps(&self, count: usize) -> bool {
        let maps = || {
            let game = Self::open(Role::Campaign, &self.given).ok()?;
            let bytes = game.read(&game.list().ok()?.get("map.dat")?.path).ok()?;
            Some(MapFile::read(&bytes).ok()?.maps.len())
        };
        maps() == Some(count)
    }

    fn new(role: Role, given: &Path, store: Store) -> Self {
        Self {
            role,
            given: given.into(),
            is_folder: given.is_dir(),
            store,
        }
    }

    /// The folder to watch for changes, and never to write in. It is the one that the user named,
    /// even if the content lies further down.
    pub fn folder(&self) -> Option<&Path> {
        match &self.store {
            Store::File { folder, .. } => Some(folder),
            _ => self.is_folder.then_some(&self.given),
        }
    }

    /// Whether it is one file, so that the folders below [`Self::folder`] need no watching.
    pub fn is_single_file(&self) -> bool {
        matches!(self.store, Store::File { .. })
    }

    /// What messages call one of its files.
    pub fn describe(&self, path: &Path) -> String {
        match &self.store {
            Store::Embedded(_) => format!("{} (built in)", path.display()),
            Store::Folder(folder) => folder.root().join(path).display().to_string(),
            Store::File { folder, .. } => folder.join(path).display().to_string(),
            Store::Held(contents) => contents.describe(path),
        }
    }

    /// A fault of the layer as a whole.
    pub(crate) fn fault(&self, cause: impl ToString) -> Fault {
        Fault::of(&self.given, cause)
    }

    /// The name of what the user gave, without an extension.
    pub(crate) fn title(&self) -> String {
        let name = match self.is_folder {
            true => self.given.file_name(),
            false => self.given.file_stem(),
        };
        name.unwrap_or(self.given.as_os_str())
            .to_string_lossy()
            .into()
    }

    /// The bytes of a listed file, unless it is beyond the size limit or a link out of the layer.
    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let bytes = match &self.store {
            Store::File { file, .. } if file != path => None,
            Store::Folder(folder) => return folder::read_within(&folder.root(), path),
            Store::File { folder, .. } => return folder::read_within(folder, path),
            Store::Embedded(dir) => dir.get_file(path).map(|file| file.contents().to_vec()),
            Store::Held(contents) => return contents.read(path),
        };
        Ok(bytes.ok_or(io::ErrorKind::NotFound)?)
    }
}

impl Store {
    fn open(role: Role, path: &Path) -> Result<Self, Fault> {
        let archive = path.is_file().then(|| middlegate_media::open_archive(path));
        match archive.flatten() {
            Some(files) => Self::unpack(role, path, &files?),
            None => Self::open_loose(role, path).map_err(|cause| Fault::of(path, cause)),
        }
    }

    /// The content among the files of the archive at `path`.
    fn unpack(role: Role, path: &Path, files: &[File]) -> Result<Self, Fault> {
        let inner = (files.iter()).filter_map(|file| file.path.strip_prefix(path).ok());
        let root = root::find(role, inner).map_err(|cause| Fault::of(path, cause))?;
        let root = PathBuf::from_iter(path.iter().chain(&root));
        let files: Vec<_> = (files.iter())
            .filter_map(|file| Some((file.path.strip_prefix(&root).ok()?, file)))
            .collect();
        let contents = Contents::unpack(&root, &files, &|name| role.kind_of(name).is_some())?;
        Ok(Self::Held(contents.into()))
    }

    fn open_loose(role: Role, path: &Path) -> io::Result<Self> {
        let metadata = fs::metadata(path)?;
        if metadata.is_dir() {
            return Ok(Self::Folder(Rooted::open(role, path)?.into()));
        }
        if !metadata.is_file() {
            return Err(io::Error::other(
                "this is neither a folder nor a plain file",
            ));
        }
        if role != Role::Mod {
            return Err(io::Error::other("this is not a folder or a zip archive"));
        }
        // The user named this link, so it is followed.
        let path = if path.is_symlink() {
            &fs::canonicalize(path)?
        } else {
            path
        };
        let file = PathBuf::from(path.file_name().unwrap_or_default());
        if FileKind::of(&name_of(&file)).is_none() {
            return Err(io::Error::other(
                "this is not a folder, a zip archive or a file of content, such as town.32, \
                07.map or items.toml; a game's disk image goes with --data",
            ));
        }
        let folder = path
            .parent()
            .filter(|parent| !parent.as_os_str().is_empty());
        let folder = folder.unwrap_or(Path::new(".")).to_owned();
        Ok(Self::File { folder, file })
    }
}
