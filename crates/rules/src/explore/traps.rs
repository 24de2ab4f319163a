//! The traps in doors and chests.

use middlegate_content::Campaign;
use middlegate_formats::{Attribute, Class};

use crate::Game;
use crate::character::Harm;

/// A trap that has been set off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    /// No resistance helps.
    Blades,
    /// Sparks.
    Electricity,
    /// Flames.
    Fire,
    /// Gas.
    Poison,
}

impl Game {
    /// Sets off a trap on the whole party. A robber or ninja at `nearest` is caught twice.
    pub(super) fn spring_trap(&mut self, campaign: &Campaign, nearest: usize) -> Trap {
        let (trap, resisted_by) = match self.rng.roll(1, 100) % 4 {
            0 => (Trap::Blades, None),
            1 => (Trap::Electricity, Some(Attribute::Electricity)),
            2 => (Trap::Fire, Some(Attribute::Fire)),
            _ => (Trap::Poison, Some(Attribute::Poison)),
        };
        let map = self.place().map;
        let power = (campaign.maps.get(&map)).map_or(0, |record| record.attributes.trap_power);
        let damage = campaign.rules.party.trap_damage_on(map);
        let harm = Harm {
            damage: damage.saturating_mul(2_u16.saturating_pow(power.into())),
            magical: true,
            allows_save: true,
            resisted_by,
            ..Harm::default()
        };
        let class = self.member(nearest).map(|member| member.class);
        let thief = matches!(class, Some(Class::Robber | Class::Ninja)).then_some(nearest);
        for place in thief.into_iter().chain(0..self.world.party.len()) {
            self.hurt(place, harm);
        }
        trap
    }

    /// Rolls the thievery of the member at `place`. Nobody succeeds with a roll above `best`.
    pub(super) fn try_thievery(&mut self, place: usize, best: u8) -> bool {
        let thievery = self.member(place).map_or(0, |member| member.thievery);
        self.rng.roll(1, 100) <= thievery.min(best).into()
    }
}
