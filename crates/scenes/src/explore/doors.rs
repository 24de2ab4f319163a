//! Bashing doors and picking their locks.

use middlegate_rules::explore::{Bashed, Door, Picked};
use middlegate_rules::movement::Obstacle;
use middlegate_stage::{Cue, Stage, Tune};

use super::leave_line;
use super::traps::{show_trap, who_tries};

/// The key in the wording of what the player is told of an obstacle.
pub fn obstacle_wording(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Barrier => "barrier",
        Obstacle::Locked => "locked",
        Obstacle::Solid => "solid",
        Obstacle::Impassable => "impassable",
        Obstacle::Water => "cannot_swim",
    }
}

/// Charges ahead, through a locked door if there is one and it gives way.
pub async fn bash(stage: &mut Stage) {
    let failure = match stage.game.bash(&stage.campaign) {
        Bashed::Through => {
            stage.play(Tune::Step);
            return stage.cue(Cue::Arrive);
        }
        Bashed::Stopped(obstacle) => obstacle_wording(obstacle),
        Bashed::Held => "door_holds",
        Bashed::Trapped(trap) => {
            show_trap(stage, trap).await;
            "door_holds"
        }
    };
    stage.cue(Cue::RepaintAroundView);
    stage.play(Tune::Chime);
    leave_line(stage, failure);
}

/// Has a member try the lock of the door ahead.
pub async fn unlock(stage: &mut Stage) {
    let outcome = match stage.game.door_ahead(&stage.campaign) {
        None => "door_none",
        Some(Door::Unlocked) => "door_not_locked",
        Some(Door::Locked) => {
            let Some(place) = who_tries(stage).await else {
                return stage.cue(Cue::RepaintAroundView);
            };
            match stage.game.pick_lock(&stage.campaign, place) {
                Picked::Open => "door_picked",
                Picked::Failed => "door_holds",
                Picked::Trapped(trap) => {
                    show_trap(stage, trap).await;
                    "door_holds"
                }
            }
        }
    };
    stage.play(Tune::Chime);
    leave_line(stage, outcome);
}
