//! Wandering monsters, and losing the way.

use middlegate_rules::explore::Mishap;
use middlegate_stage::{Cue, Stage};

/// Plays out what follows a command. On a tile with an event that is nothing.
pub async fn wander(stage: &mut Stage) {
    let from = stage.game.place();
    match stage.game.wander(&stage.campaign) {
        None => return,
        Some(Mishap::Monsters(encounter)) => _ = stage.fight(encounter).await,
        Some(Mishap::Lost) => {
            stage.line(stage.word("lost"));
            stage.footer(Some(stage.word("press_any_key")));
            stage.any_key().await;
            stage.game.go_to_safe_tile(&stage.campaign, from.map);
        }
    }
    let has_moved = stage.game.place() != from;
    stage.cue(if has_moved { Cue::Arrive } else { Cue::Repaint });
}
