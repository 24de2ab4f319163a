//! Finding a spell in a book or an item, and the keys that cast it.

use middlegate_content::Campaign;
use middlegate_formats::{Effect, ItemSlot, SpellId};
use middlegate_rules::Game;
use middlegate_rules::character::{can_act, is_hindered_by_curse};
use middlegate_rules::combat::Battle;
use middlegate_rules::magic::{School, knows};

use crate::keys::{ENTER, digit, letter, sheet};

/// The spells that the walker casts from items.
pub(crate) const WORTH_CARRYING: [&str; 5] = [
    "cure_poison",
    "cure_disease",
    "remove_condition",
    "lasting_light",
    "walk_on_water",
];

/// The keys from a member's commands to a spell in their book, if they can cast it now.
pub(crate) fn from_book(
    game: &Game,
    campaign: &Campaign,
    battle: Option<&Battle>,
    place: usize,
    spell: SpellId,
) -> Option<String> {
    let caster = game.member(place).filter(|caster| knows(caster, spell))?;
    game.price_spell(campaign, battle, place, spell).ok()?;
    (1..=caster.spell_level).find_map(|level| {
        let index = School::of(caster.class)
            .spells(level)
            .position(|it| it == spell)?;
        Some(format!("c{level}{}", digit(index)))
    })
}

/// Whether an item has a charge of a spell.
pub(crate) fn holds(campaign: &Campaign, slot: ItemSlot, spell: &str) -> bool {
    let item = campaign.item(slot.id);
    slot.charges > 0
        && item.is_some_and(|item| Some(item.effect) == SpellId::named(spell).map(Effect::Casts))
}

/// The keys that have someone cast a spell between fights, from a book or else from an item.
pub(crate) fn invoke(
    game: &Game,
    campaign: &Campaign,
    spell: &str,
    patient: Option<usize>,
) -> Option<String> {
    (!game.smothers_magic(campaign)).then_some(())?;
    let able = || {
        game.members()
            .enumerate()
            .filter(|(_, member)| can_act(member))
    };
    let target = patient.map(digit);
    let cast = able().find_map(|(place, _)| {
        let keys = from_book(game, campaign, None, place, SpellId::named(spell)?)?;
        Some(format!("{}{keys}{}", sheet(place), target.unwrap_or(ENTER)))
    });
    cast.or_else(|| {
        let mut users = able().filter(|(_, member)| !is_hindered_by_curse(member));
        users.find_map(|(place, member)| {
            let find =
                |slots: &[ItemSlot]| slots.iter().position(|&slot| holds(campaign, slot, spell));
            let key = (find(&member.worn).map(digit)).or(find(&member.pack).map(letter))?;
            Some(format!(
                "{}u{key}{}",
                sheet(place),
                String::from_iter(target)
            ))
        })
    })
}
