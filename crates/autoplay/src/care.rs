//! Looking after the party between fights.

use middlegate_content::Campaign;
use middlegate_formats::{Character, Condition};
use middlegate_rules::Game;
use middlegate_rules::character::{Goods, can_act, is_alive};

use crate::keys::digit;
use crate::spells::invoke;

/// The digit of the member who is best at locks and traps.
pub(crate) fn best_thief(game: &Game) -> char {
    let able = game
        .members()
        .enumerate()
        .filter(|(_, member)| can_act(member));
    digit(
        able.max_by_key(|(_, member)| member.thievery)
            .map_or(0, |(place, _)| place),
    )
}

/// The keys that cure someone of what a rest would not, if there is a way.
pub(crate) fn cure(game: &Game, campaign: &Campaign) -> Option<String> {
    let remedies = [
        (Condition::POISONED, "cure_poison"),
        (Condition::DISEASED, "cure_disease"),
        (
            Condition::POISONED | Condition::DISEASED | Condition::CURSED,
            "remove_condition",
        ),
    ];
    let mut living = game
        .members()
        .enumerate()
        .filter(|(_, member)| is_alive(member));
    living.find_map(|(place, member)| {
        let mut fitting = remedies
            .iter()
            .filter(|(ailments, _)| member.condition.intersects(*ailments));
        fitting.find_map(|&(_, spell)| invoke(game, campaign, spell, Some(place)))
    })
}

/// The keys that make light, if it is dark and there is a way.
pub(crate) fn light(game: &Game, campaign: &Campaign) -> Option<String> {
    game.with_area(campaign, |area| game.is_in_darkness(area))?
        .then_some(())?;
    invoke(game, campaign, "lasting_light", None)
}

/// Whether a rest is called for, and can be had here.
pub(crate) fn should_rest(game: &Game, campaign: &Campaign) -> bool {
    let is_tired = game.world.cursed > 0 || game.members().any(needs_rest);
    is_tired && game.can_rest(campaign) && game.total(Goods::Gold) >= game.wages().into()
}

fn needs_rest(member: &Character) -> bool {
    let is_below =
        |left: u16, full: u16, percent: u32| u32::from(left) * 100 < u32::from(full) * percent;
    let is_hurt = is_below(member.hit_points, member.max_hit_points, 70)
        && !member.condition.contains(Condition::DISEASED);
    let is_spent = is_below(member.spell_points, member.max_spell_points, 50);
    is_alive(member) && (!can_act(member) || member.food > 0 && (is_hurt || is_spent))
}
