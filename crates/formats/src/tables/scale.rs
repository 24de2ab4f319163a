//! Numbers that a file keeps in a few bits.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::packing::bit;
use crate::FormatError;

const MULTIPLIERS: [u32; 4] = [1, 10, 100, 1000];
const MAGIC_RESISTANCES: [u32; 8] = [0, 10, 20, 35, 50, 75, 90, 100];
/// The original reads every second entry of the list above, and runs off its end.
const POWER_CHANCES: [u32; 8] = [0, 20, 50, 90, 1, 1, 0, 1];

/// A field that can hold only some values, each stored as a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scale {
    /// A monster's hit points: 1 to 64, times 1, 10, 100 or 1,000.
    HitPoints,
    /// A monster's experience: 1 to 32, times a power of ten up to a million.
    Experience,
    /// A monster's armour class: 1 to 32, or tens up to 250.
    ArmourClass,
    /// A monster's damage: 1 to 32, or tens up to 250.
    Damage,
    /// A monster's speed: 1 to 32, or tens up to 250.
    Speed,
    /// The size of a monster's group: 1 to 16, or tens up to 160.
    GroupSize,
    /// A monster's blows: 1 to 16.
    Attacks,
    /// Uses of a monster's power: 1 to 16.
    PowerUses,
    /// The chance of a monster's power: 0, 1, 20, 50 or 90.
    PowerChance,
    /// A monster's magic resistance: 0, 10, 20, 35, 50, 75, 90 or 100.
    MagicResistance,
    /// A spell's cost in gems: 0 to 50, or 100.
    Gems,
}

impl Scale {
    /// The field's key, and its highest code, which is also the mask of its bits.
    const fn layout(self) -> (&'static str, u8) {
        match self {
            Self::HitPoints => ("hit_points", 255),
            Self::Experience => ("experience", 255),
            Self::ArmourClass => ("armour_class", 63),
            Self::Damage => ("damage", 63),
            Self::Speed => ("speed", 63),
            Self::GroupSize => ("group_size", 31),
            Self::Attacks => ("attacks", 15),
            Self::PowerUses => ("power_uses", 15),
            Self::PowerChance => ("power_chance", 7),
            Self::MagicResistance => ("magic_resistance", 7),
            Self::Gems => ("gems", 63),
        }
    }

    fn value(self, code: u8) -> u32 {
        let count = |bits: u8| u32::from(code) % (1 << bits) + 1;
        let times = |place: u8, factor: u32| if bit(code, place) { factor } else { 1 };
        let multiplier = |shift: u8| MULTIPLIERS[usize::from(code >> shift & 3)];
        match self {
            Self::HitPoints => count(6) * multiplier(6),
            Self::Experience => count(5) * multiplier(5) * times(7, 1000),
            Self::ArmourClass => count(5) * times(5, 10) % 256,
            Self::Damage | Self::Speed => (count(5) * times(5, 10)).min(250),
            Self::GroupSize => count(4) * times(4, 10),
            Self::Attacks | Self::PowerUses => count(4),
            Self::PowerChance => POWER_CHANCES[usize::from(code)],
            Self::MagicResistance => MAGIC_RESISTANCES[usize::from(code)],
            Self::Gems if code > 50 => 100,
            Self::Gems => code.into(),
        }
    }

    fn codes(self) -> impl Iterator<Item = u8> + Clone {
        0..=self.layout().1
    }

    fn usual_code(self, value: u32) -> Option<u8> {
        // Thousands of experience have two sets of codes, and retail files use the second.
        let unusual = |code: u8| self == Self::Experience && code >> 5 == 3;
        self.codes()
            .find(|&code| self.value(code) == value && !unusual(code))
    }

    fn refuse(self, value: u32) -> FormatError {
        let values = self.codes().map(|code| self.value(code));
        let below = values.clone().filter(|&other| other < value).max();
        let above = values.filter(|&other| other > value).min();
        let nearest: Vec<_> = below.iter().chain(&above).map(u32::to_string).collect();
        FormatError::DoesNotFit(format!(
            "`{}` cannot be {value}: the nearest that the file can hold is {}",
            self.layout().0,
            nearest.join(" or ")
        ))
    }
}

/// Some values have several codes: 100 is 10 tens or one hundred. These are the unusual ones that
/// a record was read with, kept to write the same bytes. One that no longer gives its field's
/// value is ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Codes(BTreeMap<Scale, u8>);

impl Codes {
    /// The value of the code in the low bits of `byte`.
    pub(super) fn decode(&mut self, scale: Scale, byte: u8) -> u32 {
        let code = byte & scale.layout().1;
        let value = scale.value(code);
        if scale.usual_code(value) != Some(code) {
            self.0.insert(scale, code);
        }
        value
    }

    pub(super) fn encode(&self, scale: Scale, value: impl Into<u32>) -> Result<u8, FormatError> {
        let value = value.into();
        (self.0.get(&scale).copied())
            .filter(|&code| code <= scale.layout().1 && scale.value(code) == value)
            .or_else(|| scale.usual_code(value))
            .ok_or_else(|| scale.refuse(value))
    }
}
