//! The character sheet, and the commands that look at or arrange the party.

mod character;
mod controls;
mod gear;
mod goods;
mod order;
mod protections;
mod reference;
mod sheet;
mod spell_book;
pub(crate) mod words;

pub(crate) use character::PROMPT;
pub use character::{paint_character, view_character};
pub use controls::{controls, controls_page};
pub(crate) use gear::{Carried, choose_item};
pub(crate) use order::choose_member;
pub use order::{dismiss, exchange};
pub use protections::protections;
pub use sheet::{Page, browse_in_fight, quick_reference, sheet};
pub(crate) use spell_book::spell_book;
pub use words::{condition_name, item_name, trait_name};
