//! `campaign.toml`: the facts about a campaign that the original game keeps in its program.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Attributes, Facing, FormatError, MapId, Tile, read_toml};

/// From here on, the sign opcode names a sprite itself and not a place in a table.
const DIRECT_SIGNS: u32 = 1 << 16;
/// The longest table of signs: as many as the sign opcode's byte can count.
const MAX_SIGNS: usize = u8::MAX as usize;

/// A whole `campaign.toml`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Profile {
    /// The campaign's name.
    pub name: String,
    /// The words of the title screen.
    pub title: Title,
    /// Where a new game begins.
    pub start: Start,
    /// The sets of sheets that maps are drawn with, by name.
    pub scenery: BTreeMap<String, Scenery>,
    /// Which maps use which scenery and signs. The last region that holds a map counts.
    #[serde(rename = "region")]
    pub regions: Vec<Region>,
    /// The service selectors that run scripts from banks.
    #[serde(rename = "bank")]
    pub banks: Vec<Bank>,
    /// Playlists, as stored in an `.anm` file, that replace those of the campaign's own sprites.
    pub playlists: BTreeMap<u16, Vec<u8>>,
}

/// A `campaign.toml` in which every part is optional. Its fields are those of [`Profile`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ProfilePatch {
    name: Option<String>,
    title: Option<Title>,
    start: Option<NamedStart>,
    scenery: BTreeMap<String, Scenery>,
    /// The signs of each of its regions that lists none.
    signs: Vec<u16>,
    /// Regions that count before those of the profile.
    #[serde(rename = "region")]
    pub regions: Vec<Region>,
    #[serde(rename = "bank")]
    banks: Vec<NamedBank>,
    playlists: BTreeMap<u16, Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct NamedBank {
    record: u16,
    selectors: [u16; 2],
    /// Names for the selectors, from the first.
    #[serde(default)]
    services: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct NamedStart {
    map: NamedMap,
    tile: Tile,
    facing: Facing,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged, expecting = "expected a map's number, or its name in quotes")]
enum NamedMap {
    Number(MapId),
    Name(String),
}

/// The words of the title screen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Title {
    /// The name, a line at a time; if empty, the campaign's name on one line.
    pub lines: Vec<String>,
    /// A smaller line below it.
    pub tagline: String,
    /// Whether the campaign's own title scene has the name painted in, so that none is printed.
    pub painted_in: bool,
}

/// A place to begin at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    /// The map.
    pub map: MapId,
    /// The tile.
    pub tile: Tile,
    /// The way the party looks.
    pub facing: Facing,
}

/// The sheets of one kind of place, named without their extension.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    /// The lower half of the view.
    pub floor: String,
    /// The upper half: the open sky, then the ceiling.
    pub sky: String,
    /// Walls and doors. Scenery without them is outdoors.
    pub walls: Option<String>,
    /// The torches on the walls.
    pub torches: Option<String>,
    /// Outdoors: mountains, light woods and forest.
    #[serde(default)]
    pub features: Vec<String>,
    /// Outdoors: the sheet for each ground code that a map's attributes may give.
    #[serde(default)]
    pub grounds: BTreeMap<u8, String>,
    /// The ground sheets that cannot be walked on.
    #[serde(default)]
    pub water: Vec<String>,
    /// The tiles of the map screen. Without them, the map is sketched.
    pub automap: Option<String>,
}

impl Scenery {
    /// Every sheet that it names.
    pub fn sheets(&self) -> impl Iterator<Item = &String> {
        let listed = self.features.iter().chain(self.grounds.values());
        [&self.floor, &self.sky]
            .into_iter()
            .chain(&self.walls)
            .chain(&self.torches)
            .chain(listed)
            .chain(&self.automap)
    }
}

/// A run of maps that share their scenery and signs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    /// The first and the last map.
    pub maps: [MapId; 2],
    /// The name of their scenery.
    pub scenery: String,
    /// The sprite for each number that the sign opcode may give, from 1.
    #[serde(default)]
    pub signs: Vec<u16>,
    /// The ground code of each map in turn, in place of the one in its attributes.
    #[serde(default)]
    pub grounds: Vec<u8>,
}

impl Region {
    /// The last of `regions` that holds a map.
    pub fn of(regions: &[Self], map: MapId) -> Option<&Self> {
        let holds = |region: &&Self| (region.maps[0]..=region.maps[1]).contains(&map);
        regions.iter().rfind(holds)
    }

    /// The ground code of one of its maps.
    pub fn ground_code(&self, map: MapId, attributes: &Attributes) -> u8 {
        let listed = map
            .index()
            .checked_sub(self.maps[0].index())
            .and_then(|n| self.grounds.get(n));
        listed.copied().unwrap_or(attributes.ground_code())
    }
}

/// A run of service selectors that stand for the scripts of one bank, from its script 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bank {
    /// The bank's record in `event.dat`.
    pub record: u16,
    /// The first and the last selector.
    pub selectors: [u16; 2],
}

/// Gives the number of a map from its name.
type FindMap<'a> = &'a dyn Fn(&str) -> Option<MapId>;

impl NamedStart {
    fn resolve(&self, find_map: FindMap) -> Result<Start, String> {
        let map = match &self.map {
            NamedMap::Number(map) => *map,
            NamedMap::Name(name) => {
                find_map(name).ok_or_else(|| format!("no map is called `{name}`"))?
            }
        };
        let Self { tile, facing, .. } = *self;
        Ok(Start { map, tile, facing })
    }
}

