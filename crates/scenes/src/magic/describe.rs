//! Spells and items in words, for spell lists, shops and packs.

use middlegate_content::Campaign;
use middlegate_formats::{
    Attribute, Bonus, Boost, Class, Effect, Item, ItemKind, ItemSlot, Occasion, SpellId,
};
use middlegate_rules::character::Enchantment;
use middlegate_rules::magic::{Cost, Points, boost_amount};

use crate::party::trait_name;

/// The cells between the sides of the frame.
const WIDTH: usize = 38;

/// A spell's name.
pub fn spell_name(campaign: &Campaign, spell: SpellId) -> &str {
    spell_word(campaign, spell, "")
}

/// What a spell does, in a line of 35 cells.
pub fn spell_summary(campaign: &Campaign, spell: SpellId) -> &str {
    spell_word(campaign, spell, "_summary")
}

fn spell_word<'a>(campaign: &'a Campaign, spell: SpellId, suffix: &str) -> &'a str {
    let key = spell.name().map(|name| format!("spell_{name}{suffix}"));
    (key.and_then(|key| campaign.wording.find(&key))).unwrap_or("?")
}

/// What a spell costs any caster, such as `2 SP a level, 3 gems`.
pub fn spell_cost(campaign: &Campaign, spell: SpellId) -> String {
    let Some(spell) = campaign.spell(spell) else {
        return String::new();
    };
    let (key, points) = match Points::of(spell) {
        Points::Fixed(points) => ("cost_points", points),
        Points::PerLevel(points) => ("cost_per_level", points),
        Points::AndOnePerFoe(points) => ("cost_per_foe", points),
    };
    with_gems(campaign, campaign.wording.fill(key, &[&points]), spell.gems)
}

/// What one casting takes, such as `26 SP, 3 gems`.
pub(super) fn word_cost(campaign: &Campaign, Cost { points, gems }: Cost) -> String {
    let points = campaign.wording.fill("cost_points", &[&points]);
    with_gems(campaign, points, gems.into())
}

/// Adds the gems, if there are any, to a cost in spell points.
fn with_gems(campaign: &Campaign, points: String, gems: u32) -> String {
    match gems {
        0 => points,
        1 => campaign.wording.fill("cost_gem", &[&points]),
        _ => campaign.wording.fill("cost_gems", &[&points, &gems]),
    }
}

/// When and where a spell can be cast, such as `In fights, outdoors`.
pub fn spell_occasion(campaign: &Campaign, spell: SpellId) -> String {
    let spell = campaign.spell(spell);
    let when = match spell.map_or(Occasion::Never, |spell| spell.when) {
        Occasion::Always => "cast_always",
        Occasion::Fighting => "cast_fighting",
        Occasion::Exploring => "cast_exploring",
        Occasion::Never => "cast_never",
    };
    let when = campaign.wording.get(when);
    if spell.is_some_and(|spell| spell.outdoors_only) {
        campaign.wording.fill("cast_outdoors", &[&when])
    } else {
        when.to_owned()
    }
}

/// Two lines of 38 cells on an item: its damage or armour, its powers, and who can wear it.
/// The figures include its plus. Both are empty for an empty slot.
pub fn describe_item(campaign: &Campaign, slot: ItemSlot) -> [String; 2] {
    let Some(item) = campaign.item(slot.id).filter(|_| !slot.is_empty()) else {
        return Default::default();
    };
    let wording = &campaign.wording;
    let power = item_power(campaign, slot).map(|power| wording.fill("item_use", &[&power]));
    let facts = [
        rating(campaign, item, slot.plus()).filter(|_| item.bonus != Bonus::NotEquippable),
        worn_bonus(campaign, item, slot.plus()),
        power,
    ];
    let mut lines = [String::new(), String::new()];
    for fact in facts.into_iter().flatten() {
        let is_full = width(&joined(&lines[0], &fact)) > WIDTH;
        let line = &mut lines[usize::from(is_full)];
        *line = joined(line, &fact);
    }
    if lines[0].is_empty() {
        lines[0] = wording.get("item_no_power").to_owned();
    }
    // Class names are cut as short as they must be.
    let [whole, short, initials] =
        [WIDTH, 3, 1].map(|letters| joined(&lines[1], &wearers(campaign, item, letters)));
    let fitting = [whole, short].into_iter().find(|line| width(line) <= WIDTH);
    lines[1] = fitting.unwrap_or(initials);
    lines.map(|line| format!("{line:.WIDTH$}"))
}

