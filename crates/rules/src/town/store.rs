//! Erasing skills.

use middlegate_content::Campaign;
use middlegate_content::rulebook::town::SkillBonus;
use middlegate_formats::{Character, Skill};

use super::Refusal;
use crate::Game;
use crate::special::statistic_mut;

fn take_away(character: &mut Character, bonus: &SkillBonus) {
    for stats in [&mut character.lasting_stats, &mut character.stats] {
        for (&which, &by) in &bonus.stats {
            let value = statistic_mut(stats, which);
            *value = value.saturating_sub(by);
        }
    }
    character.thievery = character.thievery.saturating_sub(bonus.thievery);
}

impl Game {
    /// Erases both skills of the member at a place, with what they added. Any but a hireling
    /// must have `gold` and, as in the original, keeps it.
    pub fn erase_skills(
        &mut self,
        campaign: &Campaign,
        place: usize,
        gold: u32,
    ) -> Result<(), Refusal> {
        let is_hireling = self.is_hireling(place);
        let member = self.customer(place)?;
        if !is_hireling && member.gold < gold {
            return Err(Refusal::NoGold);
        }
        for skill in std::mem::replace(&mut member.skills, [Skill::None; 2]) {
            if let Some(bonus) = campaign.rules.town.skill_bonuses.get(&skill) {
                take_away(member, bonus);
            }
        }
        Ok(())
    }
}
