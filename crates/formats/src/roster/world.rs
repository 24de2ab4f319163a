//! The state of the world: the calendar, the party, and spells in force.

use std::collections::BTreeMap;

use binrw::binrw;
use serde::{Deserialize, Serialize};

use crate::{FormatError, MapId, Place, Roster, Tile, TileSet};

const NO_MEMBER: u16 = 0xFFFF;
const MAPS_IN_FILE: usize = 60;

/// The part of `roster.dat` after the characters. Fields are in the order of the file.
///
/// Spells and switches are bytes because scripts can store any value in them; 0 is off.
#[binrw]
#[brw(little)]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct World {
    /// The day of the year in each era.
    pub days: [u16; World::ERAS],
    /// The year in each era.
    pub years: [u16; World::ERAS],
    /// The members' roster slots, in marching order.
    #[br(try_map = party_from_words)]
    #[bw(map = |party| party_to_words(party))]
    pub party: Vec<usize>,
    /// The era that the party is in.
    #[br(map = |word: u16| u8::try_from(word).unwrap_or(u8::MAX))]
    #[bw(map = |&era| u16::from(era))]
    pub era: u8,
    /// The time of day, 0 to 255; night begins at 128.
    pub time: u16,
    /// How often the party was wiped out.
    pub deaths: u16,
    /// Fights won.
    pub battles_won: u16,
    /// Fights fled.
    pub battles_lost: u16,
    /// The tiles that the party has mapped.
    #[br(map = Automap::from_file)]
    #[bw(try_map = Automap::to_file)]
    pub automap: Automap,
    /// Script variables `0x80`-`0x83`, a spare, `0x33` and `0x3B`-`0x3E`.
    pub event_flags: [u8; 10],
    /// Which hirelings wait at an inn: script variables 0-23.
    pub hirelings_found: [u8; Roster::SLOTS - Roster::FIRST_HIRELING],
    /// Protection on the elemental planes.
    pub transmutations: Transmutations,
    /// The side panel: 0 options, 1 protections, 2 combat.
    pub panel: u8,
    /// Whether tunes play.
    pub sounds: u8,
    /// Whether steps beep.
    pub walk_beep: u8,
    /// How boldly the party seeks fights, 0 to 3.
    pub disposition: u8,
    /// How long combat messages stay.
    pub delay: u8,
    /// The map of the last inn.
    pub inn: MapId,
    /// Light left.
    pub light: u8,
    /// Added to resistance to magic.
    pub magic: u8,
    /// Added to resistance to the elements.
    pub forces: u8,
    /// The Levitate spell.
    pub levitate: u8,
    /// The Walk on Water spell.
    pub walk_on_water: u8,
    /// The Guard Dog spell.
    pub guard_dog: u8,
    /// The strength of a curse on the party.
    pub cursed: u8,
    /// Steps left of Eagle Eye.
    pub eagle_eye: u8,
    /// Steps left of Wizard Eye.
    pub wizard_eye: u8,
    /// A bit for each town whose temple had a donation.
    pub donations: u8,
    /// The Bless spell.
    pub bless: u8,
    /// The Invisibility spell.
    pub invisibility: u8,
    /// The Shield spell.
    pub shield: u8,
    /// The Power Shield spell.
    pub power_shield: u8,
    /// Added to damage.
    pub holy_bonus: u8,
    /// Where the beacon was set.
    pub beacon: Place,
    /// Script variable `0x32`.
    pub event_flag_32: u8,
    /// The Shelter spell.
    pub shelter: u8,
    /// Who has the surprise in the next fight: 0 undecided, 2 the party, 3 the monsters.
    pub surprise: u8,
    /// Unused.
    pub spare: [u8; 28],
}

impl World {
    /// How many eras have a calendar.
    pub const ERAS: usize = 10;
    /// The most members in a party.
    pub const MAX_PARTY: usize = 8;

    /// Says what is wrong if the era or the party refers to something that does not exist.
    pub fn check(&self) -> Result<(), String> {
        if usize::from(self.era) >= Self::ERAS {
            return Err(format!("the era is {}; eras run from 0 to 9", self.era));
        }
        if self.party.len() > Self::MAX_PARTY {
            return Err(overfull_party(self.party.len()));
        }
        for (position, slot) in self.party.iter().enumerate() {
            if *slot >= Roster::SLOTS {
                return Err(format!(
                    "the party includes slot {slot}, which the roster lacks"
                ));
            }
            if self.party[..position].contains(slot) {
                return Err(format!("the party includes slot {slot} twice"));
            }
        }
        Ok(())
    }
}

fn overfull_party(size: usize) -> String {
    format!(
        "the party has {size} members; the limit is {}",
        World::MAX_PARTY
    )
}

/// The members' slots, then how many of them count.
type PartyWords = ([u16; World::MAX_PARTY], u16);

fn party_from_words((slots, size): PartyWords) -> Result<Vec<usize>, FormatError> {
    let members = (slots.get(..size.into()))
        .ok_or_else(|| FormatError::Damaged(overfull_party(size.into())))?;
    Ok(members.iter().map(|&slot| slot.into()).collect())
}

fn party_to_words(party: &[usize]) -> PartyWords {
    let slots = std::array::from_fn(|at| party.get(at).map_or(NO_MEMBER, |&slot| slot as u16));
    (slots, party.len() as u16)
}

/// The four spells that protect on the elemental planes.
#[binrw]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Transmutations {
    /// On the plane of water.
    pub water: u8,
    /// On the plane of air.
    pub air: u8,
    /// On the plane of fire.
    pub fire: u8,
    /// On the plane of earth.
    pub earth: u8,
}

/// The tiles that the party has mapped, on any number of maps. The file holds the first 60.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Automap(BTreeMap<MapId, TileSet>);

impl Automap {
    /// Whether `tile` of `map` is mapped.
    pub fn visited(&self, map: MapId, tile: Tile) -> bool {
        self.tiles(map).contains(tile)
    }

    /// The mapped tiles of `map`.
    pub fn tiles(&self, map: MapId) -> TileSet {
        self.0.get(&map).copied().unwrap_or_default()
    }

    /// Maps `tile` of `map`.
    pub fn visit(&mut self, map: MapId, tile: Tile) {
        self.0.entry(map).or_default().set(tile, true);
    }

    fn from_file(maps: [TileSet; MAPS_IN_FILE]) -> Self {
        let maps = (0..).map(MapId).zip(maps.map(mirrored));
        Self(
            maps.filter(|(_, tiles)| *tiles != TileSet::default())
                .collect(),
        )
    }

    fn to_file(&self) -> Result<[TileSet; MAPS_IN_FILE], FormatError> {
        let mut maps = [TileSet::default(); MAPS_IN_FILE];
        for (map, &tiles) in &self.0 {
            *maps.get_mut(map.index()).ok_or_else(|| {
                FormatError::DoesNotFit(format!(
                    "the automap includes map {map}; the file holds {MAPS_IN_FILE} maps"
                ))
            })? = mirrored(tiles);
        }
        Ok(maps)
    }
}

/// In the file, the westernmost tile of a row has the highest bit.
fn mirrored(tiles: TileSet) -> TileSet {
    TileSet(tiles.0.map(u16::reverse_bits))
}
