//! One character, and its record in the file.

use std::io::Cursor;

use binrw::{BinRead, BinWrite, binrw};
use serde::{Deserialize, Serialize};

use super::items::{self, SLOTS};
use crate::bytes::narrow;
use crate::{
    Alignment, Class, Condition, FormatError, ItemSlot, Name, Race, Resistances, Sex, Skill, Stats,
    Weapon,
};

/// Where the ids of the worn and the packed items begin in a record.
const ITEM_IDS: [usize; 2] = [0x28, 0x3A];

/// A player's character or a hireling. Fields are in the order of the file.
///
/// Spells and traps change the current statistics and levels; fights and rests restore them
/// from the `lasting_` ones.
#[binrw]
#[brw(little)]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Character {
    /// The name; all zero in an empty slot.
    pub name: Name,
    /// The town whose inn the character stays at, from 1.
    pub inn: u8,
    /// Sex.
    pub sex: Sex,
    /// The alignment that the character was made with.
    pub lasting_alignment: Alignment,
    /// Race.
    pub race: Race,
    /// Class.
    pub class: Class,
    #[br(temp)]
    #[bw(calc = lasting_stats.without_endurance())]
    lasting_six: [u8; 6],
    /// Resistances.
    pub resistances: Resistances,
    /// The chance in 100 of picking a lock or disarming a trap.
    pub thievery: u8,
    /// The part of the armour class that comes from worn gear.
    pub gear_armour: u8,
    /// The level reached by training.
    pub lasting_level: u8,
    /// Age in years.
    pub age: u8,
    /// Days since the last birthday.
    pub age_days: u8,
    /// The spell level reached by training.
    pub lasting_spell_level: u8,
    /// Armour class.
    pub armour_class: u8,
    /// Days of food.
    pub food: u8,
    /// Ailments.
    #[br(map = Condition::from_bits_retain)]
    #[bw(map = Condition::bits)]
    pub condition: Condition,
    /// The statistics without passing effects.
    #[br(map = |endurance: u8| Stats::join(lasting_six, endurance))]
    #[bw(map = |stats| stats.endurance)]
    pub lasting_stats: Stats,
    /// Equipped items.
    #[br(map = items::from_columns)]
    #[bw(map = items::to_columns)]
    pub worn: [ItemSlot; SLOTS],
    /// Carried items.
    #[br(map = items::from_columns)]
    #[bw(map = items::to_columns)]
    pub pack: [ItemSlot; SLOTS],
    /// The melee weapon's damage.
    pub melee: Weapon,
    /// The missile weapon's damage.
    pub missile: Weapon,
    /// The two skill slots; the first is the low nibble of their byte.
    #[br(map = |byte: u8| [byte & 15, byte >> 4].map(Skill::from))]
    #[bw(map = |skills| u8::from(skills[0]) & 15 | u8::from(skills[1]) << 4)]
    pub skills: [Skill; 2],
    /// A bit for each spell of the character's own school, lowest first.
    pub spell_book: [u8; 6],
    /// Unused.
    pub spare: u8,
    /// Spell points left.
    pub spell_points: u16,
    /// Spell points when rested.
    pub max_spell_points: u16,
    /// Gems.
    pub gems: u16,
    /// Hit points left.
    pub hit_points: u16,
    /// Full hit points without passing effects.
    pub lasting_max_hit_points: u16,
    /// Experience.
    pub experience: u32,
    /// Gold; for a hireling, the daily wage.
    pub gold: u32,
    /// The current alignment.
    pub alignment: Alignment,
    #[br(temp)]
    #[bw(calc = stats.without_endurance())]
    current_six: [u8; 6],
    /// The current level.
    pub level: u8,
    /// The current spell level.
    pub spell_level: u8,
    /// The current statistics.
    #[br(map = |endurance: u8| Stats::join(current_six, endurance))]
    #[bw(map = |stats| stats.endurance)]
    pub stats: Stats,
    /// Full hit points at present.
    pub max_hit_points: u16,
    /// The taverns' meals that the character has eaten.
    pub meals_eaten: u16,
    /// The item or monster that a lord's quest asks for.
    pub quest_target: u8,
    /// Guild memberships (`0x3E`), the class quest's "+" (`0x80`), and two bits for scripts.
    pub guilds: u8,
    /// Bits that scripts and services use to follow quests.
    pub quest_flags: [u8; 8],
}

impl Character {
    /// The size of a record in bytes.
    pub const RECORD_SIZE: usize = 130;

    /// Whether this roster slot holds nobody.
    pub fn is_empty(&self) -> bool {
        self.name.bytes().is_empty()
    }

    /// Decodes a record. Any bytes are valid, and come back from [`Self::to_record`].
    pub fn from_record(record: &[u8; Self::RECORD_SIZE]) -> Self {
        Self::read(&mut Cursor::new(record)).expect("a record holds every field")
    }

    /// Encodes a record. Fails if an item's id needs more than a byte.
    pub fn to_record(&self) -> Result<[u8; Self::RECORD_SIZE], FormatError> {
        for slot in self.worn.iter().chain(&self.pack) {
            narrow::<u8>(
                slot.id.0,
                format_args!("the number of an item of {}", self.name),
            )?;
        }
        Ok(self.saturated_record())
    }

    /// The byte at `offset` of the record: 255 for an item id beyond a byte, 0 past the end.
    pub fn byte(&self, offset: usize) -> u8 {
        self.saturated_record().get(offset).copied().unwrap_or(0)
    }

    /// Changes the byte at `offset` of the record, and nothing else. Past the end it does nothing.
    pub fn set_byte(&mut self, offset: usize, value: u8) {
        let mut record = self.saturated_record();
        let Some(byte) = record.get_mut(offset) else {
            return;
        };
        *byte = value;
        let before = std::mem::replace(self, Self::from_record(&record));

        // The record cannot carry wide ids, so the slots that were not written get theirs back.
        let offsets = ITEM_IDS.into_iter().flat_map(|first| first..first + SLOTS);
        let slots = self.worn.iter_mut().chain(&mut self.pack);
        for ((slot, old), at) in slots
            .zip(before.worn.iter().chain(&before.pack))
            .zip(offsets)
        {
            if at != offset {
                slot.id = old.id;
            }
        }
    }

    fn saturated_record(&self) -> [u8; Self::RECORD_SIZE] {
        let mut record = [0; Self::RECORD_SIZE];
        self.write(&mut Cursor::new(&mut record[..]))
            .expect("a record holds every field");
        record
    }
}
