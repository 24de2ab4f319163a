//! Which files a layer has, and whether all layers together are within the limits.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{BufReader, Cursor};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use include_dir::{Dir, DirEntry};
use middlegate_sources::Budget;
use middlegate_sources::folder::{Found, name_of, twin_of};

use super::{Layer, Store};
use crate::Fault;

/// The files of a layer that the engine has a use for, by name.
pub type Listing = BTreeMap<String, Entry>;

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

impl Entry {
    /// Its path in lower case, with `/`.
    pub fn name(&self) -> String {
        name_of(&self.path)
    }

    /// A file that never changes.
    fn fixed(path: &Path, size: u64) -> Self {
        Self {
            path: path.into(),
            stamp: Stamp {
                size,
                modified: None,
            },
        }
    }
}

impl From<Found> for Entry {
    /// One that cannot be read is listed all the same, so that reading it tells why.
    fn from(Found { path, metadata }: Found) -> Self {
        let stamp = metadata.map(|metadata| Stamp {
            size: metadata.len(),
            modified: metadata.modified().ok(),
        });
        let stamp = stamp.unwrap_or_default();
        Self { path, stamp }
    }
}

impl Layer {
    /// Lists each of `layers`, unless their files together are beyond the limits. In a folder the
    /// content is looked for anew, and the layer and its clones then read what was found.
    pub fn list_all(layers: &[Self]) -> Result<Vec<Listing>, Fault> {
        let listings: Vec<_> = layers.iter().map(Self::content).collect::<Result<_, _>>()?;
        let files = layers.iter().zip(&listings);
        let files =
            files.flat_map(|(layer, listing)| listing.iter().map(move |file| (layer, file)));
        let mut budget = Budget::default();
        // Sizes come first, since a header can only be read once its file is unpacked.
        for (layer, (name, Entry { path, stamp })) in files.clone() {
            (budget.add_size(name, stamp.size))
                .map_err(|cause| Fault::new(layer.describe(path), cause))?;
        }
        for (layer, (name, Entry { path, stamp })) in files {
            let counted = match layer.root() {
                // Only a plain file inside the layer has a size, and nothing else may be opened.
                Some(_) if stamp.size == 0 => continue,
                Some(root) => {
                    budget.add_pixels(name, || File::open(root.join(path)).map(BufReader::new))
                }
                None => budget.add_pixels(name, || layer.read(path).map(Cursor::new)),
            };
            counted.map_err(|cause| Fault::new(layer.describe(path), cause))?;
        }
        Ok(listings)
    }

    /// As [`Self::list_all`], for this layer alone.
    pub fn list(&self) -> Result<Listing, Fault> {
        Ok(Self::list_all(std::slice::from_ref(self))?.remove(0))
    }

    /// The folder that its files' paths start from, if they are read from one.
    fn root(&self) -> Option<PathBuf> {
        match &self.store {
            Store::Folder(folder) => Some(folder.root()),
            Store::File { folder, .. } => Some(folder.clone()),
            Store::Embedded(_) | Store::Held(_) => None,
        }
    }

    fn content(&self) -> Result<Listing, Fault> {
        let mut files = BTreeMap::new();
        for entry in self.entries()? {
            let name = entry.name();
            if self.role.kind_of(&name).is_some()
                && let Some(twin) = files.insert(name, entry.clone())
            {
                return Err(Fault::new(self.describe(&entry.path), twin_of(&twin.path)));
            }
        }
        Ok(files)
    }

    /// The files that the engine has no use for, apart from notes and editors' own.
    pub(crate) fn strays(&self) -> Result<Vec<Entry>, Fault> {
        let mut entries = self.entries()?;
        entries.retain(|entry| self.role.kind_of(&entry.name()).is_none());
        Ok(entries)
    }

    fn entries(&self) -> Result<Vec<Entry>, Fault> {
        Ok(match &self.store {
            Store::Embedded(dir) => embedded_files(dir),
            Store::Folder(folder) => {
                let found = folder.walk(self.role).map_err(|cause| self.fault(cause))?;
                found.into_iter().map(Entry::from).collect()
            }
            Store::File { folder, file } => {
                let metadata =
                    fs::metadata(folder.join(file)).map_err(|cause| self.fault(cause))?;
                let (path, metadata) = (file.clone(), Ok(metadata));
                vec![Found { path, metadata }.into()]
            }
            Store::Held(contents) => contents
                .paths()
                .map(|path| Entry::fixed(path, contents.size(path)))
                .collect(),
        })
    }
}

fn embedded_files(dir: &'static Dir) -> Vec<Entry> {
    let files = dir.entries().iter().flat_map(|entry| match entry {
        DirEntry::Dir(dir) => embedded_files(dir),
        DirEntry::File(file) => vec![Entry::fixed(file.path(), file.contents().len() as u64)],
    });
    files.collect()
}
