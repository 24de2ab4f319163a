//! Turns a folder of sources into packed files.

mod pictures;
mod sorting;

use std::collections::BTreeMap;
use std::path::Path;

use middlegate_formats::{
    AttribFile, EventFile, EventRecord, FormatError, Item, MapFile, MapId, Monster, Passage,
    ProfilePatch, Region, Spell, read_toml,
};
use middlegate_script::{OpTable, compile_packed};

use crate::mistake::{located, sole_mistake};
use crate::tables::{self, Table};
use crate::{Faults, FileKind, Index, MapSource, Mistake, Vocabulary, folder, parse_roster};
use sorting::{Numbered, Sources, check_budget, count};

/// What to do about a name that only the layers below a mod could give.
const NAMES_OF_CAMPAIGN: &str = "`pack` sees only this folder, so it lacks the campaign's names and \
    those that a mod adds; a mod needs no packing: zip its sources";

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
        is_mod: true,
        regions: Vec::new(),
        index: Index::default(),
        names: Vocabulary::default(),
        packed: BTreeMap::new(),
    };
    let is_readable = packer.read_profile() & packer.read_index();
    packer.copy_files();
    packer.pack_pictures();
    // With the names missing, every use of one would be reported as well.
    if is_readable & packer.pack_tables() & packer.define_names() {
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
    /// Whether the folder is less than a whole campaign. What it says may then depend on records
    /// that the packer cannot see, and such sources are copied as they are.
    is_mod: bool,
    regions: Vec<Region>,
    index: Index,
    names: Vocabulary,
    packed: BTreeMap<String, Vec<u8>>,
    errors: Faults,
}

