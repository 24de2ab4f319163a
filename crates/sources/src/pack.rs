//! Turns a folder of sources into packed files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use middlegate_formats::{
    AttribFile, EventFile, EventRecord, FormatError, Item, ItemId, MapFile, MapId, Monster,
    Passage, Profile, Spell,
};
use middlegate_script::{Kind, Names, OpTable, compile_packed};

use crate::fault::{located, sole_fault};
use crate::folder::{self, identifier, split_number};
use crate::tables::{self, Table};
use crate::{MapSource, PackError, parse_roster};

const PROFILE: &str = "campaign.toml";

/// Packs the sources in `dir`, and returns the bytes of each packed file by its relative path.
/// The same sources always give the same result. `docs/formats.md` describes the folder.
pub fn pack(dir: &Path, ops: &OpTable) -> Result<BTreeMap<String, Vec<u8>>, PackError> {
    let mut errors = PackError::default();
    let sources = Sources::find(dir, &mut errors);
    let mut packer = Packer {
        dir,
        sources: &sources,
        errors,
        profile: None,
        names: Names::standard(),
        packed: BTreeMap::new(),
    };
    packer.copy_files();
    match crate::pictures::pack(&sources.pictures) {
        Ok(pictures) => packer.packed.extend(pictures),
        Err(error) => packer.errors.faults.extend(error.faults),
    }
    // With the names missing, every use of one would be reported as well.
    if packer.read_profile() & packer.pack_tables() & packer.define_names() {
        packer.pack_world(ops);
        packer.pack_roster();
    }
    if packer.packed.is_empty() && packer.errors.faults.is_empty() {
        packer
            .errors
            .add(dir, "the folder holds no sources to pack");
    }
    packer.errors.finish(packer.packed)
}

/// A file called `NN-name`.
struct Numbered {
    name: String,
    path: PathBuf,
}

/// The files of a source folder, sorted by what they are.
#[derive(Default)]
struct Sources {
    copied: BTreeMap<String, PathBuf>,
    names: Option<PathBuf>,
    roster: Option<PathBuf>,
    tables: BTreeMap<String, PathBuf>,
    maps: BTreeMap<u8, Numbered>,
    scripts: BTreeMap<u8, Numbered>,
    /// The files of `pictures/`, by their names within it.
    pictures: BTreeMap<String, PathBuf>,
    /// The name of each numbered folder of `pictures/`.
    sprites: BTreeMap<u8, String>,
}

impl Sources {
    fn find(dir: &Path, errors: &mut PackError) -> Self {
        let mut sources = Self::default();
        for (name, path) in folder::list(dir, errors) {
            if let Err(cause) = sources.add(&name, path.clone()) {
                errors.add(path, cause);
            }
        }
        sources
    }

    fn add(&mut self, name: &str, path: PathBuf) -> Result<(), String> {
        match name.split('/').collect::<Vec<_>>()[..] {
            [PROFILE | "wording.toml" | "font.png"] | ["fonts" | "tunes", _, ..] => {
                self.copied.insert(name.into(), path);
            }
            ["names.toml"] => self.names = Some(path),
            ["roster.toml"] => self.roster = Some(path),
            [Item::SOURCE | Monster::SOURCE | Spell::SOURCE | Passage::SOURCE] => {
                self.tables.insert(name.into(), path);
            }
            ["maps", file] => add_numbered(
                &mut self.maps,
                file,
                ".map",
                EventFile::FIRST_BANK - 1,
                path,
            )?,
            ["scripts", file] => {
                add_numbered(&mut self.scripts, file, ".script", u8::MAX.into(), path)?
            }
            ["pictures", picture, ..] => {
                let stem = picture.trim_end_matches(".png");
                self.sprites.extend(split_number(stem));
                self.pictures.insert(name["pictures/".len()..].into(), path);
            }
            _ => {
                return Err(
                    "this is not a source: a campaign has campaign.toml, names.toml, roster.toml, \
                    items.toml, monsters.toml, spells.toml, strings.toml, \
                    wording.toml, font.png, maps/, scripts/, pictures/, fonts/ and tunes/"
                        .into(),
                );
            }
        }
        Ok(())
    }
}

fn add_numbered(
    files: &mut BTreeMap<u8, Numbered>,
    file: &str,
    extension: &str,
    highest: usize,
    path: PathBuf,
) -> Result<(), String> {
    let (number, name) = (file.strip_suffix(extension).and_then(split_number))
        .filter(|&(number, _)| usize::from(number) <= highest)
        .ok_or_else(|| {
            format!("files here are called NN-name{extension}, with NN from 00 to {highest}")
        })?;
    match files.insert(number, Numbered { name, path }) {
        Some(other) => Err(format!("{} has the same number", other.path.display())),
        None => Ok(()),
    }
}

struct Packer<'a> {
    dir: &'a Path,
    sources: &'a Sources,
    profile: Option<Profile>,
    names: Names,
    packed: BTreeMap<String, Vec<u8>>,
    errors: PackError,
}

