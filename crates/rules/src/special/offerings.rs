//! Places that turn wealth into experience or hit points.

use middlegate_content::Campaign;

use crate::Game;
use crate::character::{Goods, add_experience, stat_bonus};

/// Why a member gets nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A hireling's gold is a wage.
    Hireling,
    /// They have too little.
    TooPoor,
    /// They would gain nothing.
    Needless,
}

impl Game {
    /// Takes all of some goods from the member at a place, and gives the experience gained.
    pub fn offer_up(&mut self, place: usize, goods: Goods, worth: u32) -> Result<u32, Refusal> {
        if goods == Goods::Gold && self.is_hireling(place) {
            return Err(Refusal::Hireling);
        }
        let member = (self.member_mut(place))
            .filter(|member| goods.held_by(member) > 0)
            .ok_or(Refusal::TooPoor)?;
        let gain = goods.held_by(member).saturating_mul(worth);
        goods.set(member, 0);
        add_experience(member, gain);
        Ok(gain)
    }

    /// Takes everyone's gold, for this much experience a coin.
    pub fn offer_up_all_gold(&mut self, worth: u32) {
        for place in 0..self.world.party.len() {
            _ = self.offer_up(place, Goods::Gold, worth);
        }
    }

    /// Gives a member the hit points of the best training at every level, and says how many.
    ///
    /// As in the original, the gold need only be shown.
    pub fn buy_hit_points(
        &mut self,
        campaign: &Campaign,
        place: usize,
        gold: u32,
    ) -> Result<u16, Refusal> {
        if self.is_hireling(place) {
            return Err(Refusal::Hireling);
        }
        let member = self.member_mut(place).ok_or(Refusal::Needless)?;
        let growth = campaign.rules.town.training.classes.get(&member.class);
        let best = (growth.map_or(0, |growth| growth.hit_points))
            .saturating_add_signed(stat_bonus(member.lasting_stats.endurance).into())
            .saturating_mul(member.lasting_level.into());
        if best <= member.lasting_max_hit_points {
            return Err(Refusal::Needless);
        }
        if member.gold < gold {
            return Err(Refusal::TooPoor);
        }
        member.lasting_max_hit_points = best;
        member.max_hit_points = best;
        Ok(best)
    }
}
