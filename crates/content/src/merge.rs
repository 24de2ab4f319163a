//! Puts the layers together, record by record, and checks the result.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use middlegate_formats::{
    Animation, Attributes, EventFile, EventRecord, Map, MapId, Playlist, Profile, Roster, Scenery,
    Sheet,
};
use middlegate_screen::proportional::GlyphSets;
use middlegate_screen::view::SheetRole;
use middlegate_screen::{CellFont, SheetSet};
use middlegate_script::{OpTable, Program};
use middlegate_sound::Tune;

use crate::{Campaign, Cover, Fault, Faults, FileKind, Layer, MapRecord, Part, Role, Wording};

const RETAIL_MAPS: usize = 60;
const RETAIL_EVENT_RECORDS: usize = 71;
/// The title scene, and the clips that only make sense on it.
const TITLE_SCENE: &str = "intro.32";
const TITLE_CLIPS: &str = "introclips";
const TITLE_SHEETS: [&str; 4] = ["intro", TITLE_CLIPS, "nwcp", "book"];

/// One decoded file of a layer.
#[derive(Clone, Debug)]
pub struct LayerFile {
    /// Its layer, counted from the bottom.
    pub layer: usize,
    /// Its path in the layer, in lower case.
    pub name: String,
    /// What messages call it.
    pub origin: String,
    /// Its content, or why it has none.
    pub part: Result<Part, String>,
}

/// The records of one kind. A mod's file counts only where it differs from the campaign's.
struct Records<'a, T> {
    campaign: &'a [T],
    merged: BTreeMap<usize, (&'a T, &'a LayerFile)>,
}

impl<T> Default for Records<'_, T> {
    fn default() -> Self {
        Self {
            campaign: &[],
            merged: BTreeMap::new(),
        }
    }
}

impl<'a, T: PartialEq> Records<'a, T> {
    fn add(&mut self, role: Role, records: &'a [T], file: &'a LayerFile) {
        let changed = records
            .iter()
            .enumerate()
            .filter(|&(n, record)| self.campaign.get(n) != Some(record));
        self.merged
            .extend(changed.map(|(n, record)| (n, (record, file))));
        if role == Role::Campaign {
            self.campaign = records;
        }
    }

    fn get(&self, index: usize) -> Option<&'a T> {
        self.merged.get(&index).map(|&(record, _)| record)
    }
}

/// The topmost version of everything.
#[derive(Default)]
struct Stack<'a> {
    profile: Option<(&'a Arc<Profile>, &'a LayerFile)>,
    maps: Records<'a, Map>,
    attributes: Records<'a, Attributes>,
    events: Records<'a, EventRecord>,
    characters: Records<'a, middlegate_formats::Character>,
    world: Records<'a, middlegate_formats::World>,
    sheets: BTreeMap<&'a str, &'a LayerFile>,
    sprites: BTreeMap<u16, (&'a Arc<Animation>, Role)>,
    covers: Arc<[Cover]>,
    wording: Wording,
    cell_font: Option<Arc<CellFont>>,
    glyphs: Option<GlyphSets>,
    tunes: BTreeMap<String, Arc<Tune>>,
    faults: Vec<Fault>,
}

impl LayerFile {
    /// Lists, reads and decodes every file of `layers`.
    pub fn read_all(layers: &[Layer]) -> Result<Vec<Self>, Faults> {
        let mut files = Vec::new();
        for (index, layer) in layers.iter().enumerate() {
            for (name, entry) in layer.list()? {
                let bytes = layer.read(&entry.path).map_err(|error| error.to_string());
                let part = bytes
                    .and_then(|bytes| Part::read(&name, &bytes).map_err(|error| error.to_string()));
                files.push(Self {
                    layer: index,
                    origin: layer.describe(&entry.path),
                    name,
                    part,
                });
            }
        }
        Ok(files)
    }
}

impl Campaign {
    /// Reads and merges `layers`, which are listed from the bottom up.
    pub fn load(layers: &[Layer], ops: &OpTable) -> Result<Self, Faults> {
        Merger::default().merge(layers, &LayerFile::read_all(layers)?, ops)
    }
}

/// Merges layers, again and again as their files change. Keep one for as long as a game runs.
#[derive(Default)]
pub struct Merger {}

