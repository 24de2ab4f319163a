//! Making camp.

use middlegate_rules::combat::Encounter;
use middlegate_rules::explore::{Rest, Rested};
use middlegate_stage::{Cue, Stage, Ticks};

use crate::party::words::member_name;

const TIME_TO_READ: Ticks = Ticks(60);

/// Asks whether to rest, and tells how the night went. The tile's script then runs again.
pub async fn rest(stage: &mut Stage) {
    for line in camp(stage).await {
        stage.line(&line);
        stage.pause(TIME_TO_READ).await;
    }
    stage.cue(Cue::Arrive);
}

/// Gives the lines to show afterwards.
async fn camp(stage: &mut Stage) -> Vec<String> {
    if !stage.game.can_rest(&stage.campaign) {
        return vec![stage.word("rest_forbidden").into()];
    }
    let wages = stage.game.wages();
    let question = if wages == 0 {
        "rest_question"
    } else {
        "rest_question_wages"
    };
    stage.line(&stage.fill(question, &[&wages]));
    if !stage.yes_no().await {
        return Vec::new();
    }
    match stage.game.rest(&stage.campaign) {
        Rest::Unpaid => vec![stage.word("rest_unpaid").into()],
        Rest::Ambushed => {
            stage.fight(Encounter::default()).await;
            Vec::new()
        }
        Rest::Rested(rested) => {
            stage.cue(Cue::Repaint);
            news(stage, &rested)
        }
    }
}

fn news(stage: &Stage, rested: &Rested) -> Vec<String> {
    let outcome = if rested.hungry {
        "rest_hungry"
    } else {
        "rest_done"
    };
    let mut lines = vec![stage.word(outcome).to_owned()];
    let names = rested.died.iter().map(|&place| member_name(stage, place));
    lines.extend(names.map(|name| stage.fill("rest_old_age", &[&name])));
    lines.extend(rested.drifted_home.then(|| stage.word("rest_drift").into()));
    lines
}
