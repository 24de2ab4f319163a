//! `attrib.dat`: what holds for a map as a whole.

use std::io::Cursor;

use binrw::{BinRead, binrw};

use crate::bytes::{check_record_count, check_size, records, to_bytes};
use crate::{Facing, FormatError, MapId, Tile, TileSet};

const RECORD_SIZE: usize = 64;

/// One map's record of `attrib.dat`.
#[binrw]
#[brw(little)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attributes {
    /// The map's own number.
    pub id: MapId,
    /// Three bytes that classify the map. They affect nothing.
    pub category: [u8; 3],
    /// The low nibble is the [ground code](Self::ground_code); 0 indoors.
    pub ground: u8,
    /// The maps beyond the edges, in the order of [`Facing::ALL`].
    pub neighbours: [MapId; 4],
    /// Wandering monsters appear once in this many turns.
    pub encounter_odds: u8,
    /// A generated group stops growing at this many monsters.
    pub group_size: u8,
    /// The highest tier of generated monsters.
    pub highest_tier: u8,
    /// The lowest tier of generated monsters.
    pub lowest_tier: u8,
    /// The chance in 100 of running from a fight.
    pub run_chance: u8,
    /// Where a party that flees ends up.
    pub safe_tile: Tile,
    /// The era in which the map's scripts run.
    pub era: u8,
    /// Unused.
    pub spare_after_era: u8,
    /// The least roll of 100 at which monsters accept a bribe.
    pub bribe_difficulty: u8,
    /// How hard locked doors are to bash.
    pub door_strength: u8,
    /// The chance in 100 that a failed attempt on a lock springs no trap.
    pub door_trap: u8,
    /// How many times a trap's damage doubles.
    pub trap_power: u8,
    /// The sector of the world, as two hexadecimal digits: `0xC2` is C2.
    pub sector: u8,
    /// Where on [`Self::surface_map`] a spell that leaves the map lands.
    pub surface_tile: Tile,
    /// How deep the map lies.
    pub floor: u8,
    /// The outdoor map above or around this one.
    pub surface_map: MapId,
    /// Unused.
    pub spare_after_surface: u8,
    /// [`Self::DARK`], and below it bits that each forbid some spells.
    pub flags: u8,
    /// Unused.
    pub spare_after_flags: [u8; 5],
    /// The tiles that have a ceiling in place of the sky.
    pub roofs: TileSet,
}

impl Attributes {
    /// The bit of [`Self::flags`] that makes every tile dark.
    pub const DARK: u8 = 0x80;

    /// The map beyond the edge towards `facing`.
    pub const fn neighbour(&self, facing: Facing) -> MapId {
        self.neighbours[facing as usize]
    }

    /// What the low terrain is: 9 desert, 10 ocean, 11 swamp, 12 tundra.
    pub const fn ground_code(&self) -> u8 {
        self.ground & 15
    }

    /// Whether the party needs a light everywhere.
    pub const fn is_dark(&self) -> bool {
        self.flags & Self::DARK != 0
    }

    /// Whether `tile` has a ceiling.
    pub const fn roofed(&self, tile: Tile) -> bool {
        self.roofs.contains(tile)
    }
}

/// The content of `attrib.dat`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AttribFile {
    /// The records, by map number.
    pub records: Vec<Attributes>,
}

impl AttribFile {
    /// Decodes any whole number of records.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        let records = records::<RECORD_SIZE>(bytes, "map")?.iter().map(|record| {
            Attributes::read(&mut Cursor::new(record))
                .map_err(|error| FormatError::in_part("a map's record", &error))
        });
        Ok(Self {
            records: records.collect::<Result<_, _>>()?,
        })
    }

    /// Encodes `attrib.dat`.
    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        check_record_count(self.records.len(), "map")?;
        let out = self
            .records
            .iter()
            .map(to_bytes)
            .collect::<Result<Vec<_>, _>>()?
            .concat();
        check_size(&out)?;
        Ok(out)
    }
}
