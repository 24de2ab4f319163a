//! Wandering monsters, and losing the way.

use middlegate_rules::explore::Mishap;
use middlegate_stage::{Cue, Stage};

/// Plays out what follows a command. On a tile with an event that is nothing.
///
/// The party may end up on the map's safe tile. As in the original, that asks for no script of its
/// own accord: the tile's script runs if the party's last arrival has not yet led to one.
pub async fn wander(stage: &mut Stage) {
    match stage.game.wander(&stage.campaign) {
        None => {}
        Some(Mishap::Monsters(encounter)) => _ = stage.fight(encounter).await,
        Some(Mishap::Lost) => {
            stage.line(stage.word("lost"));
            stage.any_key().await;
            let map = stage.game.place().map;
            stage.game.go_to_safe_tile(&stage.campaign, map);
            stage.cue(Cue::Repaint);
        }
    }
}
