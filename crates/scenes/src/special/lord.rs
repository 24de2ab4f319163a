//! An audience with a lord who gives quests.

use middlegate_content::Campaign;
use middlegate_content::rulebook::special::{Lord, Quarry, Scene};
use middlegate_formats::{ItemId, ItemSlot, MonsterId};
use middlegate_rules::special::{Quest, Reward};
use middlegate_stage::{Cue, Options, Stage, Ticks, Tune};

use crate::party::item_name;

const TIME_TO_READ: Ticks = Ticks(75);

pub(super) async fn audience(stage: &mut Stage, lord: &Lord) {
    let rewards = stage.game.report_to(&stage.campaign, lord);
    let text = if !rewards.is_empty() {
        stage.play(Tune::Treasure);
        Vec::from_iter(rewards.iter().map(|&reward| thanks(stage, lord, reward))).join("\n")
    } else if let Some(quest) = stage.game.quest() {
        let charge = charge(stage, giver(&stage.campaign, lord, quest), quest);
        format!("{}\n{charge}", stage.word("lord_unfinished"))
    } else if let Some(quest) = offer(stage, lord).await {
        let charge = charge(stage, lord, quest);
        stage.cue(Cue::Record(charge.clone()));
        charge
    } else {
        stage.tall_block(stage.word("lord_refused"));
        stage.pause(TIME_TO_READ).await;
        stage.game.move_within_map(lord.door);
        return stage.cue(Cue::Arrive);
    };
    stage.tall_block(&text);
    stage.space().await;
    stage.cue(Cue::Repaint);
}

/// Has the party choose a quest, if it will.
async fn offer(stage: &mut Stage, lord: &Lord) -> Option<Quest> {
    let greeting = match lord.seeks {
        Quarry::Items(_) => "lord_offer_items",
        Quarry::Monsters(_) => "lord_offer_monsters",
    };
    stage.tall_block(&stage.fill(greeting, &[&lord.name]));
    if !stage.yes_no().await {
        return None;
    }
    loop {
        stage.tall_block(stage.word("lord_rank"));
        let mut options = Options::default();
        for (rank, key) in (0..3).zip('A'..) {
            let label = format!("lord_errand_{}", rank + 1);
            options.offer(stage, (2, 19 + rank), key, stage.word(&label), Some(rank));
        }
        if stage.game.can_take_great_quest(lord) {
            options.offer(stage, (2, 22), 'D', stage.word("lord_great_quest"), None);
        }
        let quest = match stage.choose_or_back(options).await? {
            Some(rank) => stage.game.take_errand(lord, rank.into()),
            None => Some(stage.game.take_great_quest(lord)),
        };
        if quest.is_some() {
            return quest;
        }
    }
}

/// The lord whose quest this is: the one who is here, or else another of its kind.
fn giver<'a>(campaign: &'a Campaign, here: &'a Lord, quest: Quest) -> &'a Lord {
    let scenes = campaign.rules.special.selectors.values();
    let lords = scenes.filter_map(|scene| match scene {
        Scene::Lord(lord) => Some(lord),
        _ => None,
    });
    let mut lords = [here].into_iter().chain(lords);
    lords.find(|lord| quest.is_for(lord)).unwrap_or(here)
}

/// The names of all that a quest asks for.
fn quarry(campaign: &Campaign, lord: &Lord, quest: Quest) -> String {
    let item = |&id: &ItemId| item_name(campaign, ItemSlot::plain(id));
    let monster = |&id: &MonsterId| {
        let name = campaign
            .monster(id)
            .map_or("?", |monster| monster.name.trim());
        name.to_owned()
    };
    match (quest, &lord.seeks) {
        (Quest::Fetch(id), _) => item(&id),
        (Quest::Slay(id), _) => monster(&id),
        (_, Quarry::Items(items)) => Vec::from_iter(items.relics.iter().map(item)).join(", "),
        (_, Quarry::Monsters(hunt)) => hunt.beasts.each_ref().map(monster).join(", "),
    }
}

fn charge(stage: &Stage, lord: &Lord, quest: Quest) -> String {
    let key = match quest {
        Quest::Fetch(_) => "lord_fetch",
        Quest::Slay(_) => "lord_slay",
        Quest::Relics => "lord_fetch_all",
        Quest::Beasts => "lord_slay_all",
    };
    stage.fill(key, &[&lord.name, &quarry(&stage.campaign, lord, quest)])
}

fn thanks(stage: &Stage, lord: &Lord, Reward { quest, experience }: Reward) -> String {
    match quest {
        Quest::Relics | Quest::Beasts => stage.fill("lord_great_quest_done", &[&experience]),
        _ => {
            let quarry = quarry(&stage.campaign, lord, quest);
            stage.fill("lord_errand_done", &[&quarry, &experience])
        }
    }
}
