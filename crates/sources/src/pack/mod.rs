//! Turns a folder of sources into packed files.

mod sorting;

use std::collections::BTreeMap;
use std::path::Path;

use middlegate_formats::{
    AttribFile, EventFile, EventRecord, FormatError, Item, MapFile, MapId, Monster, Passage,
    ProfilePatch, Region, Spell,
};
use middlegate_script::{OpTable, compile_packed};

use crate::mistake::{located, sole_mistake};
use crate::pictures::{PictureSource, SourceFile};
use crate::tables::{self, Table};
use crate::{
    Fault, Faults, FileKind, Index, Label, MapSource, Mistake, PictureFiles, Vocabulary, folder,
    parse_roster,
};
use sorting::{SHIP_AS_SOURCE, Sources, check_budget, count};

/// Packs the sources in `dir`, and returns the bytes of each packed file by its relative path.
/// The same sources always give the same result. `docs/formats.md` describes the folder.
pub fn pack(dir: &Path, ops: &OpTable) -> Result<BTreeMap<String, Vec<u8>>, Faults> {
    let mut errors = Faults::default();
    let files = folder::list(dir, &mut errors);
    check_budget(&files)?;
    let sources = Sources::sort(&files, &mut errors);
    let mut packer = Packer {
        dir,
        sources: &sources,
        errors,
        regions: Vec::new(),
        index: Index::default(),
        names: Vocabulary::default(),
        packed: BTreeMap::new(),
    };
    packer.copy_files();
    packer.pack_pictures();
    // With the names missing, every use of one would be reported as well.
    if packer.read_profile() & packer.pack_tables() & packer.define_names() {
        packer.pack_world(ops);
        packer.pack_roster();
    }
    if packer.packed.is_empty() && packer.errors.0.is_empty() {
        (packer.errors).add(dir, "the folder holds no sources to pack");
    }
    packer.errors.finish(packer.packed)
}

struct Packer<'a> {
    dir: &'a Path,
    sources: &'a Sources<'a>,
    regions: Vec<Region>,
    index: Index,
    names: Vocabulary,
    packed: BTreeMap<String, Vec<u8>>,
    errors: Faults,
}

