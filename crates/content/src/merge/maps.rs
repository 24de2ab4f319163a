//! Each map's tiles, attributes and scenery.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use middlegate_formats::{Attributes, Map, MapId, Profile, Trigger};
use middlegate_script::{Kind, Program};
use middlegate_sources::{MapSource, Mistake};

use super::events::OwnTriggers;
use super::memo::Memo;
use super::naming::Scope;
use super::{Level, Log};
use crate::{Decoded, LayerFile, Part, Role, Vocabulary};

type Parsed = Result<Arc<MapSource>, Vec<Mistake>>;
pub(super) type Cache = Memo<(Option<Arc<Decoded>>, MapId, Arc<Vocabulary>), Parsed>;

/// A map's tiles as one file gives them.
#[derive(Clone)]
pub(crate) struct Tiles<'a> {
    pub map: Map,
    /// The program that their event flags were set for.
    flagged_for: Arc<Program>,
    pub file: &'a LayerFile,
    /// The file's content, if it is a source.
    pub source: Option<Arc<MapSource>>,
    pub role: Role,
}

impl Tiles<'_> {
    /// The map, with its event flags moved to suit `program`. A flag with no trigger is an ambush,
    /// so none may be left behind. A trigger that had no flag waits for a patch, and stays so.
    pub fn flagged(&self, program: &Arc<Program>) -> Map {
        let mut map = self.map.clone();
        if *program == self.flagged_for {
            return map;
        }
        let places = |program: &Program| -> BTreeSet<_> {
            let place = |trigger: &Trigger| (trigger.tile.index(), trigger.facings.bits());
            program.triggers.iter().map(place).collect()
        };
        let before = places(&self.flagged_for);
        for trigger in &self.flagged_for.triggers {
            map.set_event(trigger.tile, false);
        }
        for &Trigger { tile, facings, .. } in &program.triggers {
            if self.map.has_event(tile) || !before.contains(&(tile.index(), facings.bits())) {
                map.set_event(tile, true);
            }
        }
        map
    }
}

