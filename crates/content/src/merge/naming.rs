//! The first pass: names, tables, manifests and the profile. A layer sees its own names and those
//! of the layers below.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use middlegate_formats::{Profile, ProfilePatch};
use middlegate_script::Kind;
use middlegate_sources::{Index, Label, MAX_FAULTS, PictureFiles};

use super::memo::Memo;
use super::tables::Tables;
use super::{Ids, Level, Log, Merger, Topic};
use crate::{FileKind, LayerFile, Manifest, Role, Severity, Vocabulary};

const VAGUE_NEEDS: Topic = Topic(Severity::Warning, "needs with no version");

/// The most names and records in all layers' copies. Each layer that changes the names or a table
/// keeps a whole copy, so without this many small mods on one large one would fill the memory.
const MAX_COPIED: usize = 1_000_000;

/// Gives equal names the same `Arc` from merge to merge, so that comparing them is free.
pub(super) type Cache = Memo<Arc<Vocabulary>, Arc<Vocabulary>>;

/// A source picture, with its number if it is a sprite.
type NumberedPicture<'a> = (Option<u16>, PictureFiles<'a, &'a LayerFile>);

/// What the first pass learnt of one layer.
pub(super) struct Scope<'a> {
    /// The names that its sources can use.
    pub names: Arc<Vocabulary>,
    /// Its source maps, each with its number.
    pub maps: Vec<(u16, &'a LayerFile)>,
    /// Its source pictures.
    pub pictures: Vec<NumberedPicture<'a>>,
}

/// Finds or adds names.
pub(super) struct Namer<'n> {
    pub names: &'n mut Vocabulary,
    ids: &'n mut Ids,
}

impl Namer<'_> {
    /// The number that a name has, or else a new one. The error is the cause.
    pub fn find_or_add(&mut self, kind: Kind, name: &str) -> Result<u16, String> {
        if let Some(number) = self.names.number_of(kind, name) {
            return Ok(number);
        }
        let id = (self.ids).give(kind, name, |id| {
            self.names.name_of(kind, id.into()).is_some()
        })?;
        let defined = self.names.names.define(kind, name, id.into());
        defined.map(|()| id).map_err(|error| error.to_string())
    }

    fn map(&mut self, label: Label) -> Result<u16, String> {
        let highest = FileKind::MapSource.highest_number();
        match label.number {
            None => self.find_or_add(Kind::Map, &label.name),
            Some(number) if number > highest => Err(format!(
                "maps are numbered from 00 to {highest}; to add one, leave the number out"
            )),
            Some(number) => {
                // A name that the language cannot spell leaves the map its number.
                self.names
                    .names
                    .define(Kind::Map, &label.name, number.into())
                    .ok();
                Ok(number)
            }
        }
    }

    /// `used` has the numbers of the sprites that had names before this layer's.
    fn sprite(
        &mut self,
        Label { number, name }: Label,
        used: &BTreeSet<u16>,
    ) -> Result<u16, String> {
        let sprites = &mut self.names.sprites;
        let number = match number.or(sprites.get(&name).copied()) {
            Some(number) => number,
            None => self
                .ids
                .give(Kind::Picture, &name, |id| used.contains(&id))?,
        };
        if !name.is_empty() {
            sprites.insert(name, number);
        }
        Ok(number)
    }
}

/// What the layers so far have named and described.
#[derive(Default)]
pub(super) struct Naming<'a> {
    pub names: Arc<Vocabulary>,
    pub tables: Tables,
    pub mods: Vec<Manifest>,
    /// The profile, and the files that made it from the bottom up.
    pub profile: Option<(Profile, Vec<&'a LayerFile>)>,
    /// The profile before any mod changed it.
    own_profile: Option<Profile>,
    /// The numbers of the sprites that there are.
    sprites: BTreeSet<u16>,
    /// The names of the sheets, which no sprite may borrow.
    sheets: BTreeSet<&'a str>,
    /// See [`MAX_COPIED`].
    copied: usize,
}

