//! Gaining a level.

use middlegate_content::Campaign;
use middlegate_content::rulebook::town::{Growth, TrainingRules};
use middlegate_formats::Character;

use super::{Refusal, pay};
use crate::Game;
use crate::character::stat_gain;
use crate::magic::{School, learn, points_per_level};

/// The highest spell level that the count of levels can bring.
const LAST_SPELL_LEVEL: u8 = 10;

/// What a member's next level takes and gives in this town.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Course {
    /// The level.
    pub level: u8,
    /// The experience that the member still lacks.
    pub lacking: u32,
    /// The price in gold. A hireling pays none.
    pub price: u32,
    /// A hireling's wage afterwards.
    pub wage: Option<u32>,
    /// The hit points that it adds.
    pub hit_points: u16,
}

/// What training has brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The hit points.
    pub hit_points: u16,
    /// The new spell level, if there is one.
    pub spell_level: Option<u8>,
}

/// The experience that a character's next level takes in all, if their class can train.
pub fn experience_for_next_level(campaign: &Campaign, character: &Character) -> Option<u32> {
    let rules = &campaign.rules.town.training;
    let listed = &rules.classes.get(&character.class)?.experience;
    let next = character.lasting_level.saturating_add(1);
    Some((2..=next).fold(0, |total: u32, level| {
        let step = rules.later_levels.range(..=level).next_back();
        let later = total.saturating_add(step.map_or(0, |(_, &step)| step));
        listed.get(usize::from(level) - 2).copied().unwrap_or(later)
    }))
}

impl Game {
    /// What the next level of the member at a place takes and gives, if their class can train.
    pub fn course(&self, campaign: &Campaign, place: usize) -> Option<Course> {
        let (rules, town) = (&campaign.rules.town.training, self.town(campaign));
        let member = self.member(place)?;
        let growth = rules.classes.get(&member.class)?;
        let level = member.lasting_level.saturating_add(1);

        let [times, over] = town.training_share;
        let (whole, over) = (growth.hit_points.saturating_mul(times), over.max(1));
        let share = if growth.rounds_down {
            whole / over
        } else {
            whole.div_ceil(over)
        };

        let raised = member.gold.saturating_add(member.gold / 2);
        let wage = (self.is_hireling(place)).then_some(raised.min(rules.highest_wage));
        let price = rules.price.saturating_mul(town.price_factor);
        Some(Course {
            level,
            lacking: experience_for_next_level(campaign, member)?.saturating_sub(member.experience),
            price: wage.map_or(price.saturating_mul(level.into()), |_| 0),
            wage,
            hit_points: share.saturating_add(stat_gain(member.lasting_stats.endurance).into()),
        })
    }

    /// Trains the member at a place for one level.
    pub fn train(&mut self, campaign: &Campaign, place: usize) -> Result<Progress, Refusal> {
        let course = self.course(campaign, place);
        let course = (course.filter(|course| course.lacking == 0)).ok_or(Refusal::Unavailable)?;
        let rules = &campaign.rules.town.training;
        let member = self.healthy_customer(place)?;
        let growth = rules
            .classes
            .get(&member.class)
            .ok_or(Refusal::Unavailable)?;
        pay(member, course.price)?;
        member.gold = course.wage.unwrap_or(member.gold);
        member.lasting_level = course.level;
        member.level = member.level.saturating_add(1);
        if member.thievery > 0 {
            member.thievery = member.thievery.saturating_add(growth.thievery);
        }
        for points in [
            &mut member.hit_points,
            &mut member.max_hit_points,
            &mut member.lasting_max_hit_points,
        ] {
            *points = points.saturating_add(course.hit_points);
        }
        Ok(Progress {
            hit_points: course.hit_points,
            spell_level: raise_spell_level(member, growth, rules),
        })
    }
}

/// Gives a caster the spell level of their level, with its free spells, if it is a new one.
fn raise_spell_level(caster: &mut Character, growth: &Growth, rules: &TrainingRules) -> Option<u8> {
    let old = caster.lasting_spell_level;
    let due = caster
        .lasting_level
        .saturating_sub(growth.spells_after)
        .div_ceil(2);
    if growth.highest_spell_level == 0 || due <= old || due > LAST_SPELL_LEVEL {
        return None;
    }
    let level = due.min(growth.highest_spell_level).max(old);
    let talent = School::of(caster.class).talent(caster.lasting_stats);
    grant_spell_level(caster, level, talent, rules);
    (level > old).then_some(level)
}

/// Gives a caster a spell level, from 1, with its free spells and the spell points of a talent.
pub(crate) fn grant_spell_level(
    caster: &mut Character,
    level: u8,
    talent: u8,
    rules: &TrainingRules,
) {
    let free = match School::of(caster.class) {
        School::Sorcerer => &rules.sorcerer_spells,
        School::Cleric => &rules.cleric_spells,
    };
    (caster.lasting_spell_level, caster.spell_level) = (level, level);
    for &spell in free.get(usize::from(level - 1)).into_iter().flatten() {
        learn(caster, spell);
    }
    // As in the original, these hold only until the next rest counts by the caster's level.
    caster.max_spell_points = points_per_level(talent) * u16::from(level);
    caster.spell_points = caster.max_spell_points;
}
