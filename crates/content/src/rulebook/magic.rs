//! `rules/magic.toml`: the tables of spells.

use std::collections::BTreeMap;

use middlegate_formats::{Immunity, ItemId, MapId, SpellId, Tile};
use serde::Deserialize;

/// The tables of spells. `docs/rules/magic.md` lists the keys.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct MagicRules {
    /// The spells that are thrown at monsters.
    pub attacks: BTreeMap<SpellId, Attack>,
    /// What an item becomes when its last charge goes. With none, it stays as it is.
    pub spent_item: Option<ItemId>,
    /// The items that Duplication cannot copy.
    pub unique_items: Vec<ItemId>,
    /// Where Fly goes: a list for each letter, with a map for each number.
    pub sectors: Vec<Vec<MapId>>,
    /// Where Town Portal goes.
    pub portals: Vec<Portal>,
    /// The only era in which Nature's Gate works, if there is one.
    pub gate_era: Option<u8>,
    /// Where Nature's Gate goes: through the first of these that is open.
    pub gates: Vec<Gate>,
}

/// A spell that is thrown at monsters.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Attack {
    /// The least and the most damage.
    pub damage: [u16; 2],
    /// Whether the damage is rolled once for each of the caster's levels.
    pub per_level: bool,
    /// What it does in place of damage.
    pub inflicts: Option<Infliction>,
    /// The immunity that keeps it off.
    pub element: Option<Immunity>,
    /// Which monster it strikes first.
    pub target: FirstFoe,
    /// How many more it strikes behind that one.
    pub more_foes: u8,
    /// Whether it strikes one more for each of the caster's levels.
    pub foe_per_level: bool,
    /// Whether it then heals each member by a roll of the same damage.
    pub heals_party: bool,
}

/// Where an [`Attack`] begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FirstFoe {
    /// At the monster that the caster chooses.
    #[default]
    Chosen,
    /// Likewise, but it fails on one in reach of hand weapons.
    Distant,
    /// At the first monster.
    First,
    /// At the first, and it goes on through all of them and their reserves.
    All,
}

/// What an [`Attack`] can do in place of damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Infliction {
    /// Stops its spells.
    Silence,
    /// Halves its blows.
    Weakness,
    /// Spoils its aim.
    Fright,
    /// Takes its turns until it is hurt.
    Sleep,
    /// Takes its turns.
    Hold,
    /// Sets it wandering.
    Mindlessness,
    /// Takes its turns, and does 10 damage in each.
    AirEncasement,
    /// Likewise, with 20.
    WaterEncasement,
    /// Likewise, with 40.
    EarthEncasement,
    /// Likewise, with 80.
    FireEncasement,
    /// Slays it.
    Death,
    /// Slays it or, if it saves itself, does 50 damage.
    Disintegration,
    /// Any one of those.
    Random,
    /// Does damage of half the hit points that the first monster has left.
    Halving,
}

/// A town that Town Portal reaches.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Portal {
    /// What the spell's list calls it.
    pub name: String,
    /// Its map. The party arrives on the safe tile.
    pub map: MapId,
}

/// Somewhere that Nature's Gate leads.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Gate {
    /// The last day of the year on which it is open, if there is one.
    pub until: Option<u16>,
    /// Whether it is shut on even days.
    #[serde(default)]
    pub odd_days: bool,
    /// The map.
    pub map: MapId,
    /// The tile.
    pub tile: Tile,
    /// The era, if it leads to another.
    pub era: Option<u8>,
}