impl NamedBank {
    fn named(&self) -> impl Iterator<Item = (&str, u16)> {
        let [first, last] = self.selectors;
        self.services.iter().map(String::as_str).zip(first..=last)
    }
}

impl ProfilePatch {
    /// Reads a `campaign.toml`, whole or partial.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        let mut patch: Self = read_toml(bytes)?;
        let lengths = patch.regions.iter().map(|region| region.signs.len());
        if lengths.fold(patch.signs.len(), usize::max) > MAX_SIGNS {
            let cause = format!("a table of signs lists at most {MAX_SIGNS} sprites");
            return Err(FormatError::DoesNotFit(cause));
        }
        if let Some(bank) =
            (patch.banks.iter()).find(|bank| bank.named().count() < bank.services.len())
        {
            let cause = format!(
                "bank {} names more services than it has selectors",
                bank.record
            );
            return Err(FormatError::DoesNotFit(cause));
        }
        for region in (patch.regions.iter_mut()).filter(|region| region.signs.is_empty()) {
            region.signs.clone_from(&patch.signs);
        }
        Ok(patch)
    }

    /// The names that its banks give their selectors.
    pub fn services(&self) -> impl Iterator<Item = (&str, u16)> {
        self.banks.iter().flat_map(NamedBank::named)
    }

    /// The profile of a campaign that has this file. The error is the cause.
    pub fn complete(&self, find_map: FindMap) -> Result<Profile, String> {
        let missing = |key| format!("`{key}` is missing; only a mod's file may leave it out");
        let bare = Profile {
            name: self.name.clone().ok_or_else(|| missing("name"))?,
            title: Title::default(),
            start: (self.start.as_ref().ok_or_else(|| missing("start"))?).resolve(find_map)?,
            scenery: BTreeMap::new(),
            regions: Vec::new(),
            banks: Vec::new(),
            playlists: BTreeMap::new(),
        };
        let mut profile = bare.clone();
        self.apply(&mut profile, &bare, find_map)?;
        Ok(profile)
    }

    /// Changes `profile` wherever this differs from `original`, and returns what each such part is
    /// called. The error is the cause.
    pub fn apply(
        &self,
        profile: &mut Profile,
        original: &Profile,
        find_map: FindMap,
    ) -> Result<Vec<String>, String> {
        let mut changed = Vec::new();
        if let Some(name) = self.name.as_ref().filter(|&name| *name != original.name) {
            profile.name.clone_from(name);
            changed.push("the campaign's name".into());
        }
        if let Some(title) = self.title.as_ref().filter(|&new| *new != original.title) {
            profile.title.clone_from(title);
            changed.push("the title".into());
        }
        let start = self.start.as_ref().map(|start| start.resolve(find_map));
        if let Some(start) = start.transpose()?.filter(|&start| start != original.start) {
            profile.start = start;
            changed.push("the starting place".into());
        }
        for (name, scenery) in &self.scenery {
            if original.scenery.get(name) != Some(scenery) {
                profile.scenery.insert(name.clone(), scenery.clone());
                changed.push(format!("the scenery `{name}`"));
            }
        }
        for region in (self.regions.iter()).filter(|region| !original.regions.contains(region)) {
            let Region { scenery, maps, .. } = region;
            if !profile.scenery.contains_key(scenery) {
                return Err(format!(
                    "a region uses the scenery `{scenery}`, but there is no [scenery.{scenery}]"
                ));
            }
            profile.regions.push(region.clone());
            changed.push(format!("the region of maps {} to {}", maps[0], maps[1]));
        }
        // The first bank that has a selector counts.
        let banks = self.banks.iter().map(|bank| Bank {
            record: bank.record,
            selectors: bank.selectors,
        });
        let banks = banks.filter(|bank| !original.banks.contains(bank));
        profile.banks.splice(..0, banks.clone());
        changed.extend(banks.map(|bank| format!("the selectors from {}", bank.selectors[0])));
        for (&sprite, playlist) in &self.playlists {
            if original.playlists.get(&sprite) != Some(playlist) {
                profile.playlists.insert(sprite, playlist.clone());
                changed.push(format!("the playlist of sprite {sprite}"));
            }
        }
        Ok(changed)
    }
}

impl Profile {
    /// Reads a whole `campaign.toml` that gives its starting map by number.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        (ProfilePatch::read(bytes)?.complete(&|_| None)).map_err(FormatError::Damaged)
    }

    /// The region that a map belongs to.
    pub fn region(&self, map: MapId) -> Option<&Region> {
        Region::of(&self.regions, map)
    }

    /// The operand of the sign opcode that shows a sprite on any map. No packed script holds one.
    pub fn direct_sign(sprite: u16) -> u32 {
        DIRECT_SIGNS + u32::from(sprite)
    }

    /// The number of the sprite that a script on this map means by `sign`, which counts from 1.
    pub fn sign(&self, map: MapId, sign: u32) -> Option<u16> {
        match sign.checked_sub(DIRECT_SIGNS) {
            Some(sprite) => sprite.try_into().ok(),
            None => (self.region(map)?.signs.get(sign.checked_sub(1)? as usize)).copied(),
        }
    }

    /// The record and script that a service selector stands for, if it is a bank's.
    pub fn bank_script(&self, selector: u16) -> Option<(u16, u16)> {
        self.banks.iter().find_map(
            |&Bank {
                 record,
                 selectors: [first, last],
             }| {
                (first..=last)
                    .contains(&selector)
                    .then(|| (record, (selector - first).saturating_add(1)))
            },
        )
    }
}
