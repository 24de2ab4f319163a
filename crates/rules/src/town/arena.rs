//! Fights for a ticket and a prize.

use middlegate_content::Campaign;
use middlegate_content::rulebook::town::Bout;

use crate::combat::Encounter;
use crate::{Game, Loot};

impl Game {
    /// Hands in the first ticket in the party's packs that the arena here takes.
    pub fn enter_arena(&mut self, campaign: &Campaign) -> Option<(Bout, Encounter)> {
        let bouts = &self.town(campaign).arena;
        let packed = self.members().flat_map(|member| member.pack);
        let (&ticket, bout) = (packed.filter(|slot| !slot.is_empty()))
            .filter_map(|slot| bouts.get_key_value(&slot.id))
            .find(|(_, bout)| !bout.monsters.is_empty())?;
        self.take_item(ticket);

        let kind = bout.monsters[self.rng.roll_index(bout.monsters.len())];
        // No surprise carries over from before.
        self.world.surprise = 0;
        let encounter = Encounter::of_only(self.members().map(|_| kind));
        Some((bout.clone(), encounter))
    }

    /// Pays a bout's prize to the first member who can carry gold, and marks everyone a winner.
    /// The arena's monsters leave no loot.
    pub fn win_bout(&mut self, bout: &Bout) {
        self.square_cleared = false;
        self.loot = Loot::default();
        if let Some(winner) = self
            .first_customer()
            .and_then(|place| self.member_mut(place))
        {
            winner.gold = winner.gold.saturating_add(bout.prize);
        }
        self.each_member(|member| {
            for (number, flags) in (1..).zip(&mut member.quest_flags) {
                *flags |= bout.quests.get(&number).copied().unwrap_or(0);
            }
        });
    }
}
