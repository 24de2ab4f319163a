//! Monsters' breaths, spells and other powers.

use middlegate_content::Campaign;
use middlegate_formats::{Attribute, Condition, Power};

use super::foe_turn::roll_target;
use super::rounds::roll_place;
use super::{Battle, Deed, Foe};
use crate::Game;
use crate::character::{Harm, Wound, is_alive, saving_throw};

/// The orders in which a blast can reach the party's places.
const SWEEPS: [[usize; 8]; 4] = [
    [0, 1, 2, 3, 4, 5, 6, 7],
    [7, 6, 5, 4, 3, 2, 1, 0],
    [0, 2, 4, 6, 1, 3, 5, 7],
    [1, 3, 5, 7, 0, 2, 4, 6],
];
/// From this grade on, a breath does as much damage as the monster has hit points; below, half.
const FULL_BREATH: u8 = 179;
const IMPLOSION: u16 = 1000;

/// A member at whom a power was aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Victim {
    /// The member's roster slot, since a power may shuffle the places.
    pub slot: usize,
    /// What came of it.
    pub fate: Fate,
}

/// What a power did to a member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Nothing.
    Spared,
    /// Damage.
    Wounded(Wound),
    /// This condition.
    Afflicted(Condition),
}

/// Whether a power is a spell, which silence prevents.
pub(super) fn is_spell(power: Power) -> bool {
    power as u8 >= Power::EnergyBlast as u8 && !matches!(power, Power::Frenzies | Power::Swarms)
}

/// The defences against a power's damage.
fn harm(power: Power, damage: u16) -> Harm {
    use Power::*;
    let resisted_by = match power {
        SpraysPoison | BreathesGas => Some(Attribute::Poison),
        SpraysAcid | BreathesAcid => Some(Attribute::Acid),
        BreathesFire | Fireballs | Incinerate | Inferno => Some(Attribute::Fire),
        BreathesLightning | LightningBolts | SuperShock => Some(Attribute::Electricity),
        BreathesCold => Some(Attribute::Cold),
        BreathesEnergy | Explodes | JugglesParty | EnergyBlast | InvokesPower => {
            Some(Attribute::Energy)
        }
        Frenzies => Some(Attribute::ArmourClass),
        _ => None,
    };
    Harm {
        damage,
        magical: is_spell(power) || power == JugglesParty,
        allows_save: !matches!(
            power,
            EnergyBlast | DancingSword | InvokesPower | Frenzies | Swarms
        ),
        resisted_by,
        forces_help: true,
    }
}

impl Battle {
    /// The monster at an index uses its power.
    pub(super) fn use_power(
        &mut self,
        game: &mut Game,
        campaign: &Campaign,
        index: usize,
        foe: &Foe,
    ) -> Deed {
        use Power::*;
        let power = foe.monster.power;
        let dice = |game: &mut Game| {
            let die = campaign.rules.combat.power_dice.get(&power);
            let total = roll_dice(game, foe.tier().into(), die.copied().unwrap_or(1));
            harm(power, total.saturating_mul(2).saturating_add(1))
        };
        let victims = match power {
            SpraysPoison | SpraysAcid | BreathesFire | BreathesLightning | BreathesCold
            | BreathesEnergy | BreathesGas | BreathesAcid | InvokesPower | Swarms => {
                let divisor = if foe.grade < FULL_BREATH { 2 } else { 1 };
                self.blast(game, harm(power, (foe.hit_points / divisor).max(1)))
            }
            Explodes => self.blast(game, harm(power, foe.hit_points / 2 + 1)),
            Frenzies => {
                let damage = roll_dice(game, foe.monster.attacks, foe.monster.damage as u16);
                self.blast(game, harm(power, damage))
            }
            LightningBolts | Fireballs | DancingSword | Inferno => {
                let harm = dice(game);
                self.blast(game, harm)
            }
            JugglesParty => {
                let swaps = game.rng.roll(1, 8);
                let harm = dice(game);
                let victims = self.blast(game, harm);
                juggle(game, swaps);
                victims
            }
            EnergyBlast | SuperShock | Incinerate => {
                let harm = dice(game);
                self.bolt(game, harm)
            }
            Implosion => self.bolt(game, harm(power, IMPLOSION)),
            Pain => {
                let damage = game.rng.roll(1, 15) + 1;
                self.bolt(game, harm(power, damage))
            }
            Gazes => afflict_all(game, Condition::STONE),
            Sleep => afflict_all(game, Condition::ASLEEP),
            Silence => afflict_all(game, Condition::SILENCED),
            Paralyze => afflict_all(game, Condition::PARALYSED),
            FingersOfDeath => afflict_one(game, Condition::DEAD),
            Disintegrate => afflict_one(game, Condition::ERADICATED),
            Curses => {
                game.world.cursed = game.world.cursed.saturating_add(1);
                Vec::new()
            }
            DrainsMagic => {
                game.each_member(|member| member.spell_points = 0);
                Vec::new()
            }
            DrainsSpellLevel => {
                game.each_member(|one| one.spell_level = one.spell_level.saturating_sub(1));
                Vec::new()
            }
            VaporizesValuables => vaporize(game),
        };
        let perished = matches!(power, Explodes | Frenzies);
        if perished {
            self.slay(game, index);
        }
        Deed::UsedPower {
            power,
            victims,
            perished,
        }
    }

