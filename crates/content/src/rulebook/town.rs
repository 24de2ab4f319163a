//! `rules/town.toml`: the tables of towns and their services.

use serde::Deserialize;

/// The tables of towns and their services. `docs/rules/town.md` lists the keys.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct TownRules {}
