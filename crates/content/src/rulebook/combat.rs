//! `rules/combat.toml`: the tables of fights.

use serde::Deserialize;

/// The tables of fights. `docs/rules/combat.md` lists the keys.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct CombatRules {}
