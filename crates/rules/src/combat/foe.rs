//! One monster in a fight.

use std::sync::Arc;

use middlegate_content::Campaign;
use middlegate_formats::{Immunity, Monster, MonsterId};

bitflags::bitflags! {
    /// What ails a monster. Each may wear off at the start of a round.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Afflictions: u8 {
        /// Lately wounded.
        const HURT = 0x01;
        /// Its spells fail.
        const SILENCED = 0x02;
        /// Its blows do half damage.
        const WEAKENED = 0x04;
        /// It is half as likely to hit.
        const FRIGHTENED = 0x08;
        /// It loses its turns.
        const ASLEEP = 0x10;
        /// It loses its turns.
        const HELD = 0x20;
        /// It wanders about.
        const MINDLESS = 0x40;
        /// It takes damage in place of its turns.
        const ENCASED = 0x80;
    }
}

/// How many grades make a tier.
pub(super) const TIER_SIZE: u8 = 16;

/// A monster in a fight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foe {
    /// Its kind.
    pub id: MonsterId,
    /// Its kind's record, as it was when the fight began.
    pub monster: Arc<Monster>,
    /// How mighty its kind is, for spells, aim and loot. Up to 255, that is the kind's number.
    pub grade: u8,
    /// Hit points left.
    pub hit_points: u16,
    /// What ails it.
    pub afflictions: Afflictions,
    /// How often it can still use its power.
    pub(super) power_uses: u32,
    /// Whether it has had its turn this round.
    pub(super) has_acted: bool,
}

impl Foe {
    /// A fresh monster. A kind that the campaign lacks is the weakest there can be.
    pub fn new(campaign: &Campaign, id: MonsterId) -> Self {
        let monster = campaign.monsters.get(&id.0).cloned().unwrap_or_default();
        Self {
            id,
            grade: grade(campaign, id, &monster),
            hit_points: monster.hit_points.try_into().unwrap_or(u16::MAX),
            afflictions: Afflictions::empty(),
            power_uses: monster.power_uses,
            has_acted: false,
            monster: Arc::new(monster),
        }
    }

    /// Its grade in steps of sixteen, from 0 to 15.
    pub fn tier(&self) -> u8 {
        self.grade / TIER_SIZE
    }

    /// Whether this kind of harm has no effect on it.
    pub fn is_immune_to(&self, harm: Immunity) -> bool {
        self.monster.immune_to.contains(&harm)
    }
}

/// Unless the rulebook grades it, a monster that was added by name ranks with the numbered one
/// nearest to it in experience.
pub(super) fn grade(campaign: &Campaign, id: MonsterId, monster: &Monster) -> u8 {
    let listed = campaign.rules.combat.grades.get(&id).copied();
    listed.or(u8::try_from(id.0).ok()).unwrap_or_else(|| {
        let numbered = campaign.monsters.range(..=u16::from(u8::MAX));
        let nearest = numbered.min_by_key(|(_, peer)| peer.experience.abs_diff(monster.experience));
        nearest.map_or(0, |(&number, _)| number as u8)
    })
}
