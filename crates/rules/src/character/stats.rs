//! Statistics, and what follows from them.

use middlegate_formats::{Attribute, Character};

use crate::Game;

/// The highest statistic that gives each bonus, from the lowest bonus up.
const BONUS_STEPS: [u8; 22] = [
    4, 6, 9, 13, 15, 17, 19, 22, 26, 30, 45, 60, 75, 90, 105, 120, 135, 150, 175, 200, 225, 250,
];
const LOWEST_BONUS: i8 = -3;
const OLDEST: u8 = 200;

/// What a statistic adds to the rolls that it governs: -3 to 19.
pub fn stat_bonus(statistic: u8) -> i8 {
    LOWEST_BONUS + BONUS_STEPS.partition_point(|&step| step < statistic) as i8
}

/// A [`stat_bonus`] where a low statistic takes nothing away.
pub(crate) fn stat_gain(statistic: u8) -> u8 {
    stat_bonus(statistic).try_into().unwrap_or(0)
}

/// The armour class that a character's gear and lasting speed give.
pub fn armour_class(character: &Character) -> u8 {
    (character.gear_armour).saturating_add(stat_gain(character.lasting_stats.speed))
}

/// Ages a character by magic, which stops at 200 years.
pub fn add_age(character: &mut Character, years: u8) {
    character.age = character.age.saturating_add(years).min(OLDEST);
}

/// Gives a character experience.
pub(crate) fn add_experience(character: &mut Character, amount: u32) {
    character.experience = character.experience.saturating_add(amount);
}

/// Ends passing effects on a character's statistics and levels.
pub fn restore_lasting_values(character: &mut Character) {
    character.stats = character.lasting_stats;
    character.level = character.lasting_level;
    character.spell_level = character.lasting_spell_level;
}

/// An attribute's lasting value.
pub fn attribute(character: &Character, attribute: Attribute) -> u8 {
    *values(&mut character.clone(), attribute).0
}

/// Changes an attribute: for a statistic, both its lasting and its current value.
pub fn change_attribute(
    character: &mut Character,
    attribute: Attribute,
    change: impl Fn(u8) -> u8,
) {
    let (lasting, current) = values(character, attribute);
    for value in current.into_iter().chain([lasting]) {
        *value = change(*value);
    }
}

/// An attribute's lasting value and, for a statistic, its current one.
fn values(character: &mut Character, attribute: Attribute) -> (&mut u8, Option<&mut u8>) {
    let (lasting, current) = (&mut character.lasting_stats, &mut character.stats);
    let resistances = &mut character.resistances;
    match attribute {
        Attribute::Might => (&mut lasting.might, Some(&mut current.might)),
        Attribute::Intellect => (&mut lasting.intellect, Some(&mut current.intellect)),
        Attribute::Personality => (&mut lasting.personality, Some(&mut current.personality)),
        Attribute::Speed => (&mut lasting.speed, Some(&mut current.speed)),
        Attribute::Accuracy => (&mut lasting.accuracy, Some(&mut current.accuracy)),
        Attribute::Luck => (&mut lasting.luck, Some(&mut current.luck)),
        Attribute::Magic => (&mut resistances.magic, None),
        Attribute::Fire => (&mut resistances.fire, None),
        Attribute::Electricity => (&mut resistances.electricity, None),
        Attribute::Cold => (&mut resistances.cold, None),
        Attribute::Energy => (&mut resistances.energy, None),
        Attribute::Sleep => (&mut resistances.sleep, None),
        Attribute::Poison => (&mut resistances.poison, None),
        Attribute::Acid => (&mut resistances.acid, None),
        Attribute::Thievery => (&mut character.thievery, None),
        Attribute::ArmourClass => (&mut character.gear_armour, None),
    }
}

impl Game {
    /// Brings every member's armour class up to date.
    pub fn update_armour_classes(&mut self) {
        self.each_member(|member| member.armour_class = armour_class(member));
    }

    /// The party's mean thievery, the fallen included.
    pub fn mean_thievery(&self) -> u8 {
        let total: usize = self.members().map(|one| usize::from(one.thievery)).sum();
        total.checked_div(self.world.party.len()).unwrap_or(0) as u8
    }

    /// Ends passing effects on statistics and levels, as every fight does.
    pub fn restore_lasting_values(&mut self) {
        self.each_member(restore_lasting_values);
    }
}
