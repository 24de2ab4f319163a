//! Casting spells and using items.

mod describe;

pub use describe::{
    describe_item, item_power, spell_cost, spell_name, spell_occasion, spell_summary,
};
use middlegate_rules::combat::Battle;
use middlegate_stage::Stage;

/// Has the member at a place cast a spell, from the sheet. True if that closes the sheet.
pub async fn cast(_stage: &mut Stage, _place: usize) -> bool {
    false
}

/// Has the member at a place use an item, from the sheet. True if that closes the sheet.
pub async fn use_item(_stage: &mut Stage, _place: usize) -> bool {
    false
}

/// Has the member at a place cast a spell in a fight, and says whether the turn is spent.
pub async fn cast_in_fight(_stage: &mut Stage, _battle: &mut Battle, _place: usize) -> bool {
    false
}

/// Has the member at a place use an item in a fight, and says whether the turn is spent.
pub async fn use_item_in_fight(_stage: &mut Stage, _battle: &mut Battle, _place: usize) -> bool {
    false
}
