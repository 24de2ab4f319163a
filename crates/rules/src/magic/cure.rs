//! The spells that are laid on one member.

use middlegate_formats::{Character, Condition};

use super::Outcome;
use crate::Game;
use crate::character::{add_age, is_alive};

/// The least age that Rejuvenate can lower.
const GROWN_UP: u8 = 18;

#[derive(Clone, Copy, Debug)]
pub(super) enum Cure {
    Heal(u16),
    /// Becomes [`Self::Heal`] as the casting begins.
    HealByLevel,
    Poison,
    Disease,
    Ailments,
    Alignment,
    Age,
    Stone,
    Raise,
    Resurrect,
    Heroism,
}

impl Cure {
    pub fn work(self, game: &mut Game, caster: usize, patient: usize) -> Option<Outcome> {
        let member = game.member_mut(patient)?;
        let worked = match self {
            Self::Heal(amount) => heal(member, amount),
            Self::HealByLevel => false,
            Self::Poison => relieve(member, Condition::POISONED),
            Self::Disease => relieve(member, Condition::DISEASED),
            Self::Ailments => relieve(member, Condition::all()),
            Self::Alignment => {
                member.alignment = member.lasting_alignment;
                true
            }
            Self::Heroism => {
                member.level = member.level.saturating_add(6);
                true
            }
            Self::Stone if member.condition == Condition::STONE => {
                member.condition = Condition::empty();
                true
            }
            Self::Age => rejuvenate(game, patient)?,
            Self::Raise if member.condition == Condition::DEAD => raise(game, caster, patient)?,
            Self::Resurrect if !is_alive(member) => resurrect(game, caster, patient)?,
            Self::Stone | Self::Raise | Self::Resurrect => false,
        };
        Some(Outcome::done_if(worked))
    }
}

fn relieve(member: &mut Character, ailments: Condition) -> bool {
    let is_alive = is_alive(member);
    if is_alive {
        member.condition.remove(ailments);
    }
    is_alive
}

/// Gives back hit points, which brings round the sleeping and the unconscious. False for the dead.
pub(super) fn heal(member: &mut Character, amount: u16) -> bool {
    let is_alive = relieve(member, Condition::ASLEEP | Condition::UNCONSCIOUS);
    if is_alive {
        member.hit_points = (member.hit_points.saturating_add(amount)).min(member.max_hit_points);
    }
    is_alive
}

fn rejuvenate(game: &mut Game, patient: usize) -> Option<bool> {
    let years = game.rng.roll(1, 10) as u8;
    let is_lucky = game.rng.roll(1, 100) < 50;
    let member = game.member_mut(patient)?;
    let works = is_lucky && member.age >= GROWN_UP;
    if works {
        member.age -= years;
    } else {
        add_age(member, years);
    }
    Some(works)
}

/// One try in ten fails, and one in a hundred eradicates.
fn raise(game: &mut Game, caster: usize, patient: usize) -> Option<bool> {
    add_age(game.member_mut(caster)?, 1);
    let roll = game.rng.roll(1, 100);
    let member = game.member_mut(patient)?;
    add_age(member, 1);
    match roll {
        ..10 => {}
        10 => member.condition = Condition::ERADICATED,
        _ => (member.condition, member.hit_points) = (Condition::empty(), 1),
    }
    Some(is_alive(member))
}

fn resurrect(game: &mut Game, caster: usize, patient: usize) -> Option<bool> {
    add_age(game.member_mut(caster)?, 1);
    let member = game.member_mut(patient)?;
    add_age(member, 5);
    member.lasting_stats.endurance = member.lasting_stats.endurance.checked_sub(1)?;
    member.stats.endurance = member.lasting_stats.endurance;
    member.condition = Condition::empty();
    Some(true)
}
