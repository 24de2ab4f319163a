//! `map.dat`: what each tile looks like, and where the party can walk.

use serde::{Deserialize, Serialize};

use crate::bytes::{check_size, records};
use crate::{Facing, FormatError, Tile};

const TILES: usize = 256;
const NO_MAGIC: u8 = 0x02;
const NO_REST: u8 = 0x08;
const DARK: u8 = 0x20;
const EVENT: u8 = 0x80;
const TERRAIN: u8 = 0x1F;

/// What one side of an indoor tile looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    /// Nothing.
    #[default]
    Open,
    /// A plain wall.
    Wall,
    /// A wall with a door.
    Door,
    /// A wall with a torch.
    Torch,
}

/// One map: two pages of a byte a tile, indexed by [`Tile::index`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Map {
    /// Indoors the four sides, outdoors the terrain.
    #[serde(with = "page")]
    pub visual: [u8; TILES],
    /// Obstructions, the event flag, darkness, and bans on magic and rest.
    #[serde(with = "page")]
    pub collision: [u8; TILES],
}

/// Serialises a page as hexadecimal text; serde has no form of its own for so long an array.
mod page {
    use serde::de::{Deserialize, Deserializer, Error};

    pub fn serialize<S: serde::Serializer>(page: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&hex::encode(page))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<[u8; super::TILES], D::Error> {
        hex::FromHex::from_hex(String::deserialize(from)?).map_err(D::Error::custom)
    }
}

impl Default for Map {
    fn default() -> Self {
        Self {
            visual: [0; TILES],
            collision: [0; TILES],
        }
    }
}

/// Both pages give each side two bits, with north highest.
const fn shift(facing: Facing) -> u8 {
    6 - 2 * facing as u8
}

impl Map {
    /// What an indoor tile shows towards `facing`.
    pub const fn side(&self, tile: Tile, facing: Facing) -> Side {
        let code = self.visual[tile.index()] >> shift(facing) & 3;
        [Side::Open, Side::Wall, Side::Door, Side::Torch][code as usize]
    }

    /// Changes one side of one tile; the tile beyond keeps its own.
    pub const fn set_side(&mut self, tile: Tile, facing: Facing, side: Side) {
        let byte = &mut self.visual[tile.index()];
        *byte = *byte & !(3 << shift(facing)) | (side as u8) << shift(facing);
    }

    /// An outdoor tile's terrain, 0 to 31.
    pub const fn terrain(&self, tile: Tile) -> u8 {
        self.visual[tile.index()] & TERRAIN
    }

    /// Whether something stands in the way of leaving `tile` towards `facing`.
    pub const fn obstructed(&self, tile: Tile, facing: Facing) -> bool {
        self.flag(tile, 1 << shift(facing))
    }

    /// Obstructs or frees the way out of `tile` towards `facing`.
    pub const fn set_obstructed(&mut self, tile: Tile, facing: Facing, obstructed: bool) {
        self.set_flag(tile, 1 << shift(facing), obstructed);
    }

    /// Whether the party needs a light on `tile`.
    pub const fn is_dark(&self, tile: Tile) -> bool {
        self.flag(tile, DARK)
    }

    /// Makes `tile` dark or light.
    pub const fn set_dark(&mut self, tile: Tile, dark: bool) {
        self.set_flag(tile, DARK, dark);
    }

    /// Whether spells fail on `tile`.
    pub const fn forbids_magic(&self, tile: Tile) -> bool {
        self.flag(tile, NO_MAGIC)
    }

    /// Forbids or allows spells on `tile`.
    pub const fn set_forbids_magic(&mut self, tile: Tile, forbids: bool) {
        self.set_flag(tile, NO_MAGIC, forbids);
    }

    /// Whether `tile` is too dangerous to rest on.
    pub const fn forbids_rest(&self, tile: Tile) -> bool {
        self.flag(tile, NO_REST)
    }

    /// Forbids or allows resting on `tile`.
    pub const fn set_forbids_rest(&mut self, tile: Tile, forbids: bool) {
        self.set_flag(tile, NO_REST, forbids);
    }

    /// Whether something happens on `tile`: its trigger's script, or else an ambush.
    pub const fn has_event(&self, tile: Tile) -> bool {
        self.flag(tile, EVENT)
    }

    /// Sets or clears the event flag of `tile`.
    pub const fn set_event(&mut self, tile: Tile, event: bool) {
        self.set_flag(tile, EVENT, event);
    }

    const fn flag(&self, tile: Tile, bit: u8) -> bool {
        self.collision[tile.index()] & bit != 0
    }

    const fn set_flag(&mut self, tile: Tile, bit: u8, on: bool) {
        let byte = &mut self.collision[tile.index()];
        *byte = if on { *byte | bit } else { *byte & !bit };
    }
}

/// The content of `map.dat`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MapFile {
    /// The maps, by number.
    pub maps: Vec<Map>,
}

impl MapFile {
    /// Decodes any whole number of maps.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        let maps = records::<{ 2 * TILES }>(bytes, "map")?
            .iter()
            .map(|record| {
                let pages = record.as_chunks().0;
                Map {
                    visual: pages[0],
                    collision: pages[1],
                }
            });
        Ok(Self {
            maps: maps.collect(),
        })
    }

    /// Encodes `map.dat`.
    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        let pages = self.maps.iter().flat_map(|map| [map.visual, map.collision]);
        let out: Vec<u8> = pages.flatten().collect();
        check_size(&out)?;
        Ok(out)
    }
}
