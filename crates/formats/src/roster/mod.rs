//! `roster.dat`: the characters, and the state of the world that is saved with them.

mod character;
mod items;
mod name;
mod traits;
mod world;

pub use character::Character;
pub use items::{ItemId, ItemSlot};
pub use name::Name;
pub use traits::{Alignment, Class, Condition, Race, Resistances, Sex, Skill, Stats, Weapon};
pub use world::{Automap, Transmutations, World};

use std::io::Cursor;

use binrw::BinRead;

use crate::FormatError;
use crate::bytes::{check_size, to_bytes};

/// The content of `roster.dat`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    /// [`Self::SLOTS`] characters, some of them empty.
    pub characters: Vec<Character>,
    /// Everything else.
    pub world: World,
}

impl Default for Roster {
    fn default() -> Self {
        Self {
            characters: vec![Character::default(); Self::SLOTS],
            world: World::default(),
        }
    }
}

impl Roster {
    /// How many characters the file holds.
    pub const SLOTS: usize = 48;
    /// Slots from this one on hold hirelings.
    pub const FIRST_HIRELING: usize = 24;

    /// Decodes `roster.dat`.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        check_size(bytes)?;
        let (records, tail) = bytes
            .split_at_checked(Self::SLOTS * Character::RECORD_SIZE)
            .ok_or_else(|| {
                FormatError::Truncated(format!(
                    "character {}",
                    bytes.len() / Character::RECORD_SIZE
                ))
            })?;
        let mut reader = Cursor::new(tail);
        let world = World::read(&mut reader)
            .map_err(|error| FormatError::in_part("the state of the world", &error))?;
        let surplus = tail.len() - reader.position() as usize;
        if surplus > 0 {
            return Err(FormatError::Damaged(format!(
                "it is {surplus} bytes too long"
            )));
        }
        world.check().map_err(FormatError::Damaged)?;
        let characters = records.as_chunks().0.iter().map(Character::from_record);
        Ok(Self {
            characters: characters.collect(),
            world,
        })
    }

    /// Encodes `roster.dat`.
    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        if self.characters.len() != Self::SLOTS {
            return Err(FormatError::DoesNotFit(format!(
                "the roster has {} slots; the file holds exactly {}",
                self.characters.len(),
                Self::SLOTS
            )));
        }
        self.world.check().map_err(FormatError::DoesNotFit)?;
        let mut out = Vec::new();
        for character in &self.characters {
            out.extend(character.to_record()?);
        }
        out.extend(to_bytes(&self.world)?);
        Ok(out)
    }
}
