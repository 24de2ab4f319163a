//! The mechanics of a character that fights, spells, towns and traps all share.

mod gear;
mod harm;
mod pack;
mod purse;
mod stats;
mod trade;

pub use gear::{EquipError, can_use, displaced, give_bonuses, take_bonuses};
pub use harm::{
    Harm, Wound, can_act, is_alive, is_down, is_hindered_by_curse, is_standing, saving_throw, wound,
};
pub(crate) use pack::bind_to;
pub use pack::{Enchantment, MAX_PLUS, free_slot, put_in, take_out};
pub use purse::Goods;
pub use stats::{
    add_age, armour_class, attribute, change_attribute, restore_lasting_values, stat_bonus,
};
pub(crate) use stats::{add_experience, stat_gain};
pub use trade::{MAX_FOOD, Traded};
