//! Readers and writers for the files of Might and Magic II.
//!
//! Each kind of file has a type with `read` and `write`. `docs/formats.md` describes the bytes.

mod animation;
mod area;
mod attrib;
mod bytes;
mod error;
mod event;
mod map;
mod picture;
mod place;
mod planes;
mod playlist;
mod profile;
mod rgba;
mod roster;
mod sheet;
mod tables;
mod text_file;

pub use animation::{Animation, Rectangle};
pub use area::{Area, Terrain};
pub use attrib::{AttribFile, Attributes};
pub use bytes::{MAX_FILE_SIZE, read_file};
pub use error::FormatError;
pub use event::{EventFile, EventRecord, Facings, Trigger};
pub use map::{Map, MapFile, Side};
pub use picture::{Colour, Frame, Palette, Pen};
pub use place::{Facing, MapId, Place, Tile, TileSet, UnknownFacing};
pub use playlist::{Cue, Pick, Playlist, Pose};
pub use profile::{Bank, Profile, ProfilePatch, Region, Scenery, Start, Title};
pub use rgba::Rgba;
pub use roster::{
    Alignment, Automap, Character, Class, Condition, ItemId, ItemSlot, Name, Race, Resistances,
    Roster, Sex, Skill, Stats, Transmutations, Weapon, World,
};
pub use sheet::Sheet;
pub use tables::{
    Attackers, Attribute, Bonus, Boost, Bribe, Codes, Effect, Immunity, Item, ItemFile, ItemKind,
    Monster, MonsterFile, MonsterId, Occasion, Passage, Power, Record, Scale, Spell, SpellFile,
    SpellId, StringFile, Touch,
};
pub use text_file::{check_toml, line_at, read_toml, text};
