//! The store: a scale that weighs resistances, or a place to be rid of skills.

use middlegate_content::rulebook::town::Store;
use middlegate_screen::text::areas;
use middlegate_stage::{Cue, Stage};

use super::shop::{Shop, tell_in};
use crate::party::choose_member;
use crate::party::words::member_name;

pub(super) async fn visit(stage: &mut Stage, shop: Shop) {
    match stage.game.town(&stage.campaign).store {
        Store::Scale => weigh(stage, &shop).await,
        Store::Cleansing(gold) => cleanse(stage, &shop, gold).await,
    };
    stage.cue(Cue::Repaint);
}

async fn ask_who(stage: &mut Stage, key: &str) -> Option<usize> {
    stage.line(&stage.fill(key, &[&stage.game.world.party.len()]));
    stage.paint_roster();
    choose_member(stage, |_, _| true).await
}

async fn weigh(stage: &mut Stage, shop: &Shop) -> Option<()> {
    shop.greet(stage, "").await.then_some(())?;
    let place = ask_who(stage, "scale_who").await?;
    let against = stage.game.member(place)?.resistances;
    let figures = [
        ("item_magic", against.magic),
        ("item_fire", against.fire),
        ("item_electricity", against.electricity),
        ("item_cold", against.cold),
        ("item_energy", against.energy),
        ("item_sleep", against.sleep),
        ("item_poison", against.poison),
        ("item_acid", against.acid),
    ];
    stage.line(&stage.fill("scale_shows", &[&member_name(stage, place)]));
    stage.clear(areas::BLOCK);
    for (index, (key, percent)) in (0..).zip(figures) {
        let (left, row) = (2 + index / 4 * 19, areas::BLOCK.top() + index % 4);
        stage.print(left, row, &format!("{:.12}", stage.word(key)));
        stage.print_bright(left + 12, row, &format!("{percent:3}%"));
    }
    stage.any_key().await;
    Some(())
}

async fn cleanse(stage: &mut Stage, shop: &Shop, gold: u32) -> Option<()> {
    let greeting = stage.fill("cleansing_greeting", &[&gold]);
    shop.greet(stage, &greeting).await.then_some(())?;
    let place = ask_who(stage, "cleansing_who").await?;
    let text = match stage.game.erase_skills(&stage.campaign, place, gold) {
        Ok(()) => stage.fill("cleansing_done", &[&member_name(stage, place)]),
        Err(_) => stage.fill("cleansing_no_gold", &[&member_name(stage, place), &gold]),
    };
    tell_in(stage, areas::BLOCK, &text).await;
    Some(())
}
