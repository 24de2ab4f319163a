//! The two schools, and which of their spells a character knows.

use middlegate_formats::{Character, Class, SpellId, Stats};

use crate::character::stat_gain;

/// How many levels of spells there are.
pub const SPELL_LEVELS: u8 = 9;
const SPELLS_IN_LEVEL: [u16; SPELL_LEVELS as usize] = [7, 7, 6, 6, 5, 5, 4, 4, 4];
const SPELLS_IN_SCHOOL: u16 = 48;
const LEAST_POINTS_PER_LEVEL: u16 = 3;

/// Half of the spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum School {
    /// Those of sorcerers and archers.
    Sorcerer,
    /// Those of everyone else who casts.
    Cleric,
}

impl School {
    /// The school of a class's spell book.
    pub fn of(class: Class) -> Self {
        match class {
            Class::Sorcerer | Class::Archer => Self::Sorcerer,
            _ => Self::Cleric,
        }
    }

    /// The statistic that its casters draw their spell points from.
    pub(crate) fn talent(self, stats: Stats) -> u8 {
        match self {
            Self::Sorcerer => stats.intellect,
            Self::Cleric => stats.personality,
        }
    }

    /// Its spells of a level, from 1, in the order of their numbers.
    pub fn spells(self, level: u8) -> impl Iterator<Item = SpellId> {
        let mut counts = SPELLS_IN_LEVEL.into_iter();
        let lower: u16 = (counts.by_ref().take(level.saturating_sub(1).into())).sum();
        let first = self as u16 * SPELLS_IN_SCHOOL + lower;
        (first..first + counts.next().unwrap_or(0)).map(SpellId)
    }
}

/// The spell points that a [talent](School::talent) gives for each level.
pub(crate) fn points_per_level(talent: u8) -> u16 {
    LEAST_POINTS_PER_LEVEL + u16::from(stat_gain(talent))
}

/// Whether a spell is in a character's book.
pub fn knows(character: &Character, SpellId(spell): SpellId) -> bool {
    let bit = usize::from(spell % SPELLS_IN_SCHOOL);
    spell / SPELLS_IN_SCHOOL == School::of(character.class) as u16
        && character.spell_book[bit / 8] >> (bit % 8) & 1 != 0
}

/// Writes a spell in a character's book, if it is of their school.
pub fn learn(character: &mut Character, SpellId(spell): SpellId) {
    let bit = usize::from(spell % SPELLS_IN_SCHOOL);
    if spell / SPELLS_IN_SCHOOL == School::of(character.class) as u16 {
        character.spell_book[bit / 8] |= 1 << (bit % 8);
    }
}
