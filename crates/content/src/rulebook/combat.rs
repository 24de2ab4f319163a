//! `rules/combat.toml`: the tables of fights.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroU8;

use middlegate_formats::{Class, ItemId, MonsterId, Power};
use serde::Deserialize;

/// The tables of fights. `docs/rules/combat.md` lists the keys.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct CombatRules {
    /// How each class fights.
    pub classes: HashMap<Class, Prowess>,
    /// A monster's chance in 100 to hit, before armour, by its tier.
    pub monster_aim: [u8; 16],
    /// The chance in 100 that a monster's blows carry its touch, by its tier.
    pub touch_chance: [u8; 16],
    /// By a monster's courage, the most that half the party's highest level can be before it runs.
    pub courage: [u8; 4],
    /// What each disposition adds to the tier of generated monsters.
    pub disposition_tiers: [u8; 4],
    /// The die that a power rolls for each of its monster's tiers.
    pub power_dice: HashMap<Power, u16>,
    /// The monsters generated at a tier, from 1, in place of those that their numbers put there.
    pub tiers: BTreeMap<u8, Vec<MonsterId>>,
    /// The grades of monsters, in place of their numbers.
    pub grades: BTreeMap<MonsterId, u8>,
    /// The items that monsters leave, and that a scrambled pack is filled with.
    pub treasure: Vec<Treasure>,
    /// The charges of an item that a monster leaves, by its quality.
    pub charges: [u8; 3],
}

/// How a class fights.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default)]
pub struct Prowess {
    /// How many levels widen the roll to hit by one.
    pub levels_per_aim: NonZeroU8,
    /// How many levels give one more blow.
    pub levels_per_blow: NonZeroU8,
    /// Whether it shoots from the front rank, and adds a roll of its level to each shot.
    pub marksman: bool,
    /// Its knack for a deadly blow, if it has one.
    pub critical: Option<Critical>,
}

impl Default for Prowess {
    /// A class that never improves.
    fn default() -> Self {
        Self {
            levels_per_aim: NonZeroU8::MAX,
            levels_per_blow: NonZeroU8::MAX,
            marksman: false,
            critical: None,
        }
    }
}

/// A knack for a deadly blow.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Critical {
    /// A roll of 100 must be above this, or below 5.
    pub above: u8,
    /// What the damage is multiplied by.
    pub times: u8,
}

/// One kind of item that monsters leave.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Treasure {
    /// The chance in 100 that an item is of this kind. The last kind takes what is left.
    pub chance: u8,
    /// The items, the poorest first.
    pub items: Vec<ItemId>,
    /// How many of them, from the first, can turn up at each quality.
    pub reach: [u16; 3],
}
