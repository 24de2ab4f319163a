//! The checked content of all layers.

use std::collections::BTreeMap;
use std::sync::Arc;

use middlegate_formats::{Animation, Area, Attributes, Map, MapId, Profile, Roster, Sheet};
use middlegate_screen::proportional::GlyphSets;
use middlegate_screen::{CellFont, SheetSet};
use middlegate_script::Program;
use middlegate_sound::Tune;

use crate::{Cover, Fault, Wording};

/// All that a campaign says of one map.
#[derive(Clone, Debug)]
pub struct MapRecord {
    /// Its walls or terrain, before scripts change them.
    pub map: Map,
    /// Its attributes.
    pub attributes: Attributes,
    /// Its triggers and scripts.
    pub program: Arc<Program>,
    /// The pictures that it is drawn with.
    pub sheets: Arc<SheetSet>,
    /// Whether its tiles hold terrain, not walls.
    pub outdoors: bool,
    /// Whether its ground sheet is water.
    pub water: bool,
}

/// A playable game. Every map in it has its scenery, and its neighbours exist.
#[derive(Clone, Debug)]
pub struct Campaign {
    /// Its name, starting place and tables.
    pub profile: Arc<Profile>,
    /// Its maps.
    pub maps: BTreeMap<MapId, MapRecord>,
    /// The scripts that selectors run, by record.
    pub banks: BTreeMap<u16, Arc<Program>>,
    /// The characters and the world of a new game, or why there are none. The title needs neither.
    pub roster: Result<Roster, Fault>,
    /// Its pictures, by file name without the extension.
    pub sheets: BTreeMap<String, Arc<Sheet>>,
    /// Its animated pictures, by number.
    pub sprites: BTreeMap<u16, Arc<Animation>>,
    /// What hides the faces in its title scene.
    pub covers: Arc<[Cover]>,
    /// The words of the interface.
    pub wording: Wording,
    /// Its font for the text cells, if it has its own.
    pub cell_font: Option<Arc<CellFont>>,
    /// The proportional glyphs.
    pub glyphs: GlyphSets,
    /// Its tunes, by file name without the extension.
    pub tunes: BTreeMap<String, Arc<Tune>>,
}

impl Campaign {
    /// The surroundings of a party on map `id`, whose tiles are now as in `map`.
    pub fn area<'a>(&'a self, id: MapId, map: &'a Map) -> Option<Area<'a>> {
        let MapRecord {
            attributes,
            outdoors,
            water,
            ..
        } = self.maps.get(&id)?;
        let neighbours = attributes
            .neighbours
            .map(|other| self.maps.get(&other).map_or(map, |record| &record.map));
        Some(Area {
            id,
            map,
            attributes,
            neighbours,
            outdoors: *outdoors,
            water: *water,
        })
    }

    /// The number of the sprite that a script on this map means by `sign`, which counts from 1.
    pub fn sign(&self, map: MapId, sign: u32) -> Option<u16> {
        self.profile
            .region(map)?
            .signs
            .get(sign.checked_sub(1)? as usize)
            .copied()
    }

    /// The sprite with this number or, as in the original, the next higher that there is.
    pub fn sprite(&self, number: u16) -> Option<&Arc<Animation>> {
        self.sprites
            .range(number..)
            .next()
            .map(|(_, sprite)| sprite)
    }
}
