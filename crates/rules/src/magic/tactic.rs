//! The spells that change the course of a fight by rules of their own.

use middlegate_content::Campaign;
use middlegate_formats::Condition;

use super::attack::{Blow, Volley, land};
use super::{Hit, Outcome};
use crate::Game;
use crate::character::add_age;
use crate::combat::Battle;

/// The bits of a map's `spell_bans`.
const NO_ENTRAPMENT: u8 = 0x01;
const NO_TIME_DISTORTION: u8 = 0x08;

#[derive(Clone, Copy, Debug)]
pub(super) enum Tactic {
    Identify,
    DistortTime,
    Entrap,
    TurnUndead,
    HolyWord,
    Frenzy,
    Intervention,
}

impl Tactic {
    pub fn work(
        self,
        game: &mut Game,
        campaign: &Campaign,
        battle: &mut Battle,
        caster: usize,
        target: Option<usize>,
    ) -> Option<Outcome> {
        match self {
            Self::Identify => battle.foes.get(target?).cloned().map(Outcome::Identified),
            Self::DistortTime => {
                battle.magic.time_distorted |= !game.bans(campaign, NO_TIME_DISTORTION);
                Some(Outcome::done_if(battle.magic.time_distorted))
            }
            Self::Entrap => {
                battle.magic.entrapped |= !game.bans(campaign, NO_ENTRAPMENT);
                Some(Outcome::done_if(battle.magic.entrapped))
            }
            Self::TurnUndead => {
                // As in the original, a level too high to multiply counts only for itself.
                let level = game.member(caster)?.level;
                let power = level.checked_mul(16).unwrap_or(level);
                turn_undead(game, battle, Some(power))
            }
            Self::HolyWord => turn_undead(game, battle, None),
            Self::Frenzy => frenzy(game, battle, target?),
            Self::Intervention => intervene(game, battle, caster),
        }
    }
}

/// Uses up something that works once in a fight.
fn once(used: &mut bool) -> Option<()> {
    (!std::mem::replace(used, true)).then_some(())
}

/// Destroys each undead on the field whose grade a roll of `power` reaches or, given none, all.
fn turn_undead(game: &mut Game, battle: &mut Battle, power: Option<u8>) -> Option<Outcome> {
    once(&mut battle.magic.undead_turned)?;
    let count = power.map_or(battle.count().into(), |_| battle.field().len());
    let (mut index, mut hits) = (0, Vec::new());
    for _ in 0..count {
        let Some(foe) = battle.foes.get(index).cloned() else {
            break;
        };
        let mut overcomes = |power: u8| game.rng.roll(1, power.into()) as u8 >= foe.grade;
        if foe.monster.undead && power.is_none_or(&mut overcomes) {
            let fate = land(Blow::Disintegration, game, battle, index);
            let battle = battle.clone();
            hits.push(Hit { foe, fate, battle });
        } else {
            index += 1;
        }
    }
    (!hits.is_empty()).then_some(Outcome::Hits(hits))
}

/// A healthy member strikes the whole field, and collapses.
fn frenzy(game: &mut Game, battle: &mut Battle, place: usize) -> Option<Outcome> {
    once(&mut battle.magic.frenzied)?;
    let member = (game.member_mut(place)).filter(|member| member.condition.is_empty())?;
    member.condition = Condition::UNCONSCIOUS;
    member.stats.endurance = member.stats.endurance.checked_sub(1)?;
    member.hit_points = 0;
    let weapon = u16::from(member.melee.die) + u16::from(member.melee.plus);
    battle.magic.irresistible = true;
    let volley = Volley {
        blow: Blow::Damage((weapon + 10) * 2),
        element: None,
        first: 0,
        count: Battle::FIELD as u8,
        reaches_reserves: false,
    };
    Some(Outcome::Hits(volley.strike(game, battle)))
}

/// Restores all but the eradicated.
fn intervene(game: &mut Game, battle: &mut Battle, caster: usize) -> Option<Outcome> {
    once(&mut battle.magic.gods_intervened)?;
    add_age(game.member_mut(caster)?, 5);
    game.each_member(|member| {
        if member.condition != Condition::ERADICATED {
            member.condition = Condition::empty();
        }
        member.hit_points = member.max_hit_points;
    });
    Some(Outcome::Done)
}
