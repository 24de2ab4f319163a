//! Casting spells and using items.

use middlegate_stage::Stage;

/// Has the member at a place cast a spell, from the sheet.
pub async fn cast(_stage: &mut Stage, _place: usize) {}

/// Has the member at a place use an item, from the sheet.
pub async fn use_item(_stage: &mut Stage, _place: usize) {}
