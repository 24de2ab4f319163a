//! What an operand means, and how it is stored.

use std::borrow::Cow;

/// What an operand's number stands for, which decides how the event language spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// A plain number.
    Number,
    /// 0 or 1.
    Flag,
    /// Bits that the game ignores. They are kept so that a record packs to the same bytes.
    Unused,
    /// How many of the following instructions to pass over.
    Skip,
    /// An index into [`Program::strings`](crate::Program::strings).
    Text,
    /// A tile of the map: see [`tile_of`](crate::tile_of).
    Tile,
    /// Which party members: see [`Who`](crate::Who).
    Who,
    /// The character code of one letter of a password.
    Letter,
    /// A field's size in bytes. The language fills it in.
    Size,
    /// What the four sides of a tile look like.
    Walls,
    /// Which sides of a tile obstruct, and whether it is dark or holds an event.
    Collision,
    /// A map.
    Map,
    /// An item; 0 is none.
    Item,
    /// A monster; 0 is none.
    Monster,
    /// A place in the map's table of signs, from 1.
    Picture,
    /// A tune.
    Tune,
    /// A selector: a built-in service, or a script in a bank.
    Service,
    /// One of the [`VARIABLES`](crate::VARIABLES), or a mod's.
    Variable,
    /// One of the [`FIELDS`](crate::FIELDS).
    Field,
    /// A secondary skill.
    Skill,
    /// A character class.
    Class,
    /// A character race.
    Race,
    /// A character's sex.
    Sex,
}

impl Kind {
    /// Whether a script gives such an operand only by its name, and not by its place.
    pub(crate) fn needs_its_name(self) -> bool {
        matches!(self, Self::Flag | Self::Unused | Self::Size)
    }

    /// What messages call a value of this kind.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Number | Self::Unused | Self::Size => "number",
            Self::Walls => "wall",
            Self::Collision => "collision bit",
            Self::Flag => "flag",
            Self::Skip => "count",
            Self::Text => "text",
            Self::Tile => "tile",
            Self::Who => "member",
            Self::Letter => "letter",
            Self::Map => "map",
            Self::Item => "item",
            Self::Monster => "monster",
            Self::Picture => "picture",
            Self::Tune => "tune",
            Self::Service => "service",
            Self::Variable => "variable",
            Self::Field => "field",
            Self::Skill => "skill",
            Self::Class => "class",
            Self::Race => "race",
            Self::Sex => "sex",
        }
    }
}

/// One operand of an opcode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Operand {
    /// What messages and the reference call it.
    pub name: Cow<'static, str>,
    /// What its number stands for.
    pub kind: Kind,
    /// Its size in a packed script: 8, 16, 24 or 32, or fewer than 8 to share a byte with its
    /// neighbours, highest bits first. In memory every operand is a `u32`.
    pub bits: u32,
    /// Whether its highest byte is stored first.
    pub big_endian: bool,
    /// Whether a script may leave it out, which makes it 0.
    pub optional: bool,
}

impl Operand {
    /// An operand of one byte.
    pub fn new(name: impl Into<Cow<'static, str>>, kind: Kind) -> Self {
        let optional = kind.needs_its_name();
        Self {
            name: name.into(),
            kind,
            bits: 8,
            big_endian: false,
            optional,
        }
    }

    /// The same operand, stored in this many bits.
    pub fn bits(self, bits: u32) -> Self {
        Self { bits, ..self }
    }

    /// The same operand, stored highest byte first.
    pub fn big_endian(self) -> Self {
        Self {
            big_endian: true,
            ..self
        }
    }

    /// The same operand, which scripts may leave out.
    pub fn optional(self) -> Self {
        Self {
            optional: true,
            ..self
        }
    }

    /// The largest number that a packed script can hold here.
    pub fn max(&self) -> u32 {
        u32::MAX >> (32 - self.bits)
    }
}
