//! One layer with its files, ready to merge.

use std::path::Path;

use crate::{Fault, FileKind, Layer, LayerFile, Part, Role};

pub(super) const RETAIL_MAPS: usize = 60;
const RETAIL_EVENT_RECORDS: usize = 71;

/// A layer that takes part in a merge.
pub(crate) struct Level<'a> {
    pub role: Role,
    pub layer: &'a Layer,
    /// Whether it is the retail game: a campaign with no profile of its own.
    pub is_retail: bool,
    /// In order of name.
    pub files: Vec<(FileKind, &'a LayerFile)>,
}

impl<'a> Level<'a> {
    /// The layers that count, from the bottom up.
    pub fn stack(layers: &'a [Layer], files: &'a [LayerFile]) -> Vec<Self> {
        let mut levels: Vec<_> = (layers.iter())
            .map(|layer| Self {
                role: layer.role,
                layer,
                is_retail: false,
                files: Vec::new(),
            })
            .collect();
        for file in files {
            if let Some((level, kind)) = levels.get_mut(file.layer).zip(FileKind::of(&file.name)) {
                level.files.push((kind, file));
            }
        }
        for level in &mut levels {
            level.files.sort_by_key(|(_, file)| &file.name);
            level.is_retail =
                level.role == Role::Campaign && level.one(FileKind::Profile).is_none();
        }
        let is_retail = levels.iter().any(|level| level.is_retail);
        levels.retain(|level| is_retail || level.role != Role::RetailProfile);
        levels
    }

    pub fn all(&self, kind: FileKind) -> impl Iterator<Item = &'a LayerFile> {
        let files = self.files.iter();
        files.filter_map(move |&(other, file)| (other == kind).then_some(file))
    }

    pub fn one(&self, kind: FileKind) -> Option<&'a LayerFile> {
        self.all(kind).next()
    }

    /// The file of a kind and what it decoded to, if there is one and it is sound.
    pub fn value<T: 'static>(&self, kind: FileKind) -> Option<(&'a LayerFile, &'a T)> {
        let file = self.one(kind)?;
        Some((file, file.value()?))
    }

    /// The fault of lacking a file.
    pub fn missing(&self, name: &str) -> Fault {
        Fault::new(self.layer.describe(Path::new(name)), "the file is missing")
    }

    /// What it lacks to be a layer of its kind at all.
    pub fn shortfalls(&self) -> Vec<Fault> {
        let packed = [
            (FileKind::Maps, "map.dat"),
            (FileKind::Attributes, "attrib.dat"),
            (FileKind::Events, "event.dat"),
        ];
        match self.role {
            Role::Mod if self.files.is_empty() => vec![self.layer.fault("this mod holds no content").help(
                "a mod has files such as maps/*.map, scripts/*.script, pictures/*.png, items.toml or town.32",
            )],
            Role::Campaign if self.one(FileKind::Maps).is_some() || self.one(FileKind::MapSource).is_none() => {
                let has_scripts = self.one(FileKind::Script).is_some();
                let is_lacking = |kind| self.one(kind).is_none() && !(kind == FileKind::Events && has_scripts);
                let lacking = packed.into_iter().filter(|&(kind, _)| is_lacking(kind));
                let miscounted = self.files.iter().filter_map(|(_, file)| match file.part.as_ref().ok()? {
                    Part::Maps(maps) => self.miscount(file, maps.maps.len(), RETAIL_MAPS),
                    Part::Attributes(all) => self.miscount(file, all.records.len(), RETAIL_MAPS),
                    Part::Events(all) => self.miscount(file, all.records.len(), RETAIL_EVENT_RECORDS),
                    _ => None,
                });
                lacking.map(|(_, name)| self.missing(name)).chain(miscounted).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The fault of a retail file that has not the retail number of records.
    pub fn miscount(&self, file: &LayerFile, found: usize, retail: usize) -> Option<Fault> {
        (self.is_retail && found != retail).then(|| {
            file.fault(format!(
                "the file is damaged: it holds {found} records, and the game has {retail}"
            ))
        })
    }
}