impl Packer<'_> {
    fn copy_files(&mut self) {
        for &(kind, path) in self.sources.others.values() {
            use FileKind::*;
            if !matches!(kind, TableSource(_) | RosterSource | Index) {
                self.copy(path);
            }
        }
    }

    fn copy(&mut self, path: &Path) {
        if let Some(bytes) = self.errors.keep(path, folder::read(path)) {
            let name = folder::name_of(path.strip_prefix(self.dir).unwrap_or(path));
            self.packed.insert(name, bytes);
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
            // The start's map is looked up in play.
            let is_complete = patch.complete(&|_| Some(MapId(0))).is_ok();
            Ok((patch.regions, is_complete))
        };
        let Some((regions, is_complete)) = self.parse(FileKind::Profile, read) else {
            return false;
        };
        (self.names, self.regions) = (names, regions);
        self.is_mod = !(is_complete && self.sources.could_be_campaign());
        true
    }

    /// Takes over the names of what was packed before. Returns whether they could be read.
    fn read_index(&mut self) -> bool {
        let read = |text: &str| read_toml(text.as_bytes()).map_err(|error| vec![error.into()]);
        let index = self.parse(FileKind::Index, read);
        index.map(|index| self.index = index).is_some()
    }

    /// Returns whether the tables that give names could be read.
    fn pack_tables(&mut self) -> bool {
        // Even a whole campaign lies on the base layer, which has the spells that it leaves out.
        let standard_spells = *Spell::default().numbers().start();
        self.pack_table::<Spell>(standard_spells);
        self.pack_table::<Passage>(0);
        let (items, monsters) = (self.pack_table::<Item>(0), self.pack_table::<Monster>(0));
        let is_sound = items.is_some() && monsters.is_some();
        self.index.items.extend(items.unwrap_or_default());
        self.index.monsters.extend(monsters.unwrap_or_default());
        is_sound
    }

    /// Packs a campaign's table if it gives all of the first `required` records, and copies any
    /// other. Returns the number of each identifier, unless the source has a fault.
    fn pack_table<T: Table>(&mut self, required: u16) -> Option<BTreeMap<String, u16>> {
        let Some(&(_, path)) = self.sources.others.get(T::SOURCE) else {
            return Some(BTreeMap::new());
        };
        if self.is_mod || required > 0 {
            let entries = folder::parse(path, &mut self.errors, tables::parse::<T>)?.into_iter();
            let numbered = entries.filter_map(|entry| Some((entry.identifier, entry.number?)));
            let numbers = BTreeMap::from_iter(numbered);
            let given = numbers.values().filter(|&&number| number < required);
            if self.is_mod || given.count() < required.into() {
                self.copy(path);
                return Some(numbers);
            }
        }
        let pack = |text: &str| tables::pack::<T>(text, &self.index.sprites);
        let (bytes, numbers) = folder::parse(path, &mut self.errors, pack)?;
        self.add(T::PACKED, Ok(bytes));
        Some(numbers)
    }

    /// Returns whether `names.toml`, if there is one, could be read.
    fn define_names(&mut self) -> bool {
        for (&number, (name, path)) in &self.sources.maps {
            if let Some(other) = self.index.maps.get(name).filter(|&&other| other != number) {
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
        // A map's event flags follow its scripts, so neither can be packed without the other.
        let Sources { maps, scripts, .. } = self.sources;
        let has = |kind| self.sources.find(kind).is_some();
        match (has(FileKind::Maps), has(FileKind::Events)) {
            (true, false) if maps.is_empty() => return self.copy_all(scripts),
            (false, true) if scripts.is_empty() => return self.copy_all(maps),
            _ => {}
        }
        let mut maps = self.parse_maps();
        let mut records =
            vec![EventRecord::default(); maps.len().max(count(&self.sources.scripts).into())];
        for (&number, (_, path)) in &self.sources.scripts {
            let index = usize::from(number);
            let is_lost = index < EventFile::FIRST_BANK && !self.sources.maps.contains_key(&number);
            if is_lost && !maps.is_empty() && !self.is_mod {
                (self.errors).add(path, format!("maps/ has no map {number} for these events"));
            }
            let names = (self.names).for_packing(&Vocabulary::sign_tables(&self.regions, number));
            let compile = |text: &str| {
                let record =
                    compile_packed(text, &names, ops).map_err(|errors| located(text, errors))?;
                record.write(index).map_err(sole_mistake)?;
                Ok(record)
            };
            let record = parse_named(path, self.is_mod, &mut self.errors, compile);
            records[index] = record.unwrap_or_default();
            // In a mod's packed file, a blank record is a gap.
            if self.is_mod && records[index] == EventRecord::default() {
                self.copy(path);
            }
        }
        for (number, (map, record)) in (0..).zip(maps.iter_mut().zip(&records)) {
            // A filler must stay blank, or it would replace the map of the campaign below.
            if let Some((_, path)) = self.sources.maps.get(&number) {
                map.flag_triggers(&record.triggers);
                let blank = MapSource::blank(MapId(number));
                if self.is_mod && map.map == blank.map && map.attributes == blank.attributes {
                    self.copy(path);
                }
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

    fn copy_all(&mut self, files: &Numbered) {
        files.values().for_each(|(_, path)| self.copy(path));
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
                .and_then(|(_, path)| parse_named(path, self.is_mod, &mut self.errors, parse))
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
        if let Some(bytes) = parse_named(path, self.is_mod, &mut self.errors, pack) {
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

/// Parses a source that uses names. Of those that a mod lacks, only the first is reported, with
/// the likely reason.
fn parse_named<T>(
    path: &Path,
    is_mod: bool,
    errors: &mut Faults,
    parse: impl FnOnce(&str) -> Result<T, Vec<Mistake>>,
) -> Option<T> {
    let start = errors.0.len();
    let parsed = folder::parse(path, errors, parse);
    if is_mod {
        let is_unknown = |cause: &str| cause.starts_with("no ") && cause.contains(" is called `");
        let mut unknown = errors
            .0
            .extract_if(start.., |fault| is_unknown(&fault.cause));
        let first = unknown.next();
        unknown.for_each(drop);
        (errors.0).extend(first.map(|fault| fault.help(NAMES_OF_CAMPAIGN)));
    }
    parsed
}
