//! Places that turn wealth into experience or hit points.

use middlegate_rules::character::Goods;
use middlegate_rules::special::Refusal;
use middlegate_stage::{Cue, Options, Stage};

use super::tell;
use crate::party::words::member_name;

/// Asks for a member, with no going back. `None` if there are none.
async fn insist_on_member(stage: &mut Stage, question: &str) -> Option<usize> {
    stage.game.member(0)?;
    stage.cue(Cue::RepaintAroundView);
    stage.line(stage.word(question));
    let mut options = Options::default();
    options.members(stage, Some);
    Some(stage.insist(options).await)
}

pub(super) async fn offer_up(stage: &mut Stage, goods: Goods, worth: u32) {
    let (question, lack) = match goods {
        Goods::Gold => ("offer_gold", "offer_no_gold"),
        _ => ("offer_gems", "offer_no_gems"),
    };
    let Some(place) = insist_on_member(stage, question).await else {
        return;
    };
    let name = member_name(stage, place);
    let text = match stage.game.offer_up(place, goods, worth) {
        Ok(gain) => stage.fill("offer_taken", &[&name, &gain]),
        Err(Refusal::Hireling) => stage.word("offer_hireling").into(),
        Err(_) => stage.fill(lack, &[&name]),
    };
    stage.cue(Cue::RepaintAroundView);
    tell(stage, &text).await;
}

pub(super) async fn gold_pit(stage: &mut Stage, worth: u32) {
    stage.game.offer_up_all_gold(worth);
    let text = stage.fill("offer_all_taken", &[&worth]);
    tell(stage, &text).await;
}

pub(super) async fn hit_point_seller(stage: &mut Stage, gold: u32) {
    let Some(place) = insist_on_member(stage, "seller_whom").await else {
        return;
    };
    let name = member_name(stage, place);
    let text = match stage.game.buy_hit_points(&stage.campaign, place, gold) {
        Ok(points) => stage.fill("seller_done", &[&name, &points]),
        Err(Refusal::Hireling) => stage.word("seller_hireling").into(),
        Err(Refusal::Needless) => stage.fill("seller_needless", &[&name]),
        Err(Refusal::TooPoor) => stage.fill("seller_no_gold", &[&name]),
    };
    stage.line(&text);
    stage.cue(Cue::RepaintLater);
}
