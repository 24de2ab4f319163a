//! The party as a whole: its members, purse, packs and wounds.

use middlegate_formats::{Character, Condition, ItemId, ItemSlot, Place, Roster, Skill, Tile};

use crate::Game;

/// Whether a character is neither dead, stone nor eradicated.
pub fn is_alive(character: &Character) -> bool {
    character.condition.bits() < Condition::DEAD.bits()
}

/// Whether a character is on their feet, or at worst asleep.
pub fn is_standing(character: &Character) -> bool {
    !character
        .condition
        .intersects(Condition::PARALYSED | Condition::UNCONSCIOUS | Condition::FATAL)
}

impl Game {
    /// The party's members, in marching order.
    pub fn members(&self) -> impl Iterator<Item = &Character> {
        self.world
            .party
            .iter()
            .filter_map(|&slot| self.characters.get(slot))
    }

    /// The member at this place in the marching order, from 0.
    pub fn member_mut(&mut self, place: usize) -> Option<&mut Character> {
        self.characters.get_mut(*self.world.party.get(place)?)
    }

    /// Changes every member.
    pub fn each_member(&mut self, mut change: impl FnMut(&mut Character)) {
        for place in 0..self.world.party.len() {
            self.member_mut(place).map(&mut change);
        }
    }

    /// Whether nobody is left standing.
    pub fn is_wiped_out(&self) -> bool {
        !self.members().any(is_standing)
    }

    /// How many times the living members have a skill.
    pub fn count_skill(&self, skill: Skill) -> u8 {
        let skills = self
            .members()
            .filter(|member| is_alive(member))
            .flat_map(|member| member.skills);
        skills.filter(|&known| known == skill).count() as u8
    }

    /// The roster slots of the members who are not hirelings.
    fn owners(&self) -> Vec<usize> {
        self.world
            .party
            .iter()
            .copied()
            .filter(|&slot| slot < Roster::FIRST_HIRELING)
            .collect()
    }

    /// Shares `total` evenly among roster slots; `first` takes the remainder too.
    fn share(&mut self, total: u64, slots: &[usize], first: usize, give: fn(&mut Character, u64)) {
        let count = slots.len() as u64;
        for &slot in slots {
            give(
                &mut self.characters[slot],
                total / count + if slot == first { total % count } else { 0 },
            );
        }
    }

    /// Pays from the pooled gold of all but hirelings, and shares the rest. False if too little.
    pub fn pay_gold(&mut self, amount: u32) -> bool {
        let owners = self.owners();
        let pool: u64 = owners
            .iter()
            .map(|&slot| u64::from(self.characters[slot].gold))
            .sum();
        let Some(rest) = pool.checked_sub(amount.into()) else {
            return false;
        };
        if let Some(&first) = owners.first() {
            self.share(rest, &owners, first, |member, gold| {
                member.gold = gold.try_into().unwrap_or(u32::MAX)
            });
        }
        true
    }

    /// As [`pay_gold`](Self::pay_gold), but the rest is shared with the hirelings and their gems.
    pub fn pay_gems(&mut self, amount: u32) -> bool {
        let (owners, party) = (self.owners(), self.world.party.clone());
        let gems = |slots: &[usize]| {
            slots
                .iter()
                .map(|&slot| u64::from(self.characters[slot].gems))
                .sum::<u64>()
        };
        if gems(&owners) < amount.into() {
            return false;
        }
        let rest = gems(&party) - u64::from(amount);
        if let Some(&first) = owners.first() {
            self.share(rest, &party, first, |member, gems| {
                member.gems = gems.try_into().unwrap_or(u16::MAX)
            });
        }
        true
    }

    /// Puts an item in the first free place in a pack. If there is none, it joins the loot.
    pub fn give_item(&mut self, item: ItemSlot) -> bool {
        let Some((member, slot)) = self.find_in_packs(ItemId::NONE) else {
            let items = &mut self.loot.items;
            items[items
                .iter()
                .position(ItemSlot::is_empty)
                .unwrap_or(items.len() - 1)] = item;
            return false;
        };
        self.characters[member].pack[slot] = item;
        true
    }

    /// Takes an item from the first pack that holds it, whose later slots close up.
    pub fn take_item(&mut self, item: ItemId) -> bool {
        let Some((member, slot)) = self.find_in_packs(item) else {
            return false;
        };
        let later = &mut self.characters[member].pack[slot..];
        later[0] = ItemSlot::default();
        later.rotate_left(1);
        true
    }

    /// The roster slot and pack slot where an item first turns up.
    fn find_in_packs(&self, item: ItemId) -> Option<(usize, usize)> {
        self.world.party.iter().find_map(|&member| {
            Some((
                member,
                self.characters[member]
                    .pack
                    .iter()
                    .position(|slot| slot.id == item)?,
            ))
        })
    }

    /// Hurts the member at a place, from 0, as a trap does. Resisting it quarters the damage.
    pub fn shock(&mut self, place: usize, damage: u16) {
        let Some(member) = self
            .members()
            .nth(place)
            .filter(|member| !member.condition.contains(Condition::FATAL))
        else {
            return;
        };
        let resistance = member
            .resistances
            .electricity
            .saturating_add(self.world.forces);
        let damage = if self.rng.roll(1, 100) <= resistance.into() {
            damage / 4
        } else {
            damage
        };
        let Some(member) = self.member_mut(place).filter(|_| damage > 0) else {
            return;
        };
        member.condition.remove(Condition::ASLEEP);
        member.hit_points = member.hit_points.saturating_sub(damage);
        if member.condition.contains(Condition::UNCONSCIOUS) {
            member.condition = Condition::DEAD;
            member.hit_points = 0;
        } else if member.hit_points == 0 {
            member.condition.insert(Condition::UNCONSCIOUS);
        }
    }

    /// Runs from a fight to the map's safe tile. Whoever cannot run dies.
    pub fn flee(&mut self, safe_tile: Tile) {
        self.move_to(Place {
            tile: safe_tile,
            ..self.place()
        });
        self.world.battles_lost = self.world.battles_lost.saturating_add(1);
        self.each_member(|member| {
            if member.condition.bits() >= Condition::ASLEEP.bits() {
                member.condition = Condition::DEAD;
            }
        });
    }

    /// Ends passing effects on statistics and levels, as every fight does.
    pub fn restore_lasting_values(&mut self) {
        self.each_member(|member| {
            member.stats = member.lasting_stats;
            member.level = member.lasting_level;
            member.spell_level = member.lasting_spell_level;
        });
    }
}
