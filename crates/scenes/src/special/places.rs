//! The small places: a joke, an ambush, a slide, a find and two ways to travel.

use std::collections::BTreeMap;

use middlegate_content::rulebook::special::{Pool, Slide, TimeMachine};
use middlegate_formats::{ItemId, MonsterId, Tile};
use middlegate_screen::CellRect;
use middlegate_screen::text::areas;
use middlegate_stage::{Cue, Stage, Tune};

use super::{choose_numbered, tell};
use crate::party::item_name;

pub(super) async fn joke(stage: &mut Stage, count: u16) {
    let name = format!("joke_{}", stage.game.joke_of_the_day(count));
    let joke = stage.campaign.passage(&name).unwrap_or_default();
    stage.print_in(areas::BLOCK, joke);
    stage.space().await;
    stage.cue(Cue::Repaint);
}

pub(super) async fn ambush(stage: &mut Stage, rows: &BTreeMap<u8, Pool<MonsterId>>) {
    if let Some(encounter) = stage.game.ambush(rows) {
        stage.fight(encounter).await;
    }
}

pub(super) async fn slide(stage: &mut Stage, slides: &[Slide]) {
    if stage.game.slide(slides) {
        stage.cue(Cue::Repaint);
        stage.line(stage.word("slide_trap"));
        stage.any_key().await;
        stage.game.halve_powers();
        stage.cue(Cue::Arrive);
    }
}

pub(super) async fn find(stage: &mut Stage, pool: &[[ItemId; 2]]) {
    if let Some(item) = stage.game.pick_up(pool) {
        let text = stage.fill("find_item", &[&item_name(&stage.campaign, item)]);
        tell(stage, &text).await;
    } else {
        stage.line(stage.word("find_no_room"));
        stage.cue(Cue::RepaintLater);
    }
}

pub(super) async fn magic_location(stage: &mut Stage) {
    stage.print_in(areas::BLOCK, stage.word("location_question"));
    let x = coordinate(stage, 21, "location_x").await;
    let y = coordinate(stage, 22, "location_y").await;
    if let Some(tile) = Tile::new(x, y) {
        stage.game.move_within_map(tile);
    }
    stage.cue(Cue::Arrive);
}

/// Asks until the answer lies on the map. Escape is 0.
async fn coordinate(stage: &mut Stage, row: u8, label: &str) -> u8 {
    stage.print_in(CellRect::new(1, row, 12, row), stage.word(label));
    loop {
        let number = stage.number(14, row, 2).await.unwrap_or(0);
        if number < Tile::PER_SIDE.into() {
            return number as u8;
        }
    }
}

pub(super) async fn time_machine(stage: &mut Stage, machine: &TimeMachine) {
    if !stage.game.anyone_has(machine.permit) {
        let text = stage.word("time_machine_locked").to_owned();
        return tell(stage, &text).await;
    }
    let stops = (1..).zip(machine.stops.iter());
    let stops = stops.map(|(number, &stop)| (stage.fill("time_machine_stop", &[&number]), stop));
    let stops = stops.collect();
    if let Some(stop) = choose_numbered(stage, "time_machine_choose", stops).await {
        stage.game.travel_in_time(stop);
        stage.play(Tune::Travel);
        stage.cue(Cue::Arrive);
    } else {
        stage.cue(Cue::Repaint);
    }
}
