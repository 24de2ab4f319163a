//! `rules/party.toml`: the tables of characters and exploring.

use serde::Deserialize;

/// The tables of characters and exploring. `docs/rules/party.md` lists the keys.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct PartyRules {}
