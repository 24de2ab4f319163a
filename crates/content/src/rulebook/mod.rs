//! The tables that the original keeps in its program, from each layer's `rules/SECTION.toml`.
//!
//! A section is a plain type that derives `Deserialize`. Wherever it has an `ItemId`, `MonsterId`,
//! `SpellId`, `MapId` or [`SpriteId`], as a value or as a key, a file may give a number or a name.
//! `docs/rules.md` says more.

pub mod combat;
mod few;
pub mod magic;
pub mod party;
pub mod special;
pub mod town;

pub use few::Few;
use serde::Deserialize;

/// Every section, as all layers leave it. Each field is the file of its name.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Rulebook {
    /// Fights.
    pub combat: combat::CombatRules,
    /// Spells.
    pub magic: magic::MagicRules,
    /// Characters and exploring.
    pub party: party::PartyRules,
    /// The inn and the special selectors.
    pub special: special::SpecialRules,
    /// Towns and their services.
    pub town: town::TownRules,
}

/// The number of an animated picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct SpriteId(pub u16);
