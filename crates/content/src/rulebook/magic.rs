//! `rules/magic.toml`: the tables of spells.

use serde::Deserialize;

/// The tables of spells. `docs/rules/magic.md` lists the keys.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct MagicRules {}
