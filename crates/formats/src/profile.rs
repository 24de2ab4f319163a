//! `campaign.toml`: the facts about a campaign that the original game keeps in its program.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{Attributes, Facing, FormatError, MapId, Tile, read_toml};

/// The content of `campaign.toml`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    /// The campaign's name.
    pub name: String,
    /// The words of the title screen.
    #[serde(default)]
    pub title: Title,
    /// Where a new game begins.
    pub start: Start,
    /// The sets of sheets that maps are drawn with, by name.
    pub scenery: BTreeMap<String, Scenery>,
    /// Which maps use which scenery and signs. The last region that holds a map counts.
    #[serde(rename = "region")]
    pub regions: Vec<Region>,
    /// The service selectors that run scripts from banks.
    #[serde(default, rename = "bank")]
    pub banks: Vec<Bank>,
    /// Playlists, as stored in an `.anm` file, that replace those of the campaign's own sprites.
    #[serde(default)]
    pub playlists: BTreeMap<u16, Vec<u8>>,
}

/// The words of the title screen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Title {
    /// The name, a line at a time; if empty, the campaign's name on one line.
    pub lines: Vec<String>,
    /// A smaller line below it.
    pub tagline: String,
}

/// A place to begin at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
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
    }
}

/// A run of maps that share their scenery and signs.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bank {
    /// The bank's record in `event.dat`.
    pub record: u16,
    /// The first and the last selector.
    pub selectors: [u16; 2],
}

impl Profile {
    /// Reads `campaign.toml`.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        let profile: Self = read_toml(bytes)?;
        match profile
            .regions
            .iter()
            .find(|region| !profile.scenery.contains_key(&region.scenery))
        {
            Some(Region { scenery, .. }) => Err(FormatError::Damaged(format!(
                "a region uses the scenery `{scenery}`, but there is no [scenery.{scenery}]"
            ))),
            None => Ok(profile),
        }
    }

    /// The region that a map belongs to.
    pub fn region(&self, map: MapId) -> Option<&Region> {
        self.regions
            .iter()
            .rfind(|region| (region.maps[0]..=region.maps[1]).contains(&map))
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
