//! The names of what a character is and has.

use std::fmt::Debug;

use middlegate_content::Campaign;
use middlegate_formats::{Condition, ItemSlot, Skill};
use middlegate_rules::character::Enchantment;
use middlegate_stage::Stage;

/// The conditions that a living character can combine, the gravest first.
const AILMENTS: [(Condition, &str); 7] = [
    (Condition::UNCONSCIOUS, "condition_unconscious"),
    (Condition::PARALYSED, "condition_paralysed"),
    (Condition::ASLEEP, "condition_asleep"),
    (Condition::POISONED, "condition_poisoned"),
    (Condition::DISEASED, "condition_diseased"),
    (Condition::SILENCED, "condition_silenced"),
    (Condition::CURSED, "condition_cursed"),
];

/// The wording key of a class, race, sex, alignment or skill, unless scripts have made one up.
fn key(value: impl Debug) -> Option<String> {
    Some(format!("{value:?}").to_lowercase()).filter(|key| !key.starts_with("other"))
}

/// The name of a class, race, sex or alignment.
pub fn trait_name(campaign: &Campaign, value: impl Debug) -> String {
    key(value).map_or("?".into(), |key| campaign.wording.get(&key).into())
}

/// The wording key of a skill, if the slot holds one.
pub(super) fn skill_key(skill: Skill) -> Option<String> {
    (key(skill).filter(|_| skill != Skill::None)).map(|key| format!("skill_{key}"))
}

/// The wording keys of all that ails a character, the gravest first. There is always one.
pub(super) fn condition_keys(condition: Condition) -> Vec<&'static str> {
    match condition {
        Condition::DEAD => vec!["condition_dead"],
        Condition::STONE => vec!["condition_stone"],
        _ if condition.contains(Condition::FATAL) => vec!["condition_eradicated"],
        _ if condition.is_empty() => vec!["condition_good"],
        _ => (AILMENTS.iter())
            .filter_map(|&(ailment, key)| condition.contains(ailment).then_some(key))
            .collect(),
    }
}

/// The name of the gravest part of a condition.
pub fn condition_name(campaign: &Campaign, condition: Condition) -> &str {
    campaign.wording.get(condition_keys(condition)[0])
}

/// An item's name and its plus, in up to 15 cells. Empty for an empty slot.
pub fn item_name(campaign: &Campaign, slot: ItemSlot) -> String {
    if slot.is_empty() {
        return String::new();
    }
    let name = campaign.item(slot.id).map_or("?", |item| item.name.trim());
    match slot.plus() {
        0 => name.into(),
        plus => format!("{name}+{plus}"),
    }
}

/// The name of the member at a place.
pub(crate) fn member_name(stage: &Stage, place: usize) -> String {
    let member = stage.game.member(place);
    member.map_or_else(String::new, |member| member.name.to_string())
}

/// The key of the member at a place.
pub(crate) fn digit(place: usize) -> char {
    char::from(b'1' + place as u8)
}

/// The key of the line at `index` of a list.
pub(crate) fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}