impl Merger {
    /// Merges the files of `layers`, which are listed from the bottom up.
    pub fn merge(
        &mut self,
        layers: &[Layer],
        files: &[LayerFile],
        ops: &OpTable,
    ) -> Result<Campaign, Faults> {
        let in_campaign = |name: &str| {
            files
                .iter()
                .find(|file| layers[file.layer].role == Role::Campaign && file.name == name)
        };
        let missing = |name: &str| {
            let campaign = layers.iter().find(|layer| layer.role == Role::Campaign);
            Fault::new(
                campaign.map_or(name.into(), |layer| layer.describe(Path::new(name))),
                "the file is missing",
            )
        };
        let required = ["map.dat", "attrib.dat", "event.dat"];
        let absent: Vec<_> = required
            .into_iter()
            .filter(|name| in_campaign(name).is_none())
            .map(missing)
            .collect();
        if !absent.is_empty() {
            return Err(Faults(absent));
        }

        let (is_retail, has_scene) = (
            in_campaign("campaign.toml").is_none(),
            in_campaign(TITLE_SCENE).is_some(),
        );
        let mut stack = Stack::default();
        for file in files {
            let role = layers[file.layer].role;
            let of_title_scene =
                file.name == "covers.toml" || file.name.strip_suffix(".32") == Some(TITLE_CLIPS);
            let scene_role = if has_scene {
                Role::Campaign
            } else {
                Role::Base
            };
            if !of_title_scene || role == scene_role || role == Role::Mod {
                stack.add(role, file, is_retail);
            }
        }
        let Some((profile, profile_file)) = stack.profile else {
            return Err(Faults(if stack.faults.is_empty() {
                vec![missing("campaign.toml")]
            } else {
                stack.faults
            }));
        };
        let scenery = profile
            .scenery
            .values()
            .flat_map(Scenery::sheets)
            .map(String::as_str);
        let absent = scenery.filter(|name| !stack.sheets.contains_key(&*name.to_lowercase()));
        stack.faults.extend(
            absent
                .map(|name| missing(&format!("{name}.32")))
                .collect::<Vec<_>>(),
        );
        let roster = stack.roster().unwrap_or_else(|| Err(missing("roster.dat")));
        stack.finish(profile, profile_file, roster, ops)
    }
}

impl<'a> Stack<'a> {
    fn add(&mut self, role: Role, file: &'a LayerFile, is_retail: bool) {
        let kind = FileKind::of(&file.name);
        let sheet_name = file.name.strip_suffix(".32");
        self.sheets.extend(sheet_name.map(|name| (name, file)));
        let part = match &file.part {
            Ok(part) => part,
            // The retail disks have files called .32 that hold no pictures. Only used ones matter.
            Err(_) if sheet_name.is_some() && role == Role::Campaign => return,
            Err(cause) => return self.faults.push(Fault::new(&file.origin, cause)),
        };
        let mut expect = |found: usize, retail: usize| {
            if is_retail && role == Role::Campaign && found != retail {
                let cause = format!(
                    "the file is damaged: it holds {found} records, and the game has {retail}"
                );
                self.faults.push(Fault::new(&file.origin, cause));
            }
        };
        match (part, kind) {
            (Part::Maps(maps), _) => {
                expect(maps.maps.len(), RETAIL_MAPS);
                self.maps.add(role, &maps.maps, file);
            }
            (Part::Attributes(attributes), _) => {
                expect(attributes.records.len(), RETAIL_MAPS);
                self.attributes.add(role, &attributes.records, file);
            }
            (Part::Events(events), _) => {
                expect(events.records.len(), RETAIL_EVENT_RECORDS);
                self.events.add(role, &events.records, file);
            }
            (Part::Roster(roster), _) => {
                self.characters.add(role, &roster.characters, file);
                self.world
                    .add(role, std::slice::from_ref(&roster.world), file);
            }
            (Part::Sprite(sprite), Some(FileKind::Sprite(number))) => {
                drop(self.sprites.insert(number, (sprite, role)))
            }
            (Part::Profile(profile), _) => self.profile = Some((profile, file)),
            (Part::Wording(wording), _) => self.wording.0.extend(wording.0.clone()),
            (Part::Covers(covers), _) => self.covers = covers.clone(),
            (Part::CellFont(font), _) => self.cell_font = Some(font.clone()),
            (Part::Glyphs(sheet), _) => {
                if let Err(cause) = self
                    .glyphs
                    .get_or_insert_with(GlyphSets::built_in)
                    .add_sheet(&file.name, sheet)
                {
                    self.fault(file, cause);
                }
            }
            (Part::Tune(tune), _) => {
                let name = Path::new(&file.name)
                    .file_stem()
                    .unwrap_or_default()
                    .to_string_lossy();
                self.tunes.insert(name.into_owned(), tune.clone());
            }
            (Part::Sheet(_) | Part::Sprite(_), _) => {}
        }
    }

