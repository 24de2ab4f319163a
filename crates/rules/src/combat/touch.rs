//! What a monster's blows do besides damage.

use middlegate_content::Campaign;
use middlegate_formats::{Attribute, Character, Condition, ItemId, ItemSlot, Stats, Touch};

use super::Foe;
use crate::character::{add_age, attribute, is_alive, saving_throw, take_out};
use crate::{Game, Rng};

/// Rolls whether blows that have hurt the member at a place carry a touch, and gives the one that
/// took effect.
pub(super) fn try_touch(
    game: &mut Game,
    campaign: &Campaign,
    foe: &Foe,
    place: usize,
) -> Option<Touch> {
    let is_hireling = game.is_hireling(place);
    let member = &mut game.characters[*game.world.party.get(place)?];
    let rng = &mut game.rng;
    let chance = campaign.rules.combat.touch_chance[usize::from(foe.tier())];
    if foe.monster.touch == Touch::None
        || !is_alive(member)
        || rng.roll(1, 100) > chance.into()
        || foe.monster.touch_allows_save && saving_throw(member, rng)
    {
        return None;
    }
    let touch = match foe.monster.touch {
        Touch::Random => Touch::ALL[usize::from(rng.roll(1, 30))],
        touch => touch,
    };
    let mut prey = Prey {
        member,
        is_hireling,
        rng,
        campaign,
    };
    prey.suffer(touch).then_some(touch)
}

/// A living member who has been touched.
struct Prey<'a> {
    member: &'a mut Character,
    is_hireling: bool,
    rng: &'a mut Rng,
    campaign: &'a Campaign,
}

impl Prey<'_> {
    /// False if the member resists.
    fn suffer(&mut self, touch: Touch) -> bool {
        let steals_gold = matches!(touch, Touch::StealsGold | Touch::StealsAllGold);
        if steals_gold && self.is_hireling {
            return false;
        }
        if defence(touch)
            .is_some_and(|what| self.rng.roll(1, 100) < attribute(self.member, what).into())
        {
            return false;
        }
        let (member, rng) = (&mut *self.member, &mut *self.rng);
        match touch {
            Touch::None | Touch::Random => return false,
            Touch::Poison => member.condition |= Condition::POISONED,
            Touch::Disease => member.condition |= Condition::DISEASED,
            Touch::Sleep => member.condition |= Condition::ASLEEP,
            Touch::Curse => member.condition |= Condition::CURSED,
            Touch::Silence => member.condition |= Condition::SILENCED,
            Touch::Paralysis => member.condition |= Condition::PARALYSED,
            Touch::Collapse => member.condition |= Condition::UNCONSCIOUS,
            Touch::Death => member.condition = Condition::DEAD,
            Touch::Stone => member.condition = Condition::STONE,
            Touch::Eradication => member.condition = Condition::ERADICATED,
            Touch::Assassinates => {
                member.hit_points = 0;
                member.condition |= Condition::UNCONSCIOUS;
            }
            Touch::StealsGold => member.gold -= handful(member.gold),
            Touch::StealsGems => member.gems -= handful(member.gems.into()) as u16,
            Touch::StealsFood => member.food /= 2,
            Touch::StealsAllGold => member.gold = 0,
            Touch::StealsAllGems => member.gems = 0,
            Touch::StealsAllFood => member.food = 0,
            Touch::StealsValuables => {
                let thefts = [
                    Touch::StealsAllFood,
                    Touch::StealsAllGems,
                    Touch::StealsAllGold,
                ];
                return thefts.map(|theft| self.suffer(theft)).contains(&true);
            }
            Touch::StealsItem => {
                let first = member.pack.iter().position(|slot| !slot.is_empty());
                return first.map(|slot| take_out(&mut member.pack, slot)).is_some();
            }
            Touch::StealsBackpack => member.pack.fill(ItemSlot::default()),
            Touch::ScramblesItems => self.scramble(),
            Touch::Ages => add_age(member, 1),
            Touch::AgesGreatly => add_age(member, 5),
            Touch::DrainsStatistics1 => {
                for value in vigour(&mut member.stats, &mut member.level) {
                    drain(value, 2, &mut member.condition);
                }
            }
            Touch::DrainsStatistics2 => {
                for value in vigour(&mut member.stats, &mut member.level) {
                    *value = if *value < 2 { 0 } else { value.div_ceil(2) };
                }
            }
            Touch::DrainsStatistics3 => {
                let stats = &mut member.lasting_stats;
                let six = [
                    &mut stats.might,
                    &mut stats.intellect,
                    &mut stats.personality,
                    &mut stats.speed,
                    &mut stats.accuracy,
                    &mut stats.luck,
                ];
                let index = rng.roll_index(six.len());
                drain(six[index], 1, &mut member.condition);
            }
            Touch::DrainsLevel1 => drain(&mut member.level, 2, &mut member.condition),
            Touch::DrainsLevel2 => {
                let half = (member.level / 2).max(1);
                drain(&mut member.level, half, &mut member.condition);
            }
            Touch::DrainsExperience => {
                let lost = u32::from(rng.roll(1, 80)) + 20;
                member.experience = member.experience.saturating_sub(lost);
            }
            Touch::DrainsSpellPoints => member.spell_points = 0,
        }
        true
    }

    /// Turns each common item in the pack into another. The things of quests are not common.
    fn scramble(&mut self) {
        let treasure = self.campaign.rules.combat.treasure.iter();
        let common: Vec<ItemId> = treasure.flat_map(|kind| &kind.items).copied().collect();
        for slot in &mut self.member.pack {
            if !slot.is_empty() && common.contains(&slot.id) {
                let index = usize::from(self.rng.roll(1, common.len() as u16) - 1);
                slot.id = common.get(index).copied().unwrap_or(slot.id);
            }
        }
    }
}

/// What keeps a touch off, if a roll of 100 is below it.
fn defence(touch: Touch) -> Option<Attribute> {
    Some(match touch {
        Touch::Poison | Touch::Disease | Touch::Paralysis | Touch::Collapse => Attribute::Poison,
        Touch::Sleep => Attribute::Sleep,
        Touch::Curse | Touch::Silence => Attribute::Magic,
        Touch::DrainsSpellPoints => Attribute::Energy,
        Touch::StealsGold
        | Touch::StealsGems
        | Touch::StealsFood
        | Touch::StealsItem
        | Touch::StealsAllGold
        | Touch::StealsAllGems
        | Touch::StealsAllFood
        | Touch::StealsBackpack
        | Touch::ScramblesItems
        | Touch::Assassinates => Attribute::Thievery,
        _ => return None,
    })
}

/// How much of an amount a thief takes.
fn handful(amount: u32) -> u32 {
    let mut handfuls = [65_536, 256, 1].into_iter();
    handfuls.find(|&handful| handful <= amount).unwrap_or(0)
}

/// What a drain of all statistics takes from. It spares luck, and takes from the level.
fn vigour<'a>(stats: &'a mut Stats, level: &'a mut u8) -> [&'a mut u8; 7] {
    [
        &mut stats.might,
        &mut stats.intellect,
        &mut stats.personality,
        &mut stats.speed,
        &mut stats.accuracy,
        &mut stats.endurance,
        level,
    ]
}

/// Lowers a value. Losing more than there is kills.
fn drain(value: &mut u8, amount: u8, condition: &mut Condition) {
    if *value < amount {
        *condition = Condition::DEAD;
    }
    *value = value.saturating_sub(amount);
}
