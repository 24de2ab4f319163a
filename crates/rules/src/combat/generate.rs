//! Monsters to suit the party.

use middlegate_content::Campaign;
use middlegate_formats::{Attributes, MonsterId};

use super::foe::{TIER_SIZE, grade};
use super::{Battle, Foe};
use crate::{Game, Rng};

const HIGHEST_TIER: u8 = 14;
/// No group grows once it has this many.
const LARGEST_GROUP: u8 = 250;

impl Battle {
    /// Adds bands of monsters until they match the party's hit points, or the map allows no more.
    pub(super) fn generate(&mut self, game: &mut Game, campaign: &Campaign, map: &Attributes) {
        let budget = budget(game);
        while self.weight() < budget && self.count() < map.group_size.min(LARGEST_GROUP) {
            let tier = self.roll_tier(game, campaign);
            let tier = tier.min(map.highest_tier).max(map.lowest_tier);
            let Some(foe) = pick(campaign, tier, &mut game.rng) else {
                return;
            };
            let band = game.rng.roll(1, foe.monster.group_size as u16) as u8;
            // The original counts the first of the reserves twice.
            let (count, field) = (self.count(), Self::FIELD as u8);
            let extra = u8::from(count <= field && band > field - count);
            let total = count.checked_add(band + extra).unwrap_or(LARGEST_GROUP);
            self.add(foe, total - count);
        }
    }

    /// One for each monster, and one more for each of its tiers.
    fn weight(&self) -> u32 {
        let bands = self.field().iter().map(|foe| (foe, 1));
        (bands.chain(self.reserves()))
            .map(|(foe, count)| u32::from(foe.tier() + 1) * u32::from(count))
            .sum()
    }

    fn roll_tier(&self, game: &mut Game, campaign: &Campaign) -> u8 {
        let tiers = &campaign.rules.combat.disposition_tiers;
        let boldness = tiers.get(usize::from(game.world.disposition));
        let luck = match game.rng.roll(1, 100) {
            ..=60 => 1,
            61..=80 => 2,
            81..=95 => 3,
            _ => 4,
        };
        let ceiling = (self.menace + luck).saturating_add(boldness.copied().unwrap_or(0));
        game.rng.roll(1, ceiling.min(HIGHEST_TIER).into()) as u8
    }
}

/// The weight of monsters that suits the party.
fn budget(game: &Game) -> u32 {
    let points = game.members().map(|one| u32::from(one.max_hit_points));
    let budget = points.sum::<u32>() / 8;
    match game.world.disposition {
        0 => budget / 4,
        1 => budget / 2,
        3 => budget * 2,
        _ => budget,
    }
}

/// A monster of a tier, from 1. `None` if the campaign has no monsters.
pub(super) fn pick(campaign: &Campaign, tier: u8, rng: &mut Rng) -> Option<Foe> {
    let listed = campaign.rules.combat.tiers.get(&tier);
    if let Some(listed) = listed.filter(|listed| !listed.is_empty()) {
        let index = rng.below(listed.len() as u16);
        return Some(Foe::new(campaign, listed[usize::from(index)]));
    }
    let tier = tier.saturating_sub(1);
    let number = u16::from(tier) * u16::from(TIER_SIZE) + rng.roll(1, TIER_SIZE.into()) - 1;
    if (campaign.monsters.get(&number)).is_some_and(|monster| !monster.name.is_empty()) {
        return Some(Foe::new(campaign, MonsterId(number)));
    }
    // A gap in the numbers is filled from the nearest tier that has monsters, a lower one first.
    let real = campaign.monsters.iter().filter(|(_, m)| !m.name.is_empty());
    let real = real.map(|(&number, monster)| {
        let own = grade(campaign, MonsterId(number), monster) / TIER_SIZE;
        ((own > tier, own.abs_diff(tier)), MonsterId(number))
    });
    let nearest = real.clone().min()?.0;
    let peers: Vec<_> = real.filter(|&(distance, _)| distance == nearest).collect();
    let (_, id) = peers[usize::from(rng.below(peers.len() as u16))];
    Some(Foe::new(campaign, id))
}
