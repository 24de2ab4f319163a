//! The training grounds.

use middlegate_rules::town::{Progress, Refusal};
use middlegate_stage::{Cue, Options, Stage};

use super::shop::{COUNTER, Request, Shop, counter_row, offer_line};
use crate::party::words::{digit, member_name};

pub(super) async fn visit(stage: &mut Stage, mut shop: Shop) {
    shop.customer = 0;
    if !shop.enter(stage).await {
        return;
    }
    while shop.take_order(stage, offer).await.is_some() {
        match stage.game.train(&stage.campaign, shop.customer) {
            Ok(progress) => {
                let news = news(stage, shop.customer, progress);
                shop.tell(stage, &news).await;
            }
            Err(Refusal::Unwell) => shop.say(stage, "training_unwell").await,
            Err(Refusal::NoGold) => shop.say(stage, "training_no_gold").await,
            Err(_) => {}
        }
    }
    stage.cue(Cue::Repaint);
}

fn offer(stage: &mut Stage, place: usize, options: &mut Options<Request<()>>) {
    let print = |row, text: &str| stage.print(COUNTER.left(), counter_row(row).top(), text);
    let course = |place| stage.game.course(&stage.campaign, place);
    let ready = (0..stage.game.world.party.len())
        .filter(|&place| course(place).is_some_and(|course| course.lacking == 0))
        .map(|place| digit(place).to_string());
    print(
        7,
        &match Vec::from_iter(ready).join(" ") {
            ready if ready.is_empty() => stage.word("training_none_ready").into(),
            ready => stage.fill("training_ready", &[&ready]),
        },
    );

    let Some(course) = course(place) else {
        return;
    };
    print(
        0,
        &stage.fill("training_for", &[&member_name(stage, place), &course.level]),
    );
    print(1, &stage.fill("training_gives", &[&course.hit_points]));
    print(
        2,
        &match course.wage {
            Some(wage) => stage.fill("training_wage", &[&wage]),
            None => stage.fill("training_price", &[&course.price]),
        },
    );
    if course.lacking == 0 {
        let label = stage.word("training_train");
        offer_line(stage, options, counter_row(4), ('T', ()), [label, ""]);
    } else {
        print(4, &stage.fill("training_lacks", &[&course.lacking]));
    }
}

fn news(stage: &Stage, place: usize, progress: Progress) -> String {
    let level = stage
        .game
        .member(place)
        .map_or(0, |member| member.lasting_level);
    let name = member_name(stage, place);
    let done = stage.fill("training_done", &[&name, &level, &progress.hit_points]);
    match progress.spell_level {
        Some(level) => format!("{done}\n{}", stage.fill("training_spells", &[&level])),
        None => done,
    }
}
