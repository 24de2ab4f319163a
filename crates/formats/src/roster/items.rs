//! What characters carry.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Slots in a character's pack, and for worn gear.
pub(super) const SLOTS: usize = 6;

/// A kind of item. Packed files hold it in one byte.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct ItemId(pub u16);

impl ItemId {
    /// No item.
    pub const NONE: Self = Self(0);
}

impl fmt::Display for ItemId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One place for an item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct ItemSlot {
    /// The item, or [`ItemId::NONE`].
    pub id: ItemId,
    /// Uses left.
    pub charges: u8,
    /// The low six bits are the item's plus and the top two its alignment; `0xFF` is cursed.
    pub bonus: u8,
}

impl ItemSlot {
    /// An item with no charges and no enchantment.
    pub fn plain(id: ItemId) -> Self {
        Self {
            id,
            ..Self::default()
        }
    }

    /// Whether the slot is free.
    pub fn is_empty(&self) -> bool {
        self.id == ItemId::NONE
    }
}

/// The file keeps all the ids, then all the charges, then all the bonuses.
type Columns = [[u8; SLOTS]; 3];

pub(super) fn from_columns([ids, charges, bonuses]: Columns) -> [ItemSlot; SLOTS] {
    std::array::from_fn(|slot| ItemSlot {
        id: ItemId(ids[slot].into()),
        charges: charges[slot],
        bonus: bonuses[slot],
    })
}

/// An id beyond a byte becomes 255, so that its slot never looks free.
pub(super) fn to_columns(slots: &[ItemSlot; SLOTS]) -> Columns {
    [
        slots.map(|slot| u8::try_from(slot.id.0).unwrap_or(u8::MAX)),
        slots.map(|slot| slot.charges),
        slots.map(|slot| slot.bonus),
    ]
}