impl<'a> Naming<'a> {
    /// Takes in the next layer. After a fault here, every use of a name might be one as well.
    pub fn add(
        &mut self,
        level: &Level<'a>,
        merger: &mut Merger,
        log: &mut Log<'a>,
    ) -> Option<Scope<'a>> {
        use FileKind::*;
        for &(kind, file) in &level.files {
            let gives_names = matches!(
                kind,
                Profile | Manifest | Names | Index | Table(_) | TableSource(_)
            );
            if gives_names || matches!(kind, Maps | Attributes | Events) {
                log.admit(file);
            }
        }
        let (ids, mut names) = (&mut merger.ids, Vocabulary::clone(&self.names));
        let mut namer = Namer {
            names: &mut names,
            ids,
        };
        read_names(level, namer.names, log);
        self.read_manifest(level, &mut namer, log);
        if !log.faults.is_empty() {
            return None;
        }

        let maps = name_maps(level, &mut namer, log);
        let pictures = name_pictures(level, &mut namer, log);
        for file in level.all(Tune).filter(|_| level.role != Role::Base) {
            let label = Label::of(&file.name);
            if label.number.is_none() {
                // A tune that scripts cannot name may still be the title's, or a plugin's.
                namer.find_or_add(Kind::Tune, &label.name).ok();
            }
        }
        self.tables.add(level, &mut namer, &mut merger.tables, log);
        self.note_pictures(level, &pictures);
        self.name_sprites_after_monsters(&mut names);
        self.read_profile(level, &names, log);

        self.copied += self.tables.touched_by(level);
        if names != *self.names {
            self.copied += names.count();
            let key = format!("{:?}", level.layer);
            self.names = merger.names.get(&key, names.into(), Arc::clone);
        }
        if self.copied > MAX_COPIED {
            log.fail(level.layer.fault(format!(
                "with this mod, the layers hold more than the limit of {MAX_COPIED} names and records; join some mods into one"
            )));
        }
        let names = self.names.clone();
        log.faults.is_empty().then_some(Scope {
            names,
            maps,
            pictures,
        })
    }

    fn note_pictures(&mut self, level: &Level<'a>, sources: &[NumberedPicture<'a>]) {
        for &(kind, file) in &level.files {
            match kind {
                FileKind::Sprite(number) => _ = self.sprites.insert(number),
                FileKind::Sheet => self.sheets.extend(file.name.strip_suffix(".32")),
                _ => {}
            }
        }
        for (sprite, files) in sources {
            match sprite {
                Some(number) => self.sprites.insert(*number),
                None => self.sheets.insert(files.stem),
            };
        }
    }

    /// A sprite that has no name takes that of the first monster that it shows.
    fn name_sprites_after_monsters(&self, names: &mut Vocabulary) {
        let mut named: BTreeSet<_> = names.sprites.values().copied().collect();
        for (&number, monster) in self.tables.monsters.records.iter() {
            if !monster.name.is_empty()
                && self.sprites.contains(&monster.picture)
                && !named.contains(&monster.picture)
                && let Some(name) = names.names.name_of(Kind::Monster, number.into())
                && !self.sheets.contains(name)
            {
                named.insert(*names.sprites.entry(name.into()).or_insert(monster.picture));
            }
        }
    }

    fn read_manifest(&mut self, level: &Level, namer: &mut Namer, log: &mut Log) {
        let given = level.value::<Manifest>(FileKind::Manifest);
        if let Some((file, manifest)) = given {
            if let Some(Profile { name, .. }) = &self.own_profile
                && level.role == Role::Mod
            {
                for (need, cause) in manifest
                    .needs
                    .unmet(name, &self.mods)
                    .into_iter()
                    .take(MAX_FAULTS)
                {
                    log.fail(file.fault_near(need, cause));
                }
            }
            for need in manifest.needs.vague() {
                log.remark(VAGUE_NEEDS, file, || {
                    (file.fault_near(need, format!("`{need}` does not end in a version")))
                        .help("write numbers with dots between them, as in `>= 1.2`")
                });
            }
            let refused = manifest.variables.iter().filter_map(|name| {
                let added = namer.find_or_add(Kind::Variable, &name.to_lowercase());
                Some(file.fault_near(name, added.err()?))
            });
            refused.take(MAX_FAULTS).for_each(|fault| log.fail(fault));
        }
        if level.role == Role::Mod {
            let mut manifest = given
                .map(|(_, manifest)| manifest.clone())
                .unwrap_or_default();
            if manifest.name.is_empty() {
                manifest.name = level.layer.title();
            }
            self.mods.push(manifest);
        }
    }

    fn read_profile(&mut self, level: &Level<'a>, names: &Vocabulary, log: &mut Log<'a>) {
        let Some((file, patch)) = level.value::<ProfilePatch>(FileKind::Profile) else {
            return;
        };
        let find_map = |name: &str| names.map(name);
        let changed = match (&mut self.profile, &self.own_profile) {
            (Some((profile, files)), Some(own)) if level.role == Role::Mod => {
                files.push(file);
                patch.apply(profile, own, &find_map)
            }
            _ => patch.complete(&find_map).map(|profile| {
                self.own_profile = Some(profile.clone());
                self.profile = Some((profile, vec![file]));
                Vec::new()
            }),
        };
        match changed {
            Ok(changed) => {
                (changed.into_iter()).for_each(|record| log.claim(level, file, None, record))
            }
            // Each cause quotes the word at fault.
            Err(cause) => {
                let fault = file.fault_near(cause.split('`').nth(1).unwrap_or(&cause), &cause);
                log.fail(match level.one(FileKind::Manifest) {
                    Some(_) if level.role == Role::Campaign => {
                        fault.help("if this is a mod, give it with --mod")
                    }
                    _ => fault,
                })
            }
        }
    }
}

