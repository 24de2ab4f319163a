//! Casting spells and using items.

mod aim;
mod book;
mod cast;
mod describe;
mod items;
mod page;

pub use cast::{cast, cast_in_fight};
pub use describe::{
    describe_item, item_power, spell_cost, spell_name, spell_occasion, spell_summary,
};
pub use items::{use_item, use_item_in_fight};
