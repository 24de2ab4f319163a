//! Resting: wages, ambushes, food and healing.

use middlegate_content::Campaign;
use middlegate_formats::{Character, Condition, Transmutations, World};

use crate::character::{is_alive, restore_lasting_values};
use crate::combat::Surprise;
use crate::magic::{School, points_per_level};
use crate::{Game, Rng};

/// A third of a day.
const TIME_OF_REST: u8 = 85;
/// From this age on, a character may not wake.
const FRAIL_AGE: u8 = 80;
/// An unguarded camp is found once in this many rests.
const AMBUSH_ODDS: u16 = 50;

/// What came of making camp.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rest {
    /// The party cannot pay its hirelings, and nothing has happened.
    Unpaid,
    /// The wages are paid, and monsters are to be fought who have found the party asleep.
    Ambushed,
    /// The party has rested.
    Rested(Rested),
}

/// What a rest has brought besides healing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rested {
    /// Whether anybody had no food.
    pub hungry: bool,
    /// The places of those who died of old age.
    pub died: Vec<usize>,
    /// Whether the party has slipped back to its own era.
    pub drifted_home: bool,
}

impl Game {
    /// Whether the party's tile is safe enough to rest on.
    pub fn can_rest(&self, campaign: &Campaign) -> bool {
        self.with_area(campaign, |area| area.map.forbids_rest(self.place().tile)) != Some(true)
    }

    /// What the hirelings are owed at each rest.
    pub fn wages(&self) -> u32 {
        let members = self.members().enumerate();
        let hirelings = members.filter(|&(place, _)| self.is_hireling(place));
        hirelings.fold(0, |sum, (_, hireling)| sum.saturating_add(hireling.gold))
    }

    /// Pays the hirelings and makes camp.
    pub fn rest(&mut self, campaign: &Campaign) -> Rest {
        let is_paid = self.pay_gold(self.wages());
        // Scripts see this payment as they see their own.
        self.registers.condition = is_paid.into();
        if !is_paid {
            return Rest::Unpaid;
        }
        if self.is_found_asleep(campaign) {
            return Rest::Ambushed;
        }
        end_spells(&mut self.world);
        let mut rested = Rested::default();
        for (place, &slot) in self.world.party.iter().enumerate() {
            let member = &mut self.characters[slot];
            if is_alive(member) {
                rested.hungry |= member.food == 0;
                sleep(member, &mut self.rng);
                rested
                    .died
                    .extend((member.condition == Condition::DEAD).then_some(place));
            }
        }
        self.update_armour_classes();
        self.pass_time(TIME_OF_REST);
        if let Some(home) = campaign.rules.party.home
            && self.world.era != home.era
            && self.rng.roll(1, 60) < 10
        {
            self.set_era(home.era);
            self.go_to_safe_tile(campaign, home.map);
            rested.drifted_home = true;
        }
        Rest::Rested(rested)
    }

    /// Rolls for an ambush. Shelter keeps one off, and is used up.
    fn is_found_asleep(&mut self, campaign: &Campaign) -> bool {
        let is_guarded = std::mem::take(&mut self.world.shelter) | self.world.guard_dog != 0;
        let on_event = self.with_area(campaign, |area| area.map.has_event(self.place().tile));
        if is_guarded || on_event != Some(false) || self.rng.roll(1, AMBUSH_ODDS) != 2 {
            return false;
        }
        self.each_member(|member| {
            if is_alive(member) {
                member.condition.insert(Condition::ASLEEP);
            }
        });
        self.world.surprise = Surprise::Monsters as u8;
        true
    }
}

/// Ends the spells that last a day, and the curse on the party.
fn end_spells(world: &mut World) {
    world.transmutations = Transmutations::default();
    for spell in [
        &mut world.light,
        &mut world.magic,
        &mut world.forces,
        &mut world.levitate,
        &mut world.walk_on_water,
        &mut world.guard_dog,
        &mut world.cursed,
        &mut world.eagle_eye,
        &mut world.wizard_eye,
    ] {
        *spell = 0;
    }
}

/// One living character's night. Only a meal restores anything beyond the first hit point.
fn sleep(member: &mut Character, rng: &mut Rng) {
    member.condition &= Condition::CURSED | Condition::DISEASED | Condition::POISONED;
    if member.age >= FRAIL_AGE && rng.roll(1, 100) < 50 {
        member.condition = Condition::DEAD;
    }
    member.hit_points = member.hit_points.max(1);
    member.max_hit_points = if member.condition.contains(Condition::POISONED) {
        member.max_hit_points / 2
    } else {
        member.lasting_max_hit_points
    };
    if member.food == 0 {
        return;
    }
    member.food -= 1;
    if !member.condition.contains(Condition::DISEASED) {
        member.hit_points = member.max_hit_points;
    }
    if member.lasting_spell_level > 0 {
        let talent = School::of(member.class).talent(member.lasting_stats);
        member.max_spell_points = points_per_level(talent) * u16::from(member.lasting_level);
    }
    restore_lasting_values(member);
    member.spell_points = member.max_spell_points;
}
