//! The campaign's wording, from a world or a scene.

use std::fmt::Display;

use bevy::prelude::*;
use middlegate_campaign::Campaign;
use middlegate_prompt::Scene;

/// Looks words up in the [`Campaign`].
pub trait Words {
    /// The campaign's wording for a key.
    fn word(&self, key: &str) -> String {
        self.fill(key, &[])
    }

    /// The same, with each `{}` replaced by the next value.
    fn fill(&self, key: &str, values: &[&dyn Display]) -> String;
}

impl Words for World {
    fn fill(&self, key: &str, values: &[&dyn Display]) -> String {
        self.resource::<Campaign>().wording.fill(key, values)
    }
}

impl Words for Scene {
    fn fill(&self, key: &str, values: &[&dyn Display]) -> String {
        self.with(|world| world.fill(key, values))
    }
}
