//! The party's map, and what scripts have changed in it.

use middlegate_content::{Campaign, MapRecord};
use middlegate_formats::{Area, Map, Tile, TileSet};
use serde::{Deserialize, Serialize};

use crate::Game;

/// A tile's two bytes, as a script has replaced them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Patch {
    /// The tile.
    pub tile: Tile,
    /// Its walls or terrain.
    pub visual: u8,
    /// Its obstructions and flags.
    pub collision: u8,
}

impl Game {
    /// The campaign's record of the party's map.
    pub(crate) fn map_record<'a>(&self, campaign: &'a Campaign) -> Option<&'a MapRecord> {
        campaign.maps.get(&self.place().map)
    }

    /// Whether the party's map is in the open country.
    pub(crate) fn is_outdoors(&self, campaign: &Campaign) -> bool {
        self.map_record(campaign).is_some_and(|map| map.outdoors)
    }

    /// Replaces a tile of the party's map until the party leaves it.
    pub fn patch(&mut self, patch: Patch) {
        self.patches.retain(|old| old.tile != patch.tile);
        self.patches.push(patch);
        self.cleared_events.set(patch.tile, false);
    }

    /// Silences the party's tile until the party leaves the map.
    pub fn clear_event(&mut self) {
        self.cleared_events.set(self.place().tile, true);
    }

    /// The party's map as it is now, given the campaign's.
    ///
    /// Only the changes are kept, so a map that is edited during play keeps them.
    pub fn changed_map(&self, original: &Map) -> Map {
        let mut map = original.clone();
        for patch in &self.patches {
            map.visual[patch.tile.index()] = patch.visual;
            map.collision[patch.tile.index()] = patch.collision;
        }
        if self.cleared_events != TileSet::default() {
            for tile in Tile::all().filter(|&tile| self.cleared_events.contains(tile)) {
                map.set_event(tile, false);
            }
        }
        map
    }

    /// Looks at the party's surroundings, with what scripts have changed in them.
    pub fn with_area<R>(&self, campaign: &Campaign, look: impl FnOnce(&Area) -> R) -> Option<R> {
        let map = self.changed_map(&self.map_record(campaign)?.map);
        Some(look(&campaign.area(self.place().map, &map)?))
    }
}