impl Packer<'_> {
    fn copy_files(&mut self) {
        for (name, path) in &self.sources.copied {
            if let Some(bytes) = self.errors.keep(path, folder::read(path)) {
                self.packed.insert(name.clone(), bytes);
            }
        }
    }

    /// Returns whether `campaign.toml`, if there is one, could be read.
    fn read_profile(&mut self) -> bool {
        self.packed.get(PROFILE).is_none_or(|bytes| {
            let profile = Profile::read(bytes).map_err(|error| vec![error.into()]);
            self.profile = self.errors.keep(&self.sources.copied[PROFILE], profile);
            self.profile.is_some()
        })
    }

    /// Returns whether the tables that give names could be read.
    fn pack_tables(&mut self) -> bool {
        self.pack_table::<Spell>();
        self.pack_table::<Passage>();
        self.pack_table::<Item>() & self.pack_table::<Monster>()
    }

    /// Returns whether the table's source, if there is one, could be read.
    fn pack_table<T: Table>(&mut self) -> bool {
        let Some(path) = self.sources.tables.get(T::SOURCE) else {
            return true;
        };
        let Some((bytes, numbers)) = folder::parse(path, &mut self.errors, tables::pack::<T>)
        else {
            return false;
        };
        self.packed.insert(T::PACKED.into(), bytes);
        if let Some(kind) = T::NAMES {
            for (name, number) in numbers {
                if let Err(error) = self.names.define(kind, &name, number.into()) {
                    self.errors.add(path, error);
                }
            }
        }
        true
    }

    /// Returns whether `names.toml`, if there is one, could be read.
    fn define_names(&mut self) -> bool {
        for (&number, Numbered { name, path }) in &self.sources.maps {
            if let Some(other) = self.names.get(Kind::Map, name) {
                self.errors
                    .add(path, format!("map {other} has the same name"));
            } else if !name.is_empty()
                && let Err(error) = self.names.define(Kind::Map, name, number.into())
            {
                self.errors.add(path, error);
            }
        }
        self.sources.names.as_ref().is_none_or(|path| {
            let add = |text: &str| {
                self.names
                    .add_toml(text)
                    .map_err(|errors| located(text, errors))
            };
            folder::parse(path, &mut self.errors, add).is_some()
        })
    }

    /// Makes `map.dat`, `attrib.dat` and `event.dat`. Numbers that have no file are left blank.
    fn pack_world(&mut self, ops: &OpTable) {
        let mut maps = self.parse_maps();
        let mut records =
            vec![EventRecord::default(); maps.len().max(count(&self.sources.scripts))];
        for (&number, Numbered { path, .. }) in &self.sources.scripts {
            let index = usize::from(number);
            if index < EventFile::FIRST_BANK
                && !maps.is_empty()
                && !self.sources.maps.contains_key(&number)
            {
                self.errors
                    .add(path, format!("maps/ has no map {number} for these events"));
            }
            let names = self.names_in_record(number);
            let compile = |text: &str| {
                let record =
                    compile_packed(text, &names, ops).map_err(|errors| located(text, errors))?;
                record.write(index).map_err(sole_fault)?;
                Ok(record)
            };
            records[index] = folder::parse(path, &mut self.errors, compile).unwrap_or_default();
        }
        for (map, record) in maps.iter_mut().zip(&records) {
            map.flag_triggers(&record.triggers);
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
        let find_map = |name: &str| number_of(&self.names, Kind::Map, name).map(MapId);
        let numbers = (0..=u8::MAX).take(count(&self.sources.maps));
        let maps = numbers.map(|number| {
            let id = MapId(number.into());
            let parse = |text: &str| MapSource::parse(text, id, &find_map);
            (self.sources.maps.get(&number))
                .and_then(|file| folder::parse(&file.path, &mut self.errors, parse))
                .unwrap_or_else(|| MapSource::blank(id))
        });
        maps.collect()
    }

    /// The names for one record's scripts. A picture's number is its place in the map's sign
    /// table. A bank can run on any map, so there every table that lists it must agree.
    fn names_in_record(&self, record: u8) -> Names {
        let regions = match &self.profile {
            Some(profile) if usize::from(record) >= EventFile::FIRST_BANK => {
                profile.regions.iter().collect()
            }
            Some(profile) => Vec::from_iter(profile.region(MapId(record.into()))),
            None => Vec::new(),
        };
        let mut names = self.names.clone();
        for (&sprite, name) in &self.sources.sprites {
            let is_sprite = |&sign: &u16| sign == u16::from(sprite);
            let mut places = regions
                .iter()
                .filter_map(|region| region.signs.iter().position(is_sprite));
            if let Some(place) = places.next()
                && places.all(|other| other == place)
                && self.names.get(Kind::Picture, name).is_none()
            {
                // A sprite whose name the language cannot spell is still there by number.
                names.define(Kind::Picture, name, place as u32 + 1).ok();
            }
        }
        names
    }

    fn pack_roster(&mut self) {
        let Some(path) = &self.sources.roster else {
            return;
        };
        let find_item = |name: &str| number_of(&self.names, Kind::Item, name).map(ItemId);
        let pack = |text: &str| parse_roster(text, &find_item)?.write().map_err(sole_fault);
        if let Some(bytes) = folder::parse(path, &mut self.errors, pack) {
            self.packed.insert("roster.dat".into(), bytes);
        }
    }

    fn add(&mut self, name: &str, bytes: Result<Vec<u8>, FormatError>) {
        match bytes {
            Ok(bytes) => drop(self.packed.insert(name.into(), bytes)),
            Err(error) => self
                .errors
                .add(self.dir, format!("cannot make {name}: {error}")),
        }
    }
}

/// How many records it takes to reach the highest number.
fn count(files: &BTreeMap<u8, Numbered>) -> usize {
    files
        .last_key_value()
        .map_or(0, |(&number, _)| usize::from(number) + 1)
}

fn number_of(names: &Names, kind: Kind, name: &str) -> Option<u16> {
    names.get(kind, &identifier(name))?.try_into().ok()
}
