//! The files that are tables: items, monsters, spells and prose.
//!
//! A record's serialised form is its table in a source file. `docs/tables.md` describes both.

/// An enum that a file stores as the place of its variant in the list.
macro_rules! listed_enum {
    ($(#[$doc:meta])* $name:ident { $($variant:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $(#[doc = concat!(stringify!($variant), ".")] $variant,)*
        }

        impl $name {
            /// Every value, in the order of its stored number.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }
    };
}

mod item;
mod item_powers;
mod monster;
mod monster_traits;
mod packing;
mod scale;
mod spell;
mod strings;

pub use item::{Item, ItemFile, ItemKind};
pub use item_powers::{Attribute, Bonus, Boost, Effect};
pub use monster::{Monster, MonsterFile, MonsterId};
pub use monster_traits::{Attackers, Bribe, Immunity, Power, Touch};
pub use scale::{Codes, Scale};
pub use spell::{Occasion, Spell, SpellFile, SpellId};
pub use strings::{Passage, StringFile};

use crate::FormatError;

/// One record of a table.
pub trait Record: Clone + PartialEq + serde::Serialize + serde::de::DeserializeOwned {
    /// The record that has this number when nothing has been said about it.
    fn blank(number: u16) -> Self;

    /// Whether each field is within its range. This leaves out the limits that a mod may pass,
    /// such as the width of an id.
    fn check(&self, number: u16) -> Result<(), FormatError>;

    /// The record's bytes, at this place in its file.
    fn pack(&self, number: u16) -> Result<Vec<u8>, FormatError>;
}
