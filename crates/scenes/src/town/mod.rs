//! A town's services.

use middlegate_stage::Stage;

/// Whether the campaign gives this selector to one of these scenes.
pub fn answers(_campaign: &middlegate_content::Campaign, _selector: u16) -> bool {
    false
}

/// Plays the scene of a selector.
pub async fn serve(_stage: &mut Stage, _selector: u16) {}
