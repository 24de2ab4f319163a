//! The spells that a character knows, by level.

use middlegate_stage::Stage;

pub(super) async fn spell_book(stage: &mut Stage, _slot: usize) {
    stage
        .choose(middlegate_stage::Options::<()>::default())
        .await;
}
