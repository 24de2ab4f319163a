//! What slain monsters are worth.

use middlegate_content::Campaign;
use middlegate_formats::{Alignment, Bonus, Effect, ItemSlot};

use super::Foe;
use crate::character::{add_experience, bind_to, is_alive};
use crate::{Game, Loot, Rng};

/// The worth of the monsters slain so far. Their gold and gems are in [`Game::loot`].
#[derive(Clone, Debug, Default)]
pub(super) struct Spoils {
    experience: u32,
    /// The best item tier among them, and the tier of the last monster that had it.
    best_items: Option<(u8, u8)>,
}

impl Spoils {
    /// Adds a slain monster's worth.
    pub fn claim(&mut self, game: &mut Game, foe: &Foe) {
        let monster = &foe.monster;
        if monster.drops_gems {
            game.loot.gems = game.loot.gems.saturating_add(game.rng.roll(1, 10));
        }
        if monster.gold_tier > 0 {
            let base = match monster.gold_tier {
                1 => foe.grade,
                2 => foe.tier(),
                _ => foe.grade / 2,
            };
            let purses = u16::from(base) + game.rng.roll(1, base.into());
            let purses = if monster.gold_tier == 1 {
                0
            } else {
                purses % 256
            };
            let gold = u32::from(purses) * 256 + u32::from(game.rng.roll(1, 50)) + 6;
            game.loot.gold = game.loot.gold.saturating_add(gold);
        }
        if monster.item_tier >= self.best_items.map_or(1, |(best, _)| best) {
            self.best_items = Some((monster.item_tier, foe.tier()));
        }
        self.add_experience(foe, 1);
    }

    /// Adds the experience for so many monsters of a kind.
    pub fn add_experience(&mut self, foe: &Foe, count: u8) {
        let worth = foe.monster.experience.saturating_mul(count.into());
        self.experience = self.experience.saturating_add(worth);
    }

    /// Counts a victory, rolls the items and shares out the experience. Gives each one's share.
    pub fn award(&self, game: &mut Game, campaign: &Campaign) -> u32 {
        game.world.battles_won = game.world.battles_won.saturating_add(1);
        game.loot.mode = Loot::IN_CHEST;
        if let Some((mut quality, tier)) = self.best_items {
            let count = match game.rng.roll(1, 100) {
                ..=10 => 3,
                11..=45 => 2,
                46..=90 => 1,
                _ => 0,
            };
            for slot in game.loot.items.iter_mut().take(count) {
                quality = quality.saturating_sub(1);
                let item = roll_item(campaign, &mut game.rng, quality.min(2).into(), tier);
                *slot = item.unwrap_or_default();
            }
        }
        let survivors = game.members().filter(|member| is_alive(member)).count();
        let share = self.experience / survivors.max(1) as u32;
        game.each_member(|member| {
            if is_alive(member) {
                add_experience(member, share);
            }
        });
        share
    }
}

/// An item of a quality from 0 to 2, left by a monster of a tier.
fn roll_item(campaign: &Campaign, rng: &mut Rng, quality: usize, tier: u8) -> Option<ItemSlot> {
    let rules = &campaign.rules.combat;
    let mut roll = rng.roll(1, 100);
    let kind = rules.treasure.iter().find(|kind| {
        roll = roll.saturating_sub(kind.chance.into());
        roll == 0
    });
    let kind = kind.or(rules.treasure.last())?;
    let index = usize::from(rng.roll(1, kind.reach[quality]) - 1);
    let id = *kind.items.get(index).or(kind.items.last())?;
    let item = campaign.item(id)?;
    let is_enchanted = item.bonus != Bonus::NotEquippable && tier >= 2;
    Some(ItemSlot {
        id,
        charges: if item.effect == Effect::None {
            0
        } else {
            rules.charges[quality]
        },
        bonus: if is_enchanted {
            roll_enchantment(rng, tier)
        } else {
            0
        },
    })
}

/// An item's plus. From +5 on, it is also bound to an alignment.
fn roll_enchantment(rng: &mut Rng, tier: u8) -> u8 {
    let modest = rng.roll(1, 7);
    let plus = match tier {
        ..=12 => rng.roll(1, tier.into()),
        13 => rng.roll(1, 21) + 11,
        _ => modest,
    } as u8;
    if plus < 5 {
        return plus;
    }
    let alignment = match rng.roll(1, 100) {
        ..=40 => Alignment::Good,
        41..=70 => Alignment::Evil,
        _ => Alignment::Neutral,
    };
    bind_to(plus, alignment)
}
