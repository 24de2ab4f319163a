//! Maps, tiles and directions.

use std::fmt;
use std::str::FromStr;

use binrw::binrw;
use serde::{Deserialize, Serialize};

use crate::bytes::narrow;

/// A map's number. Packed files hold it in one byte.
#[binrw]
#[br(map = |byte: u8| Self(byte.into()))]
#[bw(try_map = |id: &Self| narrow::<u8>(id.0, "a map's number"))]
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct MapId(pub u16);

impl MapId {
    /// The map's position in a list of maps.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for MapId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A point of the compass.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "String", into = "String")]
pub enum Facing {
    /// Towards higher y.
    #[default]
    North,
    /// Towards higher x.
    East,
    /// Towards lower y.
    South,
    /// Towards lower x.
    West,
}

impl Facing {
    /// All four, clockwise from north. `facing as usize` indexes this.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    const fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// A quarter turn anticlockwise.
    pub const fn left(self) -> Self {
        self.turned(3)
    }

    /// A quarter turn clockwise.
    pub const fn right(self) -> Self {
        self.turned(1)
    }

    /// A half turn.
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// `N`, `E`, `S` or `W`.
    pub const fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// How x and y change with a step this way.
    pub const fn delta(self) -> (i8, i8) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }
}

impl fmt::Display for Facing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A word that names no direction.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a direction: use north, east, south, west, or N, E, S, W")]
pub struct UnknownFacing(String);

impl FromStr for Facing {
    type Err = UnknownFacing;

    fn from_str(word: &str) -> Result<Self, UnknownFacing> {
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        Self::ALL
            .into_iter()
            .find(|facing| is(facing.name()) || is(&facing.name()[..1]))
            .ok_or_else(|| UnknownFacing(word.into()))
    }
}

impl TryFrom<String> for Facing {
    type Error = UnknownFacing;

    fn try_from(word: String) -> Result<Self, UnknownFacing> {
        word.parse()
    }
}

impl From<Facing> for String {
    fn from(facing: Facing) -> Self {
        facing.letter().into()
    }
}

/// A square of a 16×16 map: x runs east and y north. Serialised as `[x, y]`.
#[binrw]
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "(u8, u8)", into = "(u8, u8)")]
pub struct Tile(u8);

impl Tile {
    /// Tiles along each edge of a map.
    pub const PER_SIDE: u8 = 16;

    /// The tile at (x, y), if that lies on a map.
    pub const fn new(x: u8, y: u8) -> Option<Self> {
        if x < Self::PER_SIDE && y < Self::PER_SIDE {
            Some(Self(y << 4 | x))
        } else {
            None
        }
    }

    /// The column, from the west.
    pub const fn x(self) -> u8 {
        self.0 & 15
    }

    /// The row, from the south.
    pub const fn y(self) -> u8 {
        self.0 >> 4
    }

    /// The tile that files write as 16y + x.
    pub const fn from_byte(byte: u8) -> Self {
        Self(byte)
    }

    /// 16y + x.
    pub const fn to_byte(self) -> u8 {
        self.0
    }

    /// The tile's position in a page of a [`Map`](crate::Map).
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Every tile, ordered by y, then x.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..=u8::MAX).map(Self)
    }

    /// The adjacent tile, or `None` at the map's edge.
    pub fn step(self, facing: Facing) -> Option<Self> {
        let (dx, dy) = facing.delta();
        Self::new(
            self.x().wrapping_add_signed(dx),
            self.y().wrapping_add_signed(dy),
        )
    }

    /// The adjacent tile; past the edge, the tile reached on the next map.
    pub fn wrapping_step(self, facing: Facing) -> Self {
        let (dx, dy) = facing.delta();
        Self(self.y().wrapping_add_signed(dy) << 4 | self.x().wrapping_add_signed(dx) & 15)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x(), self.y())
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl TryFrom<(u8, u8)> for Tile {
    type Error = String;

    fn try_from((x, y): (u8, u8)) -> Result<Self, String> {
        Self::new(x, y)
            .ok_or_else(|| format!("({x}, {y}) is off the map: x and y run from 0 to 15"))
    }
}

impl From<Tile> for (u8, u8) {
    fn from(tile: Tile) -> Self {
        (tile.x(), tile.y())
    }
}

/// A tile of a particular map.
#[binrw]
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Place {
    /// The map.
    pub map: MapId,
    /// The tile on it.
    pub tile: Tile,
}

/// A set of one map's tiles: a word for each row, with bit x for column x.
#[binrw]
#[brw(little)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TileSet(pub [u16; 16]);

impl TileSet {
    /// Every tile.
    pub const FULL: Self = Self([u16::MAX; 16]);

    /// Whether `tile` is in the set.
    pub const fn contains(&self, tile: Tile) -> bool {
        self.0[tile.y() as usize] >> tile.x() & 1 != 0
    }

    /// Adds or removes `tile`.
    pub const fn set(&mut self, tile: Tile, member: bool) {
        let row = &mut self.0[tile.y() as usize];
        *row = *row & !(1 << tile.x()) | (member as u16) << tile.x();
    }
}