fn read_names(level: &Level, names: &mut Vocabulary, log: &mut Log) {
    if let Some((file, patch)) = level.value(FileKind::Profile)
        && let Err(error) = names.add_services(patch)
    {
        log.fail(file.fault(error));
    }
    if let Some(file) = level.one(FileKind::Names) {
        let added = names.names.add_toml(&file.text());
        log.keep(added.map_err(|errors| file.diagnose(&errors)));
    }
    if let Some((_, index)) = level.value::<Index>(FileKind::Index) {
        names.add_index(index);
    }
}

fn name_maps<'a>(level: &Level<'a>, namer: &mut Namer, log: &mut Log) -> Vec<(u16, &'a LayerFile)> {
    let mut seen = BTreeMap::new();
    let numbered = level.all(FileKind::MapSource).filter_map(|file| {
        let label = Label::of(&file.name);
        let number = match seen.insert(label.name.clone(), file) {
            Some(other) if !label.name.is_empty() => {
                Err(format!("{} has the same name", other.origin))
            }
            _ => namer.map(label),
        };
        Some((
            log.keep(number.map_err(|cause| vec![file.fault(cause)]))?,
            file,
        ))
    });
    numbered.collect()
}

fn name_pictures<'a>(
    level: &Level<'a>,
    namer: &mut Namer,
    log: &mut Log,
) -> Vec<NumberedPicture<'a>> {
    let files = level.all(FileKind::Picture).map(|file| (&*file.name, file));
    let pictures = PictureFiles::sort(files, |file, cause| log.fail(file.fault(cause)));
    let used = namer.names.sprites.values().copied().collect();
    let numbered = pictures.into_iter().filter_map(|picture| {
        let is_known = namer.names.sprites.contains_key(&picture.label().name);
        let bytes_of = |file: &'a LayerFile| Some(&*file.decoded()?.bytes);
        if picture.is_illegible(bytes_of) {
            // It will have its own fault, and the scripts that show it need none.
            namer.sprite(picture.label(), &used).ok();
        }
        let is_sprite = is_known || picture.is_sprite(bytes_of);
        let number = is_sprite
            .then(|| namer.sprite(picture.label(), &used))
            .transpose();
        Some((
            log.keep(number.map_err(|cause| vec![picture.first.fault(cause)]))?,
            picture,
        ))
    });
    numbered.collect()
}
