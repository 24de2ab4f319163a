//! What a spell costs.

use middlegate_formats::Spell;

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