    /// Hurts the living in four to seven places, less one for each who is dead.
    fn blast(&mut self, game: &mut Game, harm: Harm) -> Vec<Victim> {
        let size = game.world.party.len();
        let dead = game.members().filter(|member| !is_alive(member)).count();
        let reach = (usize::from(game.rng.roll(1, 4)) + 3).checked_sub(dead);
        let sweep = match game.rng.roll(1, 100) {
            ..40 => SWEEPS[0],
            40..60 => SWEEPS[1],
            60..80 => SWEEPS[2],
            _ => SWEEPS[3],
        };
        let mut victims = Vec::new();
        for place in sweep
            .into_iter()
            .take(reach.unwrap_or(size).min(size).max(1))
        {
            if game.member(place).is_some_and(is_alive) {
                victims.push(self.hit(game, place, harm));
            }
        }
        victims
    }

    /// Hurts one member.
    fn bolt(&mut self, game: &mut Game, harm: Harm) -> Vec<Victim> {
        let place = roll_target(game);
        vec![self.hit(game, place, harm)]
    }

    fn hit(&mut self, game: &mut Game, place: usize, harm: Harm) -> Victim {
        let was_alive = game.member(place).is_some_and(is_alive);
        let wound = self.strike(game, place, harm);
        Victim {
            slot: game.world.party[place],
            fate: if wound.negated || !was_alive {
                Fate::Spared
            } else {
                Fate::Wounded(wound)
            },
        }
    }
}

fn roll_dice(game: &mut Game, count: u32, sides: u16) -> u16 {
    (0..count).fold(0, |total, _| total.saturating_add(game.rng.roll(1, sides)))
}

fn juggle(game: &mut Game, swaps: u16) {
    if game.world.party.len() >= 3 {
        for _ in 0..swaps {
            let (one, other) = (roll_place(game), roll_place(game));
            game.world.party.swap(one, other);
        }
    }
}

/// About one time in three, the party loses its gold and the hirelings their gems.
fn vaporize(game: &mut Game) -> Vec<Victim> {
    if game.rng.roll(1, 100) > 65 {
        for place in 0..game.world.party.len() {
            match (game.is_hireling(place), game.member_mut(place)) {
                (true, Some(member)) => member.gems = 0,
                (false, Some(member)) => member.gold = 0,
                (_, None) => {}
            }
        }
    }
    Vec::new()
}

fn afflict_all(game: &mut Game, condition: Condition) -> Vec<Victim> {
    let places = 0..game.world.party.len();
    (places.filter_map(|place| afflict(game, place, condition))).collect()
}

/// Afflicts the first living member from a random place on.
fn afflict_one(game: &mut Game, condition: Condition) -> Vec<Victim> {
    let first = roll_place(game);
    let mut places = (first..game.world.party.len()).chain(0..first);
    Vec::from_iter(places.find_map(|place| afflict(game, place, condition)))
}

/// `None`, with no roll, if the member is beyond harm.
fn afflict(game: &mut Game, place: usize, condition: Condition) -> Option<Victim> {
    let slot = *game.world.party.get(place)?;
    let ward = ward(game, slot, condition).wrapping_add(game.world.forces);
    let member = Some(&mut game.characters[slot]).filter(|member| is_alive(member))?;
    let roll = game.rng.roll(1, 100);
    let fate = if roll
        <= member
            .resistances
            .magic
            .wrapping_add(game.world.magic)
            .into()
        || saving_throw(member, &mut game.rng)
        || roll <= ward.into()
    {
        Fate::Spared
    } else {
        member.condition |= condition;
        Fate::Afflicted(condition)
    };
    Some(Victim { slot, fate })
}

/// A member's last defence against a condition. The original reads these in place of resistances.
fn ward(game: &Game, slot: usize, condition: Condition) -> u8 {
    let member = &game.characters[slot];
    let letter = |index: usize| member.name.bytes().get(index).copied().unwrap_or(0);
    match condition {
        Condition::STONE | Condition::ASLEEP => letter(4),
        Condition::ERADICATED => letter(9),
        Condition::PARALYSED => member.inn,
        _ => (game.characters.get(slot + 1)).map_or(0, |next| next.stats.personality),
    }
}
