//! Making a character.

use middlegate_content::Campaign;
use middlegate_content::rulebook::special::Statistic;
use middlegate_formats::{Alignment, Character, Class, Name, Race, Roster, Sex, Stats};

use super::{statistic, statistic_mut};
use crate::character::{stat_bonus, stat_gain};
use crate::magic::School;
use crate::town::grant_spell_level;
use crate::{Game, Rng};

/// What a player has chosen for a new character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Recruit {
    /// The statistics as rolled, before the race changes them.
    pub rolled: Stats,
    /// The class.
    pub class: Class,
    /// The race.
    pub race: Race,
    /// The alignment.
    pub alignment: Alignment,
    /// The sex.
    pub sex: Sex,
    /// The name.
    pub name: Name,
}

/// Rolls each statistic as three dice of seven.
pub fn roll_statistics(rng: &mut Rng) -> Stats {
    let mut stats = Stats::default();
    for _ in 0..3 {
        for which in Statistic::ALL {
            *statistic_mut(&mut stats, which) += rng.roll_in_tenths(7) as u8;
        }
    }
    stats
}

/// Whether rolled statistics are good enough for a class.
pub fn qualifies(campaign: &Campaign, rolled: Stats, class: Class) -> bool {
    let calling = campaign.rules.special.creation.classes.get(&class);
    let mut needs = calling.into_iter().flat_map(|calling| &calling.needs);
    needs.all(|(&which, &least)| statistic(rolled, which) >= least)
}

impl Recruit {
    /// Exchanges two of the rolled statistics.
    pub fn exchange(&mut self, one: Statistic, other: Statistic) {
        let before = self.rolled;
        *statistic_mut(&mut self.rolled, one) = statistic(before, other);
        *statistic_mut(&mut self.rolled, other) = statistic(before, one);
    }

    /// The statistics, with what the race adds.
    pub fn stats(&self, campaign: &Campaign) -> Stats {
        let heritage = campaign.rules.special.creation.races.get(&self.race);
        let mut stats = self.rolled;
        for (&which, &change) in heritage.into_iter().flat_map(|heritage| &heritage.adds) {
            let value = statistic_mut(&mut stats, which);
            *value = value.saturating_add_signed(change);
        }
        stats
    }

    fn character(&self, campaign: &Campaign) -> Character {
        let creation = &campaign.rules.special.creation;
        let training = &campaign.rules.town.training;
        let calling = (creation.classes.get(&self.class).cloned()).unwrap_or_default();
        let heritage = (creation.races.get(&self.race).cloned()).unwrap_or_default();
        let growth = (training.classes.get(&self.class).cloned()).unwrap_or_default();
        let stats = self.stats(campaign);
        // The original's tables for new characters are kinder than its later ones.
        let hardiness = stat_bonus(stats.endurance.saturating_add(1)).into();
        let hit_points = growth.hit_points.saturating_add_signed(hardiness).max(1);
        let mut character = Character {
            name: self.name,
            sex: self.sex,
            race: self.race,
            class: self.class,
            alignment: self.alignment,
            lasting_alignment: self.alignment,
            stats,
            lasting_stats: stats,
            level: 1,
            lasting_level: 1,
            hit_points,
            max_hit_points: hit_points,
            lasting_max_hit_points: hit_points,
            armour_class: stat_gain(stats.speed.saturating_add(2)),
            resistances: heritage.resistances,
            thievery: calling.thievery,
            age: creation.age,
            food: creation.food,
            gold: creation.gold,
            ..Character::default()
        };
        if let Some((_, &item)) = calling.items.range(..=stats.luck).next_back() {
            character.pack[0].id = item;
        }
        if growth.highest_spell_level > 0 && growth.spells_after == 0 {
            let talent = School::of(self.class).talent(stats).saturating_add(1);
            grant_spell_level(&mut character, 1, talent, training);
        }
        character
    }
}

impl Game {
    /// The first roster slot with room for a player's character.
    pub fn free_roster_slot(&self) -> Option<usize> {
        let mut slots = self.characters.iter().take(Roster::FIRST_HIRELING);
        slots.position(Character::is_empty)
    }

    /// Puts a new character in the roster, at the [party's inn](Self::inn), and gives the slot.
    pub fn enrol(&mut self, campaign: &Campaign, recruit: &Recruit) -> Option<usize> {
        let slot = self.free_roster_slot()?;
        self.characters[slot] = Character {
            inn: self.inn(campaign).number,
            ..recruit.character(campaign)
        };
        Some(slot)
    }

    /// Strikes a character off the roster, and out of the party.
    pub fn delete_character(&mut self, slot: usize) {
        self.world.party.retain(|&member| member != slot);
        if let Some(character) = self.characters.get_mut(slot) {
            *character = Character::default();
        }
    }
}