/// What using an item does, such as `Fire Ball` or `Might +10`, if it can be used.
pub fn item_power(campaign: &Campaign, slot: ItemSlot) -> Option<String> {
    let (boost, amount) = match campaign.item(slot.id)?.effect {
        Effect::None => return None,
        Effect::Casts(spell) => return Some(spell_name(campaign, spell).to_owned()),
        Effect::Raises(boost, amount) => (boost, u32::from(boost_amount(slot, amount))),
    };
    let (key, step) = match boost {
        Boost::MaxHitPoints => ("item_max_hit_points", 1),
        Boost::Might => ("might", 1),
        Boost::Speed => ("speed", 1),
        Boost::Accuracy => ("accuracy", 1),
        Boost::Alignment => ("item_alignment", 1),
        Boost::Level => ("level", 1),
        Boost::SpellLevel => ("spell_level", 1),
        Boost::SpellPoints => ("spell_points", 256),
    };
    Some(raises(campaign, key, amount * step))
}

fn width(line: &str) -> usize {
    line.chars().count()
}

fn joined(line: &str, fact: &str) -> String {
    if line.is_empty() {
        fact.to_owned()
    } else {
        format!("{line}. {fact}")
    }
}

fn raises(campaign: &Campaign, key: &str, amount: u32) -> String {
    let wording = &campaign.wording;
    wording.fill("item_raises", &[&wording.get(key), &amount])
}

fn rating(campaign: &Campaign, item: &Item, plus: u8) -> Option<String> {
    let key = match item.kind {
        ItemKind::OneHanded => "item_one_handed",
        ItemKind::TwoHanded => "item_two_handed",
        ItemKind::Missile => "item_missile",
        ItemKind::Shield => "item_shield",
        ItemKind::Armour => "item_armour",
        ItemKind::Helm => "item_helm",
        ItemKind::Misc => return None,
    };
    let with_plus = |figure: u8| u16::from(figure) + u16::from(plus);
    let wording = &campaign.wording;
    Some(if item.kind.protects() {
        wording.fill(key, &[&with_plus(item.armour)])
    } else {
        wording.fill(key, &[&with_plus(1), &with_plus(item.damage.max(1))])
    })
}

fn worn_bonus(campaign: &Campaign, item: &Item, plus: u8) -> Option<String> {
    let Bonus::Raises(attribute, amount @ 1..) = item.bonus else {
        return None;
    };
    let key = match attribute {
        Attribute::Might => "might",
        Attribute::Intellect => "intellect",
        Attribute::Personality => "personality",
        Attribute::Speed => "speed",
        Attribute::Accuracy => "accuracy",
        Attribute::Luck => "luck",
        Attribute::Magic => "item_magic",
        Attribute::Fire => "item_fire",
        Attribute::Electricity => "item_electricity",
        Attribute::Cold => "item_cold",
        Attribute::Energy => "item_energy",
        Attribute::Sleep => "item_sleep",
        Attribute::Poison => "item_poison",
        Attribute::Acid => "item_acid",
        Attribute::Thievery => "thievery",
        Attribute::ArmourClass => "item_armour_class",
    };
    Some(raises(campaign, key, u32::from(amount) + u32::from(plus)))
}

/// Names whichever are fewer, the classes that can wear an item or those that cannot.
fn wearers(campaign: &Campaign, item: &Item, letters: usize) -> String {
    let (can, cannot): (Vec<Class>, Vec<Class>) =
        (Class::ALL.iter()).partition(|class| item.classes.contains(class));
    let (key, classes) = if item.bonus == Bonus::NotEquippable || can.is_empty() {
        ("item_not_worn", Vec::new())
    } else if cannot.is_empty() {
        ("item_for_all", cannot)
    } else if cannot.len() < can.len() {
        ("item_not_for", cannot)
    } else {
        ("item_for", can)
    };
    let wording = &campaign.wording;
    let names = classes.iter().map(|class| trait_name(campaign, class));
    let names = Vec::from_iter(names.map(|name| format!("{name:.letters$}")));
    wording.fill(key, &[&names.join(if letters == 1 { "" } else { ", " })])
}
