//! Fighting: heal whoever is in danger, cast what does most harm, or else strike.

use std::collections::VecDeque;

use middlegate_content::rulebook::magic::{Attack, FirstFoe};
use middlegate_formats::{Character, Monster, SpellId};
use middlegate_rules::Game;
use middlegate_rules::character::is_alive;
use middlegate_rules::combat::Battle;

use crate::Sight;
use crate::keys::{CTRL_A, ENTER, digit, letter};
use crate::spells::from_book;

/// The row that lists the first monster.
const FIRST_FOE_ROW: usize = 3;
/// The row that begins with the name of the member whose turn it is.
const TURN_ROW: usize = 15;
/// How much of a monster's name the list shows.
const NAME_WIDTH: usize = 14;

/// Plays the party's side of any fight, and never runs.
#[derive(Clone, Debug, Default)]
pub struct Fighter {
    plan: VecDeque<char>,
}

/// A monster, as the list shows it.
struct Foe<'a> {
    monster: &'a Monster,
    is_in_reach: bool,
    /// A guess, from how hurt it looks.
    hit_points: u32,
}

impl Fighter {
    /// The key for a page or for a fight's menu, as a menu's choices name it. `None` at any other prompt.
    pub fn next_key(&mut self, sight: &Sight) -> Option<char> {
        if sight.is_page() {
            return Some(' ');
        }
        if sight.offers("meet_hide") {
            return Some('a');
        }
        if sight.offers("fight_auto") {
            let keys = sight.game.and_then(|game| spell(sight, game));
            self.plan = keys.unwrap_or(CTRL_A.into()).chars().collect();
        }
        self.plan.pop_front()
    }
}

/// The keys for a spell, if one is better than a blow.
fn spell(sight: &Sight, game: &Game) -> Option<String> {
    (sight.offers_key('c') && !game.smothers_magic(sight.campaign)).then_some(())?;
    let row = sight.screen.get(TURN_ROW)?;
    let (place, caster) = (game.members().enumerate())
        .find(|(_, member)| row.contains(member.name.to_string().trim_end()))?;
    let battle = Battle::default();
    let cast = |spell| from_book(game, sight.campaign, Some(&battle), place, spell);

    let healing = patient(game).and_then(|patient| {
        // Power Cure rolls a die for each level, which at first is less than First Aid gives.
        let cures = match caster.level {
            ..4 => ["cure_wounds", "first_aid", "power_cure"],
            _ => ["power_cure", "cure_wounds", "first_aid"],
        };
        Some(format!(
            "{}{}",
            cures
                .into_iter()
                .filter_map(SpellId::named)
                .find_map(cast)?,
            digit(patient)
        ))
    });
    healing.or_else(|| {
        let foes = foes(sight);
        let attacks = sight.campaign.rules.magic.attacks.iter();
        let options = attacks.filter_map(|(&spell, attack)| {
            let keys = cast(spell)?;
            let (harm, target) = aim(attack, caster, &foes)?;
            let gems = sight.campaign.spell(spell)?.gems;
            Some((
                harm.saturating_sub(GEM_WORTH * gems),
                format!("{keys}{target}"),
            ))
        });
        let (harm, keys) = options.max()?;
        (harm > blow(caster)).then_some(keys)
    })
}

/// The damage that a spell must do for each gem that it costs.
const GEM_WORTH: u32 = 4;

/// About what a member's turn with a weapon is worth.
fn blow(member: &Character) -> u32 {
    let tries = match member.spell_level * 2 >= member.level {
        true => 1,
        // One who came late to magic is a fighter first.
        false => 3,
    };
    tries * u32::from(member.melee.die) / 2
}

/// The place of the worst hurt of those who are down to a third of their hit points.
fn patient(game: &Game) -> Option<usize> {
    let in_danger =
        |member: &Character| is_alive(member) && member.hit_points <= member.max_hit_points / 3;
    let hurt = game
        .members()
        .enumerate()
        .filter(|(_, member)| in_danger(member));
    Some(hurt.min_by_key(|(_, member)| member.hit_points)?.0)
}

/// The harm that an attack would do at its best, and the key that aims it so.
fn aim(attack: &Attack, caster: &Character, foes: &[Foe]) -> Option<(u32, char)> {
    let [least, most] = attack.damage.map(u32::from);
    let rolls = if attack.per_level {
        caster.level.into()
    } else {
        1
    };
    let damage = rolls * (least + most) / 2;
    let harm = |first: usize| -> u32 {
        let struck = foes
            .iter()
            .skip(first)
            .take(usize::from(attack.more_foes) + 1);
        let is_immune = |foe: &Foe| {
            attack
                .element
                .is_some_and(|it| foe.monster.immune_to.contains(&it))
        };
        struck
            .filter(|foe| !is_immune(foe))
            .map(|foe| foe.hit_points.min(damage))
            .sum()
    };
    let can_be_first = |&index: &usize| match attack.target {
        FirstFoe::Chosen => true,
        FirstFoe::Distant => !foes[index].is_in_reach,
        FirstFoe::First | FirstFoe::All => index == 0,
    };
    let first = (0..foes.len())
        .rev()
        .filter(can_be_first)
        .max_by_key(|&index| harm(index))?;
    let is_asked = foes.len() > 1 && matches!(attack.target, FirstFoe::Chosen | FirstFoe::Distant);
    Some((harm(first), if is_asked { letter(first) } else { ENTER }))
}

/// Reads the list of monsters, whose rows are like `*A) Tallow Rat    hurt`.
fn foes<'a>(sight: &Sight<'a>) -> Vec<Foe<'a>> {
    let rows = sight.screen.iter().skip(FIRST_FOE_ROW).take(Battle::FIELD);
    let foes = rows.zip('A'..).map_while(|(row, letter)| {
        let (before, after) = row.split_once(&format!("{letter}) "))?;
        let name = String::from_iter(after.chars().take(NAME_WIDTH));
        let mut monsters = sight.campaign.monsters.values();
        let monster = monsters.find(|monster| monster.name == name.trim_end())?;
        let looks = |state| after[name.len()..].contains(sight.campaign.wording.get(state));
        let eighths = match () {
            () if looks("foe_badly_hurt") => 1,
            () if looks("foe_hurt") => 5,
            () => 8,
        };
        Some(Foe {
            monster,
            is_in_reach: before.ends_with('*'),
            hit_points: monster.hit_points * eighths / 8,
        })
    });
    foes.collect()
}
