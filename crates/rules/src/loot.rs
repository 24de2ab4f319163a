//! What fights and scripts leave to be found.

use middlegate_formats::ItemSlot;
use serde::{Deserialize, Serialize};

/// Treasure that lies where the party stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Loot {
    /// Gold.
    pub gold: u32,
    /// Gems.
    pub gems: u16,
    /// Items; empty slots hold nothing.
    pub items: [ItemSlot; 3],
    /// How it is found: [`Self::IN_CHEST`], [`Self::LOOSE`] or [`Self::GIFT`].
    pub mode: u8,
}

impl Loot {
    /// In a chest, which may be trapped.
    pub const IN_CHEST: u8 = 0;
    /// Lying loose, and handed over with no search before the next command.
    pub const GIFT: u8 = 0xFE;
    /// Lying loose.
    pub const LOOSE: u8 = 0xFF;

    /// Whether a search would find nothing.
    pub fn is_empty(&self) -> bool {
        self.gold == 0 && self.gems == 0 && self.items.iter().all(ItemSlot::is_empty)
    }

    /// Leaves nothing to find. The mode stays.
    pub(crate) fn clear(&mut self) {
        *self = Self {
            mode: self.mode,
            ..Self::default()
        };
    }
}