    fn fault(&mut self, file: &LayerFile, cause: impl ToString) {
        let fault = Fault::new(&file.origin, cause);
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    /// A sheet that is in use, if it is sound and has enough frames.
    fn sheet(&mut self, name: &str, frames: usize) -> Option<Arc<Sheet>> {
        let file = *self.sheets.get(&*name.to_lowercase())?;
        match &file.part {
            Ok(Part::Sheet(sheet)) if sheet.frames.len() >= frames => return Some(sheet.clone()),
            Ok(Part::Sheet(sheet)) => self.fault(
                file,
                format!("it has {} frames, and needs {frames}", sheet.frames.len()),
            ),
            Ok(_) => {}
            Err(cause) => self.fault(file, cause),
        }
        None
    }

    fn sheet_set(&mut self, scenery: &Scenery, ground: Option<&String>) -> SheetSet {
        let features = (0..)
            .zip(&scenery.features)
            .map(|(n, name)| (SheetRole::Feature(n), Some(name), 8));
        let roles = [
            (SheetRole::Floor, Some(&scenery.floor), 1),
            (SheetRole::Sky, Some(&scenery.sky), 1),
            (SheetRole::Walls, scenery.walls.as_ref(), 32),
            (SheetRole::Torches, scenery.torches.as_ref(), 27),
            (SheetRole::Ground, ground, 20),
        ];
        let sheets = roles.into_iter().chain(features);
        SheetSet(
            sheets
                .filter_map(|(role, name, frames)| Some((role, self.sheet(name?, frames)?)))
                .collect(),
        )
    }

    fn map_record(
        &mut self,
        id: MapId,
        profile: &Profile,
        profile_file: &LayerFile,
        ops: &OpTable,
    ) -> Option<MapRecord> {
        let (map, map_file) = self.maps.merged[&id.index()];
        let Some(&(attributes, attributes_file)) = self.attributes.merged.get(&id.index()) else {
            self.fault(map_file, format!("attrib.dat has no record for map {id}"));
            return None;
        };
        if let Some(lost) = attributes
            .neighbours
            .iter()
            .find(|other| self.maps.get(other.index()).is_none())
        {
            self.fault(
                attributes_file,
                format!("map {id} borders on map {lost}, which does not exist"),
            );
        }
        let Some(region) = profile.region(id) else {
            self.fault(profile_file, format!("no [[region]] includes map {id}"));
            return None;
        };
        let scenery = profile.scenery.get(&region.scenery)?;
        let ground = scenery.grounds.get(&region.ground_code(id, attributes));
        Some(MapRecord {
            map: map.clone(),
            attributes: attributes.clone(),
            program: self
                .events
                .get(id.index())
                .map(|record| Program::decode(record, ops))
                .unwrap_or_default()
                .into(),
            sheets: self.sheet_set(scenery, ground).into(),
            outdoors: scenery.walls.is_none(),
            water: ground.is_some_and(|ground| scenery.water.contains(ground)),
        })
    }

    fn roster(&self) -> Option<Result<Roster, Fault>> {
        let &(world, file) = self.world.merged.get(&0)?;
        let characters: Vec<_> = self
            .characters
            .merged
            .values()
            .map(|&(character, _)| character.clone())
            .collect();
        if characters
            .iter()
            .take(Roster::FIRST_HIRELING)
            .all(|character| character.is_empty())
        {
            return Some(Err(Fault::new(
                &file.origin,
                "it holds no characters to make a party of",
            )));
        }
        Some(Ok(Roster {
            characters,
            world: world.clone(),
        }))
    }

    fn finish(
        mut self,
        profile: &Arc<Profile>,
        profile_file: &LayerFile,
        roster: Result<Roster, Fault>,
        ops: &OpTable,
    ) -> Result<Campaign, Faults> {
        if !self.faults.is_empty() {
            return Err(Faults(self.faults));
        }
        let ids: Vec<_> = self
            .maps
            .merged
            .keys()
            .map(|&index| MapId(index as u16))
            .collect();
        let maps: BTreeMap<_, _> = ids
            .into_iter()
            .filter_map(|id| Some((id, self.map_record(id, profile, profile_file, ops)?)))
            .collect();
        if self.maps.get(profile.start.map.index()).is_none() {
            self.fault(
                profile_file,
                format!(
                    "the game starts on map {}, which does not exist",
                    profile.start.map
                ),
            );
        }
        for name in TITLE_SHEETS {
            self.sheet(name, 1);
        }
        if !self.faults.is_empty() {
            return Err(Faults(self.faults));
        }

        let banks = self.events.merged.range(EventFile::FIRST_BANK..);
        let sheets = self
            .sheets
            .iter()
            .filter_map(|(&name, file)| match &file.part {
                Ok(Part::Sheet(sheet)) => Some((name.to_owned(), sheet.clone())),
                _ => None,
            });
        let sprites = self.sprites.iter().map(|(&number, &(sprite, role))| {
            match profile.playlists.get(&number) {
                Some(bytes) if role == Role::Campaign => (
                    number,
                    Arc::new(Animation {
                        playlist: Playlist::from_bytes(bytes),
                        ..Animation::clone(sprite)
                    }),
                ),
                _ => (number, sprite.clone()),
            }
        });
        Ok(Campaign {
            profile: profile.clone(),
            maps,
            banks: banks
                .map(|(&number, (record, _))| (number as u16, Program::decode(record, ops).into()))
                .collect(),
            roster,
            sheets: sheets.collect(),
            sprites: sprites.collect(),
            covers: self.covers,
            wording: self.wording,
            cell_font: self.cell_font,
            glyphs: self.glyphs.unwrap_or_else(GlyphSets::built_in),
            tunes: self.tunes,
        })
    }
}