/// The maps of the layers so far.
#[derive(Default)]
pub(crate) struct Maps<'a> {
    pub tiles: BTreeMap<MapId, Tiles<'a>>,
    pub attributes: BTreeMap<MapId, (Attributes, &'a LayerFile)>,
    /// What `scenery` lines say: the name, its file and its line.
    pub sceneries: BTreeMap<MapId, (String, &'a LayerFile, usize)>,
    /// The maps whose file has a fault.
    broken: BTreeSet<MapId>,
    /// The campaign's tiles, before any mod.
    pub own_tiles: BTreeMap<MapId, Tiles<'a>>,
    own_attributes: BTreeMap<MapId, (Attributes, &'a LayerFile)>,
}

/// What messages call a map.
pub(crate) fn describe(number: u16, names: &Vocabulary) -> String {
    match names.name_of(Kind::Map, number.into()) {
        Some(name) if number >= super::FIRST_ADDED_ID => format!("map `{name}`"),
        _ => format!("map {number}"),
    }
}

impl<'a> Maps<'a> {
    /// Whether some file gives this map, sound or not.
    pub fn has(&self, id: MapId) -> bool {
        self.tiles.contains_key(&id) || self.broken.contains(&id)
    }

    pub(super) fn add(
        &mut self,
        level: &Level<'a>,
        scope: &Scope<'a>,
        profile: &Profile,
        own: &OwnTriggers,
        cache: &mut Cache,
        log: &mut Log<'a>,
    ) {
        self.add_packed(level, scope, profile, own, log);
        for &(number, file) in &scope.maps {
            let id = MapId(number);
            let inputs = (file.decoded().cloned(), id, scope.names.clone());
            let parsed = log.admit(file).then(|| {
                let parsed = cache.get(&file.origin, inputs, |(_, _, names)| {
                    MapSource::parse(&file.text(), id, &|name| names.map(name)).map(Arc::new)
                });
                log.keep(parsed.map_err(|mistakes| file.locate(&mistakes)))
            });
            let Some(source) = parsed.flatten() else {
                self.broken.insert(id);
                continue;
            };
            let program = own.sources.get(&number).or(own.packed.get(&number));
            let flagged_for = program.cloned().unwrap_or_default();
            let mut flagged = MapSource::clone(&source);
            flagged.flag_triggers(&flagged_for.triggers);
            if let Some((name, line)) = flagged.scenery {
                self.sceneries.insert(id, (name, file, line));
            }
            let tiles = Tiles {
                map: flagged.map,
                flagged_for,
                file,
                source: Some(source),
                role: level.role,
            };
            if self.set_tiles(id, tiles) | self.set_attributes(id, flagged.attributes, file) {
                log.claim(level, file, None, describe(number, &scope.names));
            }
        }
        if level.role == Role::Campaign {
            (self.own_tiles, self.own_attributes) = (self.tiles.clone(), self.attributes.clone());
        }
    }

    fn add_packed(
        &mut self,
        level: &Level<'a>,
        scope: &Scope,
        profile: &Profile,
        own: &OwnTriggers,
        log: &mut Log<'a>,
    ) {
        let (mut maps, mut attributes) = (Vec::new(), Vec::new());
        for (_, file) in &level.files {
            match &file.part {
                Ok(Part::Maps(packed)) => maps.extend(packed.maps.iter().map(|map| (map, *file))),
                Ok(Part::Attributes(packed)) => {
                    attributes.extend(packed.records.iter().map(|record| (record, *file)))
                }
                _ => {}
            }
        }
        for id in (0..=u16::MAX)
            .map(MapId)
            .take(maps.len().max(attributes.len()))
        {
            let (map, attributes) = (maps.get(id.index()), attributes.get(id.index()));
            // The packer fills the gaps between maps with blanks.
            let blank = MapSource::blank(id);
            if map.is_none_or(|(map, _)| **map == blank.map)
                && attributes.is_none_or(|(record, _)| **record == blank.attributes)
                && (level.role == Role::Mod || profile.region(id).is_none())
            {
                continue;
            }
            let mut changed = None;
            if let Some(&(record, file)) = attributes
                && self.set_attributes(id, record.clone(), file)
            {
                changed = Some(file);
            }
            if let Some(&(map, file)) = map {
                let flagged_for = own.packed.get(&id.0).cloned().unwrap_or_default();
                let mut tiles = Tiles {
                    map: map.clone(),
                    flagged_for,
                    file,
                    source: None,
                    role: level.role,
                };
                self.keep_triggers_awake(id, &mut tiles);
                if self.set_tiles(id, tiles) {
                    changed = Some(file);
                }
            }
            if let Some(file) = changed {
                log.claim(level, file, None, describe(id.0, &scope.names));
            }
        }
    }

    /// A map that was packed without its scripts has none of their flags, and gets the campaign's.
    fn keep_triggers_awake(&self, id: MapId, tiles: &mut Tiles) {
        if let Some(own) = self.own_tiles.get(&id)
            && Arc::ptr_eq(&own.flagged_for, &tiles.flagged_for)
        {
            for trigger in
                (own.flagged_for.triggers.iter()).filter(|trigger| own.map.has_event(trigger.tile))
            {
                tiles.map.set_event(trigger.tile, true);
            }
        }
    }

    /// Returns whether they count, which they do unless they are the campaign's own.
    fn set_tiles(&mut self, id: MapId, tiles: Tiles<'a>) -> bool {
        let own = self.own_tiles.get(&id);
        let counts = own
            .is_none_or(|own| own.map != tiles.map && own.flagged(&tiles.flagged_for) != tiles.map);
        if counts {
            self.tiles.insert(id, tiles);
        }
        counts
    }

    /// As [`Self::set_tiles`].
    fn set_attributes(&mut self, id: MapId, attributes: Attributes, file: &'a LayerFile) -> bool {
        let counts = (self.own_attributes.get(&id)).is_none_or(|(own, _)| *own != attributes);
        if counts {
            self.attributes.insert(id, (attributes, file));
        }
        counts
    }
}
