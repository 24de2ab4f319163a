//! What mods keep with the game.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::Game;

/// Each mod's data, by its name. Copies of a game share it.
pub(crate) type ModData = Arc<BTreeMap<String, Json>>;

/// A value as text. As a tree, it could take a hundred times the memory.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Json(Box<RawValue>);

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

impl Game {
    /// The data that a mod keeps under its name, if it has any of this type.
    pub fn mod_data<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(self.mod_data.get(name)?.0.get()).ok()
    }

    /// Keeps a mod's data with the game. Fails if the value cannot be written as JSON.
    pub fn set_mod_data(&mut self, name: &str, value: &impl Serialize) -> serde_json::Result<()> {
        // A tree sorts its keys, so that equal values give equal texts.
        let json = Json(to_raw_value(&serde_json::to_value(value)?)?);
        Arc::make_mut(&mut self.mod_data).insert(name.to_owned(), json);
        Ok(())
    }
}
