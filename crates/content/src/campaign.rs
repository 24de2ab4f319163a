//! The checked content of all layers.

use std::collections::BTreeMap;
use std::sync::Arc;

use middlegate_formats::{
    Animation, Area, Attributes, EventRecord, Item, ItemId, Map, MapId, Monster, MonsterId,
    Passage, Profile, Roster, Sheet, Spell, SpellId,
};
use middlegate_screen::proportional::GlyphSets;
use middlegate_screen::{CellFont, SheetSet};
use middlegate_script::{OpTable, Program};
use middlegate_sound::Tune;

use crate::{
    Cover, Fault, Faults, Layer, LayerFile, Manifest, Merger, Rulebook, Vocabulary, Wording,
};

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
    /// Its tunes, by file name without the extension. Those that scripts can play are also there
    /// under their number.
    pub tunes: BTreeMap<String, Arc<Tune>>,
    /// The names of its maps, items, monsters, variables, services, tunes and sprites.
    pub names: Arc<Vocabulary>,
    /// Its items, by number. It may have none.
    pub items: Arc<BTreeMap<u16, Item>>,
    /// Its monsters, by number.
    pub monsters: Arc<BTreeMap<u16, Monster>>,
    /// Its spells' costs, by number.
    pub spells: Arc<BTreeMap<u16, Spell>>,
    /// The prose of its services, by the passage's number.
    pub strings: Arc<BTreeMap<u16, Passage>>,
    /// The tables that its rules go by.
    pub rules: Arc<Rulebook>,
    /// The packed form of each map's or bank's program that is just what some `event.dat` holds.
    pub packed_events: BTreeMap<u16, Arc<EventRecord>>,
    /// Its mods, from the bottom up.
    pub mods: Vec<Manifest>,
    /// The highest number of a sprite that is not a mod's.
    pub(crate) last_own_sprite: u16,
}

impl Campaign {
    /// Reads and merges `layers`, which are listed from the bottom up.
    pub fn load(layers: &[Layer], ops: &OpTable) -> Result<Self, Faults> {
        Merger::default().merge(layers, &LayerFile::read_all(layers)?, ops)
    }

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
        self.profile.sign(map, sign)
    }

    /// The sprite with this number or, as in the original, the next higher that there is.
    /// A mod's sprite beyond the campaign's last never stands in for another.
    pub fn sprite(&self, number: u16) -> Option<&Arc<Animation>> {
        let mut sprites = self
            .sprites
            .range(number..=number.max(self.last_own_sprite));
        sprites.next().map(|(_, sprite)| sprite)
    }

    /// One kind of item.
    pub fn item(&self, id: ItemId) -> Option<&Item> {
        self.items.get(&id.0)
    }

    /// One kind of monster.
    pub fn monster(&self, id: MonsterId) -> Option<&Monster> {
        self.monsters.get(&id.0)
    }

    /// What a spell costs.
    pub fn spell(&self, id: SpellId) -> Option<&Spell> {
        self.spells.get(&id.0)
    }

    /// The text of the passage called `name`, such as `tavern_menu`.
    pub fn passage(&self, name: &str) -> Option<&str> {
        self.strings
            .get(&Passage::number_of(name)?)?
            .text
            .as_deref()
    }
}
