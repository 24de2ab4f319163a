//! `rules/party.toml`: the tables of characters and exploring.

use middlegate_formats::{MapId, MonsterId};
use serde::Deserialize;

use super::SpriteId;

/// The tables of characters and exploring. `docs/rules/party.md` lists the keys.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct PartyRules {
    /// A trap's damage, before a map's `trap_power` doubles it.
    pub trap_damage: u16,
    /// The picture of a chest.
    pub chest_picture: Option<SpriteId>,
    /// The maps whose traps and chests differ from those.
    pub regions: Vec<TrapRegion>,
    /// What wanders on water; one group is picked at random.
    pub sea_monsters: Vec<Shoal>,
    /// Where a party that rests in another era may wake.
    pub home: Option<Home>,
}

impl PartyRules {
    fn regions_of(&self, map: MapId) -> impl Iterator<Item = &TrapRegion> {
        let regions = self.regions.iter().rev();
        regions.filter(move |region| (region.maps[0]..=region.maps[1]).contains(&map))
    }

    /// The damage of a map's traps, before doubling.
    pub fn trap_damage_on(&self, map: MapId) -> u16 {
        let own = self.regions_of(map).find_map(|region| region.trap_damage);
        own.unwrap_or(self.trap_damage)
    }

    /// The picture of a map's chests.
    pub fn chest_picture_on(&self, map: MapId) -> Option<SpriteId> {
        let own = self.regions_of(map).find_map(|region| region.chest_picture);
        own.or(self.chest_picture)
    }
}

/// A run of maps with traps or chests of their own.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct TrapRegion {
    /// The first and the last map.
    pub maps: [MapId; 2],
    /// In place of [`PartyRules::trap_damage`].
    pub trap_damage: Option<u16>,
    /// In place of [`PartyRules::chest_picture`].
    pub chest_picture: Option<SpriteId>,
}

/// A group of monsters that wanders on water.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Shoal {
    /// Their kind.
    pub monster: MonsterId,
    /// How many there are, up to ten, before more are added to suit the party.
    pub count: u8,
}

/// The time and place that a party belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Home {
    /// The era.
    pub era: u8,
    /// The map, on whose safe tile the party wakes.
    pub map: MapId,
}
