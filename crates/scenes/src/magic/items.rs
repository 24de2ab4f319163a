//! Using an item, worn or carried.

use middlegate_formats::{Character, ItemSlot};
use middlegate_rules::combat::Battle;
use middlegate_rules::magic::{Held, Use};
use middlegate_screen::CellRect;
use middlegate_stage::{Options, Stage};

use super::cast::{perform, refuse};
use super::item_power;
use super::page::{notify, show};
use crate::combat::show_battle;
use crate::party::item_name;
use crate::party::words::member_name;

/// Has the member at a place use an item, from the sheet. True if that closes the sheet.
pub async fn use_item(stage: &mut Stage, place: usize) -> bool {
    choose_and_use(stage, None, place).await
}

/// Has the member at a place use an item in a fight, and says whether the turn is spent.
pub async fn use_item_in_fight(stage: &mut Stage, battle: &mut Battle, place: usize) -> bool {
    choose_and_use(stage, Some(battle), place).await
}

async fn choose_and_use(stage: &mut Stage, battle: Option<&mut Battle>, place: usize) -> bool {
    let seen = battle.as_deref();
    let held = choose(stage, place).await;
    seen.inspect(|battle| show_battle(stage, battle));
    let Some(held) = held else {
        return false;
    };
    match (stage.game).use_item(&stage.campaign, seen.is_some(), place, held) {
        Use::NoPower => notify(stage, seen, "use_no_power").await,
        Use::NoCharge => notify(stage, seen, "use_no_charge").await,
        Use::Refused(refusal) => refuse(stage, seen, refusal).await,
        Use::Casting(casting) => return perform(stage, battle, casting).await,
        Use::Boosted(item) => {
            let gain = item_power(&stage.campaign, item).unwrap_or_default();
            let text = stage.fill("use_boosted", &[&member_name(stage, place), &gain]);
            show(stage, seen, &text).await;
            return seen.is_some();
        }
    }
    false
}

async fn choose(stage: &mut Stage, place: usize) -> Option<Held> {
    let Character { worn, pack, .. } = *stage.game.member(place)?;
    stage.new_page();
    stage.print_centred(1, stage.word("use_which"));
    let mut options = Options::default();
    for (slot, key, cells, name) in list(stage, 3, "use_worn", '1', &worn) {
        options.at(cells, key, &name, Held::Worn(slot));
    }
    for (slot, key, cells, name) in list(stage, 11, "use_pack", 'A', &pack) {
        options.at(cells, key, &name, Held::Packed(slot));
    }
    stage.choose_or_back(options).await
}

/// Shows the powers and charges in a member's pack, until any key.
pub(super) async fn show_charges(stage: &mut Stage, place: usize) {
    let pack = stage.game.member(place).map(|member| member.pack);
    stage.new_page();
    list(stage, 7, "use_pack", 'A', &pack.unwrap_or_default());
    stage.any_key().await;
}

/// Lists items under a heading, with their powers. Gives the slot, key, cells and name of each.
fn list(
    stage: &Stage,
    top: u8,
    heading: &str,
    first_key: char,
    items: &[ItemSlot],
) -> Vec<(usize, char, CellRect, String)> {
    stage.print_bright(1, top, &format!("{:19.19}", stage.word(heading)));
    stage.print_bright(20, top, &format!("{:>19}", stage.word("use_charges")));
    let slots = items.iter().enumerate().zip(first_key..);
    let filled = slots.filter(|((_, item), _)| !item.is_empty());
    Vec::from_iter(filled.map(|((slot, &item), key)| {
        let (row, name) = (top + 1 + slot as u8, item_name(&stage.campaign, item));
        stage.print_bright(1, row, &key.to_string());
        stage.print(3, row, &name);
        if let Some(power) = item_power(&stage.campaign, item) {
            stage.print(19, row, &format!("{power:16.16}{:>4}", item.charges));
        }
        (slot, key, CellRect::new(1, row, 38, row), name)
    }))
}
