//! What slain monsters are worth.

use super::Foe;
use crate::Game;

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
}
