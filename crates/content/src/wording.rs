//! The words of the interface.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Deserialize;

/// The content of `wording.toml`: texts by key. Each layer replaces the keys that it has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Wording(pub(crate) BTreeMap<String, String>);

impl Wording {
    /// The text for a key. A key that no layer has stands for itself.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.find(key).unwrap_or(key)
    }

    /// The text for a key, if any layer has it.
    pub fn find(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// The text for a key, with each `{}` in it replaced by the next value.
    pub fn fill(&self, key: &str, values: &[&dyn Display]) -> String {
        let mut pieces = self.get(key).split("{}");
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (n, piece) in pieces.enumerate() {
            text.extend(values.get(n).map(ToString::to_string));
            text.push_str(piece);
        }
        text
    }
}
