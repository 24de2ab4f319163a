//! The sheet's commands for items, and the page on which one is chosen.

use middlegate_formats::ItemKind;
use middlegate_rules::character::{EquipError, displaced};
use middlegate_stage::{Options, Stage};

use super::character::{PROMPT, print_at_right, remarks, tell};
use super::words::{item_name, member_name};
use crate::magic::describe_item;

/// Where a member has an item.
#[derive(Clone, Copy)]
pub(crate) enum Carried {
    Worn,
    InPack,
}

/// Lists a member's items with what each does, and waits for the slot of one. `None` is Escape.
pub(crate) async fn choose_item(
    stage: &mut Stage,
    place: usize,
    carried: Carried,
    question: &str,
) -> Option<usize> {
    stage.new_page();
    stage.rule(PROMPT.top() - 1);
    let member = stage.game.member(place)?;
    let (slots, first_key, heading) = match carried {
        Carried::Worn => (member.worn, '1', "sheet_worn"),
        Carried::InPack => (member.pack, 'A', "sheet_pack"),
    };
    stage.print_centred(0, &format!(" {}: {} ", member.name, stage.word(heading)));
    let mut options = Options::default();
    let held =
        (slots.into_iter().enumerate().zip(first_key..)).filter(|((_, item), _)| !item.is_empty());
    for ((slot, item), key) in held {
        let (row, name) = (1 + 3 * slot as u8, item_name(&stage.campaign, item));
        let cells = stage.print_bright(1, row, &format!("{key}) {name}"));
        options.at(cells, key, &name, slot);
        let room = PROMPT.right().saturating_sub(cells.right() + 1);
        print_at_right(stage, cells, &remarks(&stage.campaign, member, item, room));
        for (row, line) in (row + 1..).zip(describe_item(&stage.campaign, item)) {
            stage.print(1, row, &line);
        }
    }
    if slots.iter().all(|slot| slot.is_empty()) {
        stage.print_centred(9, stage.word("sheet_nothing"));
    }
    stage.print_in(PROMPT, &format!("\n{question}"));
    stage.choose_or_back(options).await
}

/// Gives the slot of the pack, if its item could be worn in place of something else.
pub(super) async fn equip(stage: &mut Stage, place: usize) -> Option<usize> {
    let question = stage.word("sheet_equip_which").to_owned();
    let slot = choose_item(stage, place, Carried::InPack, &question).await?;
    let error = stage.game.equip(&stage.campaign, place, slot).err()?;
    if swap_question(stage, place, slot).is_some() {
        return Some(slot);
    }
    tell(stage, refusal(error), &member_name(stage, place)).await;
    None
}

/// Names the item in a slot of the pack, and all that would come off for it.
pub(super) fn swap_question(stage: &Stage, place: usize, slot: usize) -> Option<String> {
    let (campaign, member) = (&stage.campaign, stage.game.member(place)?);
    let old = displaced(campaign, member, slot)?.into_iter();
    let old = (old.map(|slot| item_name(campaign, member.worn[slot])))
        .reduce(|one, other| stage.fill("sheet_swap_both", &[&one, &other]))?;
    let new = item_name(campaign, member.pack[slot]);
    Some(stage.fill("sheet_swap_question", &[&new, &old]))
}

pub(super) async fn remove(stage: &mut Stage, place: usize) {
    let question = stage.word("sheet_remove_which").to_owned();
    if let Some(slot) = choose_item(stage, place, Carried::Worn, &question).await
        && stage.game.unequip(&stage.campaign, place, slot).is_err()
    {
        tell(stage, "sheet_pack_full", &member_name(stage, place)).await;
    }
}

pub(super) async fn drop_item(stage: &mut Stage, place: usize) {
    let question = stage.word("sheet_drop_which").to_owned();
    if let Some(slot) = choose_item(stage, place, Carried::InPack, &question).await {
        stage.game.drop_item(place, slot);
    }
}

fn refusal(error: EquipError) -> &'static str {
    match error {
        EquipError::NoItem => "sheet_nothing",
        EquipError::Full => "sheet_worn_full",
        EquipError::Cursed => "sheet_item_cursed",
        EquipError::WrongAlignment => "sheet_wrong_alignment",
        EquipError::WrongClass => "sheet_wrong_class",
        EquipError::NotEquippable | EquipError::Wearing(ItemKind::Misc) => "sheet_not_equippable",
        EquipError::Wearing(ItemKind::OneHanded) => "sheet_wearing_weapon",
        EquipError::Wearing(ItemKind::TwoHanded) => "sheet_wearing_two_handed",
        EquipError::Wearing(ItemKind::Missile) => "sheet_wearing_missile",
        EquipError::Wearing(ItemKind::Shield) => "sheet_wearing_shield",
        EquipError::Wearing(ItemKind::Armour) => "sheet_wearing_armour",
        EquipError::Wearing(ItemKind::Helm) => "sheet_wearing_helm",
    }
}
