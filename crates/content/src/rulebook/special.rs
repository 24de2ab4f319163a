//! `rules/special.toml`: the tables of the inn and the special selectors.

use serde::Deserialize;

/// The tables of the inn and the special selectors. `docs/rules/special.md` lists the keys.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct SpecialRules {}