impl Packer<'_> {
    /// A mod changes records that the packer cannot see, so its tables stay as sources.
    fn is_mod(&self) -> bool {
        self.sources.find(FileKind::Manifest).is_some()
    }

    fn copy_files(&mut self) {
        for (&name, &(kind, path)) in &self.sources.others {
            let is_copied = match kind {
                FileKind::TableSource(_) => self.is_mod(),
                FileKind::RosterSource | FileKind::Index => false,
                _ => true,
            };
            if is_copied && let Some(bytes) = self.errors.keep(path, folder::read(path)) {
                self.packed.insert(name.into(), bytes);
            }
        }
    }

    fn pack_pictures(&mut self) {
        let files = self.sources.pictures.iter().copied();
        for picture in PictureFiles::sort(files, |path, cause| self.errors.add(path, cause)) {
            if let Label {
                number: Some(number),
                name,
            } = picture.label()
                && !name.is_empty()
            {
                self.index.sprites.insert(name, number);
            }
            match pack_picture(&picture, self.dir) {
                Ok(bytes) => self.add(&picture.packed_name(), Ok(bytes)),
                Err(Faults(mut faults)) => {
                    // A bad shared palette fails every picture in the same words.
                    faults.retain(|fault| !self.errors.0.contains(fault));
                    self.errors.0.extend(faults);
                }
            }
        }
    }

    /// Parses the file of a kind, if there is one. Returns `None` only after a fault.
    fn parse<T: Default>(
        &mut self,
        kind: FileKind,
        parse: impl FnOnce(&str) -> Result<T, Vec<Mistake>>,
    ) -> Option<T> {
        match self.sources.find(kind) {
            Some(path) => folder::parse(path, &mut self.errors, parse),
            None => Some(T::default()),
        }
    }

    /// Returns whether `campaign.toml`, if there is one, could be read.
    fn read_profile(&mut self) -> bool {
        let mut names = Vocabulary::default();
        let read = |text: &str| {
            let patch = ProfilePatch::read(text.as_bytes()).map_err(|error| vec![error.into()])?;
            names.add_services(&patch).map_err(sole_mistake)?;
            Ok(patch.regions)
        };
        let regions = self.parse(FileKind::Profile, read);
        self.names = names;
        regions.map(|regions| self.regions = regions).is_some()
    }

    /// Returns whether the tables that give names could be read.
    fn pack_tables(&mut self) -> bool {
        self.pack_table::<Spell>();
        self.pack_table::<Passage>();
        let both = self.pack_table::<Item>().zip(self.pack_table::<Monster>());
        both.map(|both| (self.index.items, self.index.monsters) = both)
            .is_some()
    }

    /// Returns the number of each identifier, unless the source has a fault.
    fn pack_table<T: Table>(&mut self) -> Option<BTreeMap<String, u16>> {
        let Some(&(_, path)) = self.sources.others.get(T::SOURCE) else {
            return Some(BTreeMap::new());
        };
        if self.is_mod() {
            let entries = folder::parse(path, &mut self.errors, tables::parse::<T>)?.into_iter();
            let numbered = entries.filter_map(|entry| Some((entry.identifier, entry.number?)));
            return Some(numbered.collect());
        }
        let pack = |text: &str| tables::pack::<T>(text, &self.index.sprites);
        let (bytes, numbers) = folder::parse(path, &mut self.errors, pack)?;
        self.add(T::PACKED, Ok(bytes));
        Some(numbers)
    }

    /// Returns whether `names.toml`, if there is one, could be read.
    fn define_names(&mut self) -> bool {
        for (&number, (name, path)) in &self.sources.maps {
            if let Some(other) = self.index.maps.get(name) {
                (self.errors).add(path, format!("map {other} has the same name"));
            } else if !name.is_empty() {
                self.index.maps.insert(name.clone(), number);
            }
        }
        if self.index != Index::default() {
            let text = toml::to_string(&self.index).unwrap_or_default();
            let text =
                format!("# The names that the sources gave. `pack` writes this file.\n\n{text}");
            self.add(Index::FILE, Ok(text.into_bytes()));
        }
        let mut names = std::mem::take(&mut self.names);
        let add = |text: &str| {
            names
                .names
                .add_toml(text)
                .map_err(|errors| located(text, errors))
        };
        let is_sound = self.parse(FileKind::Names, add).is_some();
        names.add_index(&self.index);
        self.names = names;
        is_sound
    }

    /// Makes `map.dat`, `attrib.dat` and `event.dat`. Numbers that have no file are left blank.
    fn pack_world(&mut self, ops: &OpTable) {
        let mut maps = self.parse_maps();
        let mut records =
            vec![EventRecord::default(); maps.len().max(count(&self.sources.scripts).into())];
        for (&number, (_, path)) in &self.sources.scripts {
            let index = usize::from(number);
            let is_lost = index < EventFile::FIRST_BANK && !self.sources.maps.contains_key(&number);
            if is_lost && !maps.is_empty() && !self.is_mod() {
                (self.errors).add(path, format!("maps/ has no map {number} for these events"));
            }
            let names = (self.names).for_packing(&Vocabulary::sign_tables(&self.regions, number));
            let compile = |text: &str| {
                let record =
                    compile_packed(text, &names, ops).map_err(|errors| located(text, errors))?;
                record.write(index).map_err(sole_mistake)?;
                Ok(record)
            };
            records[index] = folder::parse(path, &mut self.errors, compile).unwrap_or_default();
        }
        for (number, (map, record)) in (0..).zip(maps.iter_mut().zip(&records)) {
            // A filler must stay blank, or it would replace the map of the campaign below.
            if self.sources.maps.contains_key(&number) {
                map.flag_triggers(&record.triggers);
            }
        }

        if !maps.is_empty() {
            let (maps, records) = maps
                .into_iter()
                .map(|source| (source.map, source.attributes))
                .unzip();
            self.add("map.dat", MapFile { maps }.write());
            self.add("attrib.dat", AttribFile { records }.write());
        }
        if !records.is_empty() {
            self.add("event.dat", EventFile { records }.write());
        }
    }

    fn parse_maps(&mut self) -> Vec<MapSource> {
        let maps = (0..count(&self.sources.maps)).map(|number| {
            let id = MapId(number);
            let parse = |text: &str| {
                let source = MapSource::parse(text, id, &|name| self.names.map(name))?;
                let Some((name, line)) = &source.scenery else {
                    return Ok(source);
                };
                match Region::of(&self.regions, id) {
                    Some(region) if region.scenery.eq_ignore_ascii_case(name) => Ok(source),
                    _ => Err(vec![Mistake::on_line(*line, "a packed map takes its scenery from a [[region]] of campaign.toml; add one for it")]),
                }
            };
            (self.sources.maps.get(&number))
                .and_then(|(_, path)| folder::parse(path, &mut self.errors, parse))
                .unwrap_or_else(|| MapSource::blank(id))
        });
        maps.collect()
    }

    fn pack_roster(&mut self) {
        let Some(path) = self.sources.find(FileKind::RosterSource) else {
            return;
        };
        let find_item = |name: &str| self.names.item(name);
        let pack = |text: &str| {
            parse_roster(text, &find_item)?
                .write()
                .map_err(sole_mistake)
        };
        if let Some(bytes) = folder::parse(path, &mut self.errors, pack) {
            self.add("roster.dat", Ok(bytes));
        }
    }

    fn add(&mut self, name: &str, bytes: Result<Vec<u8>, FormatError>) {
        match bytes.map(|bytes| self.packed.insert(name.into(), bytes)) {
            Ok(None) => {}
            Ok(Some(_)) => (self.errors).add(
                self.dir.join(name),
                "the sources beside it make this file too; remove one or the other",
            ),
            Err(error) => (self.errors).add(self.dir, format!("cannot make {name}: {error}")),
        }
    }
}

fn pack_picture(picture: &PictureFiles<&Path>, dir: &Path) -> Result<Vec<u8>, Faults> {
    let mut errors = Faults::default();
    let files = picture.files.iter().filter_map(|(&name, &path)| {
        let bytes = errors.keep(path, folder::read(path))?.into();
        let path = path.into();
        Some((name.into(), SourceFile { path, bytes }))
    });
    let source = PictureSource {
        path: dir.join(picture.home),
        files: files.collect(),
        borrowed: None,
    };
    let source = errors.finish(source)?;
    let bytes_of =
        |path: &Path| Some(&*source.files.values().find(|file| file.path == path)?.bytes);
    let bytes = if picture.label().number.is_some() {
        source.sprite()?.write()
    } else if picture.is_sprite(bytes_of) {
        let cause = format!("a packed sprite is called NN-name, with a number; {SHIP_AS_SOURCE}");
        return Err(Fault::of(source.path, cause).into());
    } else {
        source.sheet()?.write()
    };
    Ok(bytes.map_err(|error| Fault::of(source.path, error))?)
}
