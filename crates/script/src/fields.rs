//! The character fields that scripts read and write.

/// Where a field's value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldPlace {
    /// The character's place in the roster. It cannot be written.
    RosterIndex,
    /// 0x80 for a hireling, otherwise the place in the roster. It cannot be written.
    Hireling,
    /// This offset in the character's record, laid out as in the file: little-endian.
    Record(usize),
}

/// A character field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    /// Its number in a script.
    pub number: u32,
    /// Its name in the event language. `base_` marks the lasting value, which a rest restores.
    pub name: &'static str,
    /// Where its lowest byte is.
    pub place: FieldPlace,
    /// How many bytes adding and subtracting work on. Reading and writing use only the lowest.
    pub width: usize,
}

impl Field {
    /// The field with this number.
    pub fn get(number: u32) -> Option<&'static Self> {
        FIELDS.get(number as usize)
    }
}

/// The field that holds a character's two skills.
pub(crate) const SKILLS: u32 = 0x6D;
/// What scripts call each half of [`SKILLS`], and its bits.
pub(crate) const SKILL_SLOTS: [(&str, u32); 2] = [("first_skill", 0x0F), ("second_skill", 0xF0)];

const fn stored(number: u32, name: &'static str, offset: usize, width: usize) -> Field {
    Field {
        number,
        name,
        place: FieldPlace::Record(offset),
        width,
    }
}

