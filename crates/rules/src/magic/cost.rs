//! What a spell costs.

use middlegate_formats::{Character, Spell};

/// How a spell's cost in spell points is reckoned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Points {
    /// Always this many.
    Fixed(u8),
    /// This many for each of the caster's levels.
    PerLevel(u8),
    /// This many, and one for each monster.
    AndOnePerFoe(u8),
}

impl Points {
    /// The reckoning for a spell.
    pub fn of(spell: &Spell) -> Self {
        match (spell.points, spell.points_per_level) {
            (0, 0) => Self::AndOnePerFoe(if spell.costly { 10 } else { 8 }),
            (0, points) => Self::PerLevel(points),
            (points, _) => Self::Fixed(points),
        }
    }
}

/// What one casting takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// Spell points.
    pub points: u16,
    /// Gems.
    pub gems: u16,
}

impl Cost {
    /// What a spell costs this caster, against this many monsters.
    pub fn of(spell: &Spell, caster: &Character, foes: u8) -> Self {
        Self {
            points: match Points::of(spell) {
                Points::Fixed(points) => points.into(),
                Points::PerLevel(points) => u16::from(points) * u16::from(caster.level),
                Points::AndOnePerFoe(points) => u16::from(points) + u16::from(foes),
            },
            gems: spell.gems.try_into().unwrap_or(u16::MAX),
        }
    }

    /// A caster who is short of the spell points keeps them.
    pub(super) fn pay(self, caster: &mut Character) {
        caster.gems = caster.gems.saturating_sub(self.gems);
        if let Some(left) = caster.spell_points.checked_sub(self.points) {
            caster.spell_points = left;
        }
    }
}
