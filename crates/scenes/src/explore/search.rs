//! Searching, chests, and sharing out what is found.

use middlegate_rules::explore::{Chest, Find};
use middlegate_screen::CellRect;
use middlegate_screen::text::Preset;
use middlegate_stage::play_screen::{SIDE_PANEL as PANEL, clear_side_panel};
use middlegate_stage::{Cue, Options, Stage, Tune};

use super::leave_line;
use super::traps::{show_trap, who_tries};
use crate::party::item_name;
use crate::party::words::member_name;

#[derive(Clone, Copy)]
enum Plan {
    Open,
    Detect,
    Leave,
}

/// Looks for loot where the party stands.
pub async fn search(stage: &mut Stage) {
    match stage.game.search() {
        Find::Nothing => return leave_line(stage, "search_nothing"),
        Find::Loose => {
            take_loot(stage);
            stage.space().await;
        }
        Find::Chest(chest) => {
            if open(stage, chest).await && !stage.game.is_wiped_out() {
                take_loot(stage);
                stage.any_key().await;
            }
        }
    }
    stage.cue(Cue::Repaint);
}

/// False if the party leaves the chest shut.
async fn open(stage: &mut Stage, chest: Chest) -> bool {
    if let Some(picture) = (stage.campaign.rules.party).chest_picture_on(stage.game.place().map) {
        stage.cue(Cue::Still(picture.0));
    }
    stage.play(Tune::Treasure);
    loop {
        let options = offer(stage, chest);
        match stage.insist(options).await {
            Plan::Leave => return false,
            Plan::Detect => {
                let says = |is| stage.word(if is { "search_yes" } else { "search_no" });
                stage.line(&stage.fill(
                    "search_magic",
                    &[&says(chest.magical), &says(chest.trapped)],
                ));
            }
            Plan::Open => {
                stage.draw(clear_side_panel);
                let Some(place) = who_tries(stage).await else {
                    stage.cue(Cue::RepaintAroundView);
                    continue;
                };
                if let Some(trap) = stage.game.open_chest(&stage.campaign, chest, place) {
                    show_trap(stage, trap).await;
                }
                return true;
            }
        }
    }
}

fn offer(stage: &Stage, chest: Chest) -> Options<Plan> {
    let kind = format!("chest_{}", chest.grade);
    let found = format!("{}\n{}", stage.word("search_chest"), stage.word(&kind));
    stage.draw(clear_side_panel);
    stage.print_in(CellRect::new(PANEL.left(), 2, PANEL.right(), 6), &found);
    let mut options = Options::default();
    // As in the original, whoever opens a chest also tries to disarm it.
    let plans = [
        ("search_open", Plan::Open),
        ("search_disarm", Plan::Open),
        ("search_detect", Plan::Detect),
        ("search_leave", Plan::Leave),
    ];
    for (((label, plan), key), row) in plans.into_iter().zip('1'..).zip([8, 10, 12, 14]) {
        options.offer(stage, (PANEL.left(), row), key, stage.word(label), plan);
    }
    options
}

/// Shares out the loot, and lists it in place of the roster.
fn take_loot(stage: &mut Stage) {
    let haul = stage.game.take_loot();
    let mut lines = Vec::from_iter(match (haul.gold, haul.gems) {
        (0, 0) => None,
        (gold, 0) => Some(stage.fill("search_share", &[&gold])),
        (gold, gems) => Some(stage.fill("search_share_gems", &[&gold, &gems])),
    });
    for &(place, item) in &haul.items {
        let (taker, item) = (member_name(stage, place), item_name(&stage.campaign, item));
        lines.push(stage.fill("search_found", &[&taker, &item]));
    }
    lines.extend(
        haul.packs_full
            .then(|| stage.word("search_packs_full").into()),
    );
    if lines.is_empty() {
        lines.push(stage.word("search_too_little").into());
    }
    // A script's text may be up, and the side panel still tells of loot.
    stage.cue(Cue::RepaintAroundView);
    stage.line(stage.word("search_treasure"));
    stage.print_in(Preset::Roster.area(), &lines.join("\n"));
    stage.play(Tune::Travel);
}