/// Every field, by number.
pub static FIELDS: [Field; 128] = [
    Field {
        number: 0x00,
        name: "roster_index",
        place: FieldPlace::RosterIndex,
        width: 1,
    },
    Field {
        number: 0x01,
        name: "hireling",
        place: FieldPlace::Hireling,
        width: 1,
    },
    stored(0x02, "name_1", 0x00, 1),
    stored(0x03, "name_2", 0x01, 1),
    stored(0x04, "name_3", 0x02, 1),
    stored(0x05, "name_4", 0x03, 1),
    stored(0x06, "name_5", 0x04, 1),
    stored(0x07, "name_6", 0x05, 1),
    stored(0x08, "name_7", 0x06, 1),
    stored(0x09, "name_8", 0x07, 1),
    stored(0x0A, "name_9", 0x08, 1),
    stored(0x0B, "name_10", 0x09, 1),
    stored(0x0C, "sex", 0x0C, 1),
    stored(0x0D, "base_alignment", 0x0D, 1),
    stored(0x0E, "race", 0x0E, 1),
    stored(0x0F, "class", 0x0F, 1),
    stored(0x10, "base_might", 0x10, 1),
    stored(0x11, "base_intellect", 0x11, 1),
    stored(0x12, "base_personality", 0x12, 1),
    stored(0x13, "base_speed", 0x13, 1),
    stored(0x14, "base_accuracy", 0x14, 1),
    stored(0x15, "base_luck", 0x15, 1),
    stored(0x16, "resist_magic", 0x16, 1),
    stored(0x17, "resist_fire", 0x17, 1),
    stored(0x18, "resist_electricity", 0x18, 1),
    stored(0x19, "resist_cold", 0x19, 1),
    stored(0x1A, "resist_energy", 0x1A, 1),
    stored(0x1B, "resist_sleep", 0x1B, 1),
    stored(0x1C, "resist_poison", 0x1C, 1),
    stored(0x1D, "resist_acid", 0x1D, 1),
    stored(0x1E, "thievery", 0x1E, 1),
    stored(0x1F, "gear_armour", 0x1F, 1),
    stored(0x20, "max_hit_points", 0x74, 2),
    stored(0x21, "max_hit_points_byte_2", 0x75, 1),
    stored(0x22, "might", 0x6B, 1),
    stored(0x23, "speed", 0x6E, 1),
    stored(0x24, "accuracy", 0x6F, 1),
    stored(0x25, "alignment", 0x6A, 1),
    stored(0x26, "level", 0x71, 1),
    stored(0x27, "spell_level", 0x72, 1),
    stored(0x28, "spell_points", 0x58, 2),
    stored(0x29, "spell_points_byte_2", 0x59, 1),
    stored(0x2A, "endurance", 0x73, 1),
    stored(0x2B, "intellect", 0x6C, 1),
    stored(0x2C, "personality", 0x6D, 1),
    stored(0x2D, "luck", 0x70, 1),
    stored(0x2E, "base_luck_again", 0x15, 1),
    stored(0x2F, "age", 0x21, 1),
    stored(0x30, "age_days", 0x22, 1),
    stored(0x31, "experience", 0x62, 4),
    stored(0x32, "experience_byte_2", 0x63, 1),
    stored(0x33, "experience_byte_3", 0x64, 1),
    stored(0x34, "experience_byte_4", 0x65, 1),
    stored(0x35, "max_spell_points", 0x5A, 2),
    stored(0x36, "max_spell_points_byte_2", 0x5B, 1),
    stored(0x37, "base_spell_level", 0x23, 1),
    stored(0x38, "gems", 0x5C, 2),
    stored(0x39, "gems_byte_2", 0x5D, 1),
    stored(0x3A, "hit_points", 0x5E, 2),
    stored(0x3B, "hit_points_byte_2", 0x5F, 1),
    stored(0x3C, "base_hit_points", 0x60, 2),
    stored(0x3D, "base_hit_points_byte_2", 0x61, 1),
    stored(0x3E, "gold", 0x66, 4),
    stored(0x3F, "gold_byte_2", 0x67, 1),
    stored(0x40, "gold_byte_3", 0x68, 1),
    stored(0x41, "armour_class", 0x24, 1),
    stored(0x42, "food", 0x25, 1),
    stored(0x43, "condition", 0x26, 1),
    stored(0x44, "base_endurance", 0x27, 1),
    stored(0x45, "worn_item_1", 0x28, 1),
    stored(0x46, "worn_item_2", 0x29, 1),
    stored(0x47, "worn_item_3", 0x2A, 1),
    stored(0x48, "worn_item_4", 0x2B, 1),
    stored(0x49, "worn_item_5", 0x2C, 1),
    stored(0x4A, "worn_item_6", 0x2D, 1),
    stored(0x4B, "pack_item_1", 0x3A, 1),
    stored(0x4C, "pack_item_2", 0x3B, 1),
    stored(0x4D, "pack_item_3", 0x3C, 1),
    stored(0x4E, "pack_item_4", 0x3D, 1),
    stored(0x4F, "pack_item_5", 0x3E, 1),
    stored(0x50, "pack_item_6", 0x3F, 1),
    stored(0x51, "worn_charges_1", 0x2E, 1),
    stored(0x52, "worn_charges_2", 0x2F, 1),
    stored(0x53, "worn_charges_3", 0x30, 1),
    stored(0x54, "worn_charges_4", 0x31, 1),
    stored(0x55, "worn_charges_5", 0x32, 1),
    stored(0x56, "worn_charges_6", 0x33, 1),
    stored(0x57, "pack_charges_1", 0x40, 1),
    stored(0x58, "pack_charges_2", 0x41, 1),
    stored(0x59, "pack_charges_3", 0x42, 1),
    stored(0x5A, "pack_charges_4", 0x43, 1),
    stored(0x5B, "pack_charges_5", 0x44, 1),
    stored(0x5C, "pack_charges_6", 0x45, 1),
    stored(0x5D, "worn_bonus_1", 0x34, 1),
    stored(0x5E, "worn_bonus_2", 0x35, 1),
    stored(0x5F, "worn_bonus_3", 0x36, 1),
    stored(0x60, "worn_bonus_4", 0x37, 1),
    stored(0x61, "worn_bonus_5", 0x38, 1),
    stored(0x62, "worn_bonus_6", 0x39, 1),
    stored(0x63, "pack_bonus_1", 0x46, 1),
    stored(0x64, "pack_bonus_2", 0x47, 1),
    stored(0x65, "pack_bonus_3", 0x48, 1),
    stored(0x66, "pack_bonus_4", 0x49, 1),
    stored(0x67, "pack_bonus_5", 0x4A, 1),
    stored(0x68, "pack_bonus_6", 0x4B, 1),
    stored(0x69, "melee_die", 0x4C, 1),
    stored(0x6A, "melee_plus", 0x4D, 1),
    stored(0x6B, "missile_die", 0x4E, 1),
    stored(0x6C, "missile_plus", 0x4F, 1),
    stored(0x6D, "skills", 0x50, 1),
    stored(0x6E, "spell_book_1", 0x51, 1),
    stored(0x6F, "spell_book_2", 0x52, 1),
    stored(0x70, "spell_book_3", 0x53, 1),
    stored(0x71, "spell_book_4", 0x54, 1),
    stored(0x72, "spell_book_5", 0x55, 1),
    stored(0x73, "spell_book_6", 0x56, 1),
    stored(0x74, "guilds", 0x79, 1),
    stored(0x75, "quests_1", 0x7A, 1),
    stored(0x76, "quests_2", 0x7B, 1),
    stored(0x77, "meals", 0x76, 1),
    stored(0x78, "meals_byte_2", 0x77, 1),
    stored(0x79, "quest_target", 0x78, 1),
    stored(0x7A, "quests_3", 0x7C, 1),
    stored(0x7B, "quests_4", 0x7D, 1),
    stored(0x7C, "quests_5", 0x7E, 1),
    stored(0x7D, "quests_6", 0x7F, 1),
    stored(0x7E, "quests_7", 0x80, 1),
    stored(0x7F, "quests_8", 0x81, 1),
];
