//! The spells that are laid on an item in the caster's pack.

use middlegate_content::Campaign;

use super::{Cost, Outcome};
use crate::Game;
use crate::character::{Enchantment, MAX_PLUS, put_in};

/// What Enchant Item costs in spell points, for each plus that the item has.
const POINTS_PER_PLUS: u16 = 50;

#[derive(Clone, Copy, Debug)]
pub(super) enum Enchant {
    Recharge,
    Duplicate,
    Improve,
    Uncurse,
}

impl Enchant {
    pub fn work(
        self,
        game: &mut Game,
        campaign: &Campaign,
        caster: usize,
        slot: usize,
        cost: Option<&mut Cost>,
    ) -> Option<Outcome> {
        let caster = game.characters.get_mut(*game.world.party.get(caster)?)?;
        let item = caster.pack.get_mut(slot).filter(|item| !item.is_empty())?;
        match self {
            Self::Recharge if item.charges > 0 => {
                item.charges = item.charges.saturating_add(game.rng.roll(1, 6) as u8);
            }
            Self::Duplicate if !campaign.rules.magic.unique_items.contains(&item.id) => {
                let copy = *item;
                put_in(&mut caster.pack, copy).then_some(())?;
            }
            Self::Improve => {
                let points = POINTS_PER_PLUS * u16::from(item.plus());
                if let Some(cost) = cost {
                    cost.points = points;
                }
                let mut better = *item;
                better.bonus = item.bonus.checked_add(1)?;
                // The last step of a neutral item would read as a curse.
                if caster.spell_points < points || item.plus() == MAX_PLUS || better.is_cursed() {
                    return None;
                }
                *item = better;
            }
            Self::Uncurse if item.is_cursed() => item.bonus = 0,
            Self::Recharge | Self::Duplicate | Self::Uncurse => return None,
        }
        Some(Outcome::Done)
    }
}
