//! The small typed parts of a character.

use binrw::binrw;
use serde::{Deserialize, Serialize};

/// An enum stored in a byte. Scripts can write any value there, so unnamed ones are kept.
macro_rules! byte_enum {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $value:literal),* $(,)? }) => {
        $(#[$doc])*
        #[binrw]
        #[br(map = |byte: u8| Self::from(byte))]
        #[bw(map = |&value: &Self| u8::from(value))]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $(#[doc = concat!("Stored as ", $value, ".")] $variant,)*
            /// A value with no name.
            Other(u8),
        }

        impl $name {
            /// Every named value, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        impl Default for $name {
            fn default() -> Self {
                Self::from(0)
            }
        }

        impl From<u8> for $name {
            fn from(byte: u8) -> Self {
                match byte {
                    $($value => Self::$variant,)*
                    other => Self::Other(other),
                }
            }
        }

        impl From<$name> for u8 {
            fn from(value: $name) -> u8 {
                match value {
                    $($name::$variant => $value,)*
                    $name::Other(byte) => byte,
                }
            }
        }
    };
}

byte_enum! {
    /// A character's sex.
    Sex { Male = 0, Female = 1 }
}

byte_enum! {
    /// A character's alignment.
    Alignment { Good = 0, Neutral = 1, Evil = 2 }
}

byte_enum! {
    /// A character's race.
    Race { Human = 0, Elf = 1, Dwarf = 2, Gnome = 3, HalfOrc = 4 }
}

byte_enum! {
    /// A character's class.
    Class {
        Knight = 0, Paladin = 1, Archer = 2, Cleric = 3,
        Sorcerer = 4, Robber = 5, Ninja = 6, Barbarian = 7,
    }
}

byte_enum! {
    /// What one of a character's two skill slots holds. The file gives each four bits.
    Skill {
        None = 0, ArmsMaster = 1, Athlete = 2, Cartographer = 3, Crusader = 4, Diplomat = 5,
        Gambler = 6, Gladiator = 7, Hero = 8, Linguist = 9, Merchant = 10, Mountaineer = 11,
        Navigator = 12, Pathfinder = 13, Pickpocket = 14, Soldier = 15,
    }
}

bitflags::bitflags! {
    /// What ails a character; empty when healthy. With [`Self::FATAL`] set the byte is one
    /// state, not a set: compare it with `==`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[serde(transparent)]
    pub struct Condition: u8 {
        /// Cursed.
        const CURSED = 0x01;
        /// Unable to cast spells.
        const SILENCED = 0x02;
        /// Diseased.
        const DISEASED = 0x04;
        /// Poisoned.
        const POISONED = 0x08;
        /// Asleep until hurt.
        const ASLEEP = 0x10;
        /// Paralysed.
        const PARALYSED = 0x20;
        /// Out of hit points.
        const UNCONSCIOUS = 0x40;
        /// Dead, stone or eradicated.
        const FATAL = 0x80;
    }
}

impl Condition {
    /// Dead.
    pub const DEAD: Self = Self::from_bits_retain(0x81);
    /// Turned to stone.
    pub const STONE: Self = Self::from_bits_retain(0x82);
    /// Eradicated.
    pub const ERADICATED: Self = Self::from_bits_retain(0xFF);
}

/// The seven statistics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stats {
    /// Adds to melee damage.
    pub might: u8,
    /// Gives sorcerers and archers their spell points.
    pub intellect: u8,
    /// Gives clerics and paladins their spell points.
    pub personality: u8,
    /// Adds to hit points.
    pub endurance: u8,
    /// Decides the order of turns, and adds to armour class.
    pub speed: u8,
    /// Adds to the chance to hit.
    pub accuracy: u8,
    /// Helps to avoid harm.
    pub luck: u8,
}

impl Stats {
    /// The file keeps endurance apart from the other six.
    pub(super) fn join(six: [u8; 6], endurance: u8) -> Self {
        let [might, intellect, personality, speed, accuracy, luck] = six;
        Self {
            might,
            intellect,
            personality,
            endurance,
            speed,
            accuracy,
            luck,
        }
    }

    pub(super) fn without_endurance(&self) -> [u8; 6] {
        [
            self.might,
            self.intellect,
            self.personality,
            self.speed,
            self.accuracy,
            self.luck,
        ]
    }
}

/// The chances in 100 of resisting each kind of harm.
#[binrw]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Resistances {
    /// Against magic.
    pub magic: u8,
    /// Against fire.
    pub fire: u8,
    /// Against electricity.
    pub electricity: u8,
    /// Against cold.
    pub cold: u8,
    /// Against energy.
    pub energy: u8,
    /// Against sleep.
    pub sleep: u8,
    /// Against poison.
    pub poison: u8,
    /// Against acid.
    pub acid: u8,
}

/// The damage of a wielded weapon.
#[binrw]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Weapon {
    /// The sides of its die.
    pub die: u8,
    /// Its enchantment.
    pub plus: u8,
}
