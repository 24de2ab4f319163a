//! Makes a campaign of the merged records, and checks that they fit together.

use std::collections::BTreeMap;
use std::sync::Arc;

use middlegate_formats::{Animation, MapId, Playlist, Profile, Region, Scenery};
use middlegate_screen::SheetSet;
use middlegate_screen::automap::SHEET_FRAMES;
use middlegate_screen::proportional::GlyphSets;
use middlegate_screen::view::SheetRole;
use middlegate_script::OpTable;
use middlegate_sources::TITLE_SHEETS;
use middlegate_sources::is_bank;
use middlegate_sources::text::word;

use super::maps::describe;
use super::{Characters, Events, Interface, Level, Log, Maps, Merged, Naming, Pictures};
use crate::{Campaign, FileKind, LayerFile, MapRecord, Role};

/// The topmost version of everything.
pub(super) struct Parts<'a, 'l> {
    pub game: &'l Level<'a>,
    pub naming: Naming<'a>,
    pub maps: Maps<'a>,
    pub events: Events<'a>,
    pub pictures: Pictures<'a>,
    pub characters: Characters<'a>,
    pub interface: Interface,
}

impl<'a> Parts<'a, '_> {
    pub fn assemble(mut self, ops: &OpTable, log: &mut Log<'a>) -> Option<Merged<'a>> {
        let (mut profile, profile_files) = self.naming.profile.take()?;
        self.add_regions(&mut profile, log);
        self.check_references(&profile, &profile_files, log);
        for name in TITLE_SHEETS {
            self.pictures.sheet(name, 1, log);
        }

        let ids = self.maps.tiles.keys();
        let maps = ids
            .filter_map(|&id| Some((id, self.map_record(id, &profile, &profile_files, ops, log)?)));
        let maps = maps.collect();
        let Self {
            game,
            naming,
            events,
            pictures,
            characters,
            interface,
            ..
        } = self;
        let records = events.records.iter();
        let banks = records.clone().filter(|&(&number, _)| is_bank(number));
        let unchanged = records.filter(|(number, _)| !events.additions.contains_key(number));
        let sheets = (pictures.sheets.iter())
            .filter_map(|(name, slot)| Some((name.clone(), slot.picture.clone()?)));
        let last_own_sprite = pictures
            .sprites
            .iter()
            .rfind(|(_, slot)| slot.own.is_some());
        let covers = interface.covers_for(pictures.scene_layer());
        let campaign = Campaign {
            maps,
            banks: banks
                .map(|(&number, scripts)| (number, scripts.program.clone()))
                .collect(),
            packed_events: unchanged
                .filter_map(|(&number, scripts)| Some((number, scripts.packed.clone()?)))
                .collect(),
            roster: characters.finish(game),
            sheets: sheets.collect(),
            sprites: sprites(&pictures, &profile),
            last_own_sprite: last_own_sprite.map_or(0, |(&number, _)| number),
            profile: profile.into(),
            covers,
            wording: interface.wording,
            cell_font: interface.cell_font,
            glyphs: interface.glyphs.unwrap_or_else(GlyphSets::built_in),
            tunes: interface.tunes,
            names: naming.names,
            items: naming.tables.items.records,
            monsters: naming.tables.monsters.records,
            spells: naming.tables.spells.records,
            strings: naming.tables.strings.records,
            rules: Arc::default(),
            mods: naming.mods,
        };
        Some(Merged {
            campaign,
            maps: self.maps,
            events,
            pictures,
            is_sound: log.faults.is_empty(),
        })
    }

    /// Gives each map that names its scenery a region of its own.
    fn add_regions(&self, profile: &mut Profile, log: &mut Log) {
        for (&id, (name, file, line)) in &self.maps.sceneries {
            let is_meant = |key: &&String| word(key) == *name;
            let Some(scenery) = profile.scenery.keys().find(is_meant).cloned() else {
                let fault = file.fault_on(*line, format!("no scenery is called `{name}`"));
                log.fail(fault.help(scenery_choices(profile)));
                continue;
            };
            let region = profile.region(id);
            if region.is_none_or(|region| region.scenery != scenery) {
                let model = region.or(profile
                    .regions
                    .iter()
                    .find(|other| other.scenery == scenery));
                let signs = model.map(|model| model.signs.clone()).unwrap_or_default();
                profile.regions.push(Region {
                    maps: [id; 2],
                    scenery,
                    signs,
                    grounds: Vec::new(),
                });
            }
        }
    }

    fn check_references(&self, profile: &Profile, files: &[&LayerFile], log: &mut Log) {
        let names = &self.naming.names;
        for name in profile.scenery.values().flat_map(Scenery::sheets) {
            if !self.pictures.sheets.contains_key(&name.to_lowercase()) {
                let is_named_in = |file: &&&LayerFile| file.text().contains(name);
                let is_packed = self.game.one(FileKind::Sheet).is_some()
                    || self.game.one(FileKind::Picture).is_none();
                log.fail(match files.iter().find(is_named_in) {
                    Some(file) if file.layer != files[0].layer || !is_packed => {
                        file.fault_near(name, format!("no picture is called `{name}`"))
                    }
                    // A copy of the game that lacks its map sheets is still playable.
                    _ if (profile.scenery.values()).any(|it| it.automap.as_ref() == Some(name)) => {
                        continue;
                    }
                    _ => self.game.missing(&format!("{name}.32")),
                });
            }
        }
        if !self.maps.has(profile.start.map) {
            let cause = format!(
                "the game starts on map {}, which does not exist",
                profile.start.map
            );
            let file = files.iter().rfind(|file| file.text().contains("start"));
            log.fail(file.unwrap_or(&files[0]).fault_near("start", cause));
        }
        for (&number, scripts) in self.events.all() {
            if scripts.places.is_some() && !is_bank(number) && !self.maps.has(MapId(number)) {
                log.fail(scripts.file.fault(format!(
                    "there is no {} for these events",
                    describe(number, names)
                )));
            }
        }
    }

    fn map_record(
        &self,
        id: MapId,
        profile: &Profile,
        files: &[&LayerFile],
        ops: &OpTable,
        log: &mut Log,
    ) -> Option<MapRecord> {
        let (tiles, name) = (&self.maps.tiles[&id], || describe(id.0, &self.naming.names));
        let Some((attributes, attributes_file)) = self.maps.attributes.get(&id) else {
            log.fail(
                tiles
                    .file
                    .fault(format!("attrib.dat has no record for {}", name())),
            );
            return None;
        };
        if let Some(lost) = attributes
            .neighbours
            .iter()
            .find(|&&other| !self.maps.has(other))
        {
            log.fail(attributes_file.fault(format!(
                "{} borders on map {lost}, which does not exist",
                name()
            )));
        }
        let Some(region) = profile.region(id) else {
            // A `scenery` line with a slip in it has had its fault.
            if !self.maps.sceneries.contains_key(&id) {
                log.fail(match tiles.source {
                    Some(_) => (tiles
                        .file
                        .fault("this map does not say which scenery it uses"))
                    .help(format!(
                        "add a line `scenery = NAME`; {}",
                        scenery_choices(profile)
                    )),
                    None if tiles.role == Role::Mod => {
                        tiles.file.fault(format!("no [[region]] includes map {id}"))
                    }
                    None => files[0].fault(format!("no [[region]] includes map {id}")),
                });
            }
            return None;
        };
        let scenery = profile.scenery.get(&region.scenery)?;
        let ground = scenery.grounds.get(&region.ground_code(id, attributes));
        let program = log.keep(self.events.program(id.0, ops).map_err(|fault| vec![fault]))?;
        let mut map = tiles.flagged(&program);
        for added in self.events.additions.get(&id.0).into_iter().flatten() {
            (added.program.triggers.iter()).for_each(|trigger| map.set_event(trigger.tile, true));
        }
        Some(MapRecord {
            map,
            attributes: attributes.clone(),
            program,
            sheets: self.sheet_set(scenery, ground, log).into(),
            outdoors: scenery.walls.is_none(),
            water: ground.is_some_and(|ground| scenery.water.contains(ground)),
        })
    }

    fn sheet_set(&self, scenery: &Scenery, ground: Option<&String>, log: &mut Log) -> SheetSet {
        let features = (0..3)
            .zip(&scenery.features)
            .map(|(n, name)| (SheetRole::Feature(n), Some(name), 8));
        let roles = [
            (SheetRole::Floor, Some(&scenery.floor), 1),
            (SheetRole::Sky, Some(&scenery.sky), 1),
            (SheetRole::Walls, scenery.walls.as_ref(), 32),
            (SheetRole::Torches, scenery.torches.as_ref(), 27),
            (SheetRole::Ground, ground, 20),
            (SheetRole::Automap, scenery.automap.as_ref(), SHEET_FRAMES),
        ];
        let sheets = (roles.into_iter().chain(features)).filter_map(|(role, name, frames)| {
            Some((role, self.pictures.sheet(name?, frames, log)?))
        });
        SheetSet(sheets.collect())
    }
}

fn scenery_choices(profile: &Profile) -> String {
    let names: Vec<_> = profile.scenery.keys().map(String::as_str).collect();
    format!("this campaign has {}", names.join(", "))
}

/// The sprites, with the profile's playlists in place of those of the campaign's own.
fn sprites(pictures: &Pictures, profile: &Profile) -> BTreeMap<u16, Arc<Animation>> {
    let sprites = pictures.sprites.iter().filter_map(|(&number, slot)| {
        let mut sprite = slot.picture.clone()?;
        if let Some(bytes) = profile
            .playlists
            .get(&number)
            .filter(|_| slot.role == Role::Campaign)
        {
            Arc::make_mut(&mut sprite).playlist = Playlist::from_bytes(bytes);
        }
        Some((number, sprite))
    });
    sprites.collect()
}
