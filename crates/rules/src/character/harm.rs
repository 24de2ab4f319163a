//! Saving throws, resistances and wounds.

use middlegate_formats::{Attribute, Character, Condition};

use super::{attribute, stat_bonus};
use crate::{Game, Rng};

/// Whether a character is neither dead, stone nor eradicated.
pub fn is_alive(character: &Character) -> bool {
    !character.condition.contains(Condition::FATAL)
}

/// Whether a character is on their feet, or at worst asleep.
pub fn is_standing(character: &Character) -> bool {
    !character
        .condition
        .intersects(Condition::PARALYSED | Condition::UNCONSCIOUS | Condition::FATAL)
}

/// Whether a character is on their feet and awake.
pub fn can_act(character: &Character) -> bool {
    is_standing(character) && !character.condition.contains(Condition::ASLEEP)
}

/// Whether a curse keeps a character from handling gear and goods.
pub fn is_hindered_by_curse(character: &Character) -> bool {
    character.condition & (Condition::CURSED | Condition::FATAL) == Condition::CURSED
}

/// Whether a character is unconscious, or worse.
pub fn is_down(character: &Character) -> bool {
    (character.condition).intersects(Condition::UNCONSCIOUS | Condition::FATAL)
}

/// Rolls whether a character's lasting level and luck turn harm aside.
pub fn saving_throw(character: &Character, rng: &mut Rng) -> bool {
    match rng.roll(1, 100) {
        ..=5 => return false,
        95.. => return true,
        _ => {}
    }
    let level = character.lasting_level;
    let needed = rng.roll(1, u16::from(level) + 20) as u8;
    let score = level.wrapping_add_signed(stat_bonus(character.lasting_stats.luck));
    // Bad luck forfeits the level altogether.
    (if score < level { 2 } else { score }) >= needed
}

/// Damage, and the defences that count against it. They are rolled in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Harm {
    /// The hit points that it takes from the defenceless.
    pub damage: u16,
    /// Whether resistance to magic, with the party's, can stop it altogether.
    pub magical: bool,
    /// Whether a saving throw halves it.
    pub allows_save: bool,
    /// The resistance that, with the party's protection from forces, can quarter it.
    pub resisted_by: Option<Attribute>,
    /// Whether the protection from forces can quarter it even with no such resistance.
    pub forces_help: bool,
}

/// What came of a [`Harm`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wound {
    /// The damage that got through.
    pub damage: u16,
    /// Whether resistance to magic stopped it.
    pub negated: bool,
    /// Whether a saving throw halved it.
    pub saved: bool,
    /// Whether a resistance quartered it.
    pub resisted: bool,
}

/// Takes hit points with no defence. Any damage wakes a sleeper and kills the unconscious.
pub fn wound(character: &mut Character, damage: u16) {
    if damage == 0 || !is_alive(character) {
        return;
    }
    character.condition.remove(Condition::ASLEEP);
    character.hit_points = character.hit_points.saturating_sub(damage);
    if character.condition.contains(Condition::UNCONSCIOUS) {
        character.condition = Condition::DEAD;
        character.hit_points = 0;
    } else if character.hit_points == 0 {
        character.condition.insert(Condition::UNCONSCIOUS);
    }
}

impl Game {
    /// Hurts the member at a place, from 0. `None`, with no roll, if they are beyond harm.
    pub fn hurt(&mut self, place: usize, harm: Harm) -> Option<Wound> {
        let member = self.characters.get_mut(*self.world.party.get(place)?)?;
        if !is_alive(member) {
            return None;
        }
        let resists = |rng: &mut Rng, what: Option<Attribute>, spell: u8| {
            let own = what.map_or(0, |what| attribute(member, what));
            rng.roll(1, 100) <= own.saturating_add(spell).into()
        };
        let rng = &mut self.rng;
        if harm.magical && resists(rng, Some(Attribute::Magic), self.world.magic) {
            return Some(Wound {
                negated: true,
                ..Wound::default()
            });
        }
        let saved = harm.allows_save && saving_throw(member, rng);
        let resisted = (harm.resisted_by.is_some() || harm.forces_help)
            && resists(rng, harm.resisted_by, self.world.forces);
        let damage = harm.damage / if saved { 2 } else { 1 } / if resisted { 4 } else { 1 };
        wound(member, damage);
        Some(Wound {
            damage,
            negated: false,
            saved,
            resisted,
        })
    }

    /// Hurts the member at a place, from 0, as a script does. Resisting it quarters the damage.
    pub fn shock(&mut self, place: usize, damage: u16) {
        let harm = Harm {
            damage,
            resisted_by: Some(Attribute::Electricity),
            ..Harm::default()
        };
        self.hurt(place, harm);
    }
}
