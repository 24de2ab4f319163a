//! Changing the marching order, and sending hirelings home.

use middlegate_rules::Game;
use middlegate_stage::{Cue, Options, Stage};

use super::words::member_name;

/// Swaps two members.
pub async fn exchange(stage: &mut Stage) {
    stage.line(stage.word("exchange_first"));
    if let Some(first) = choose_member(stage, |_, _| true).await {
        stage.line(&stage.fill("exchange_second", &[&member_name(stage, first)]));
        if let Some(second) = choose_member(stage, |_, _| true).await {
            stage.game.exchange(first, second);
        }
    }
    stage.cue(Cue::RepaintAroundView);
}

/// Sends a hireling home.
pub async fn dismiss(stage: &mut Stage) {
    let game = &stage.game;
    let has_any = (0..game.world.party.len()).any(|place| game.is_hireling(place));
    stage.line(stage.word(if has_any {
        "dismiss_whom"
    } else {
        "dismiss_nobody"
    }));
    if let Some(place) = choose_member(stage, Game::is_hireling).await {
        stage.game.dismiss(place);
    }
    stage.cue(Cue::RepaintAroundView);
}

/// Waits for one of the eligible members in the roster. `None` is Escape.
pub(crate) async fn choose_member(
    stage: &mut Stage,
    eligible: fn(&Game, usize) -> bool,
) -> Option<usize> {
    let mut options = Options::default();
    options.members(stage, |place| eligible(&stage.game, place).then_some(place));
    stage.choose_or_back(options).await
}
