//! A member's blows and shots.

use middlegate_content::Campaign;
use middlegate_content::rulebook::combat::Prowess;
use middlegate_formats::{Attackers, Character, Condition, Immunity};

use super::{Battle, Foe};
use crate::character::stat_bonus;
use crate::{Game, Rng};

/// The sides of the roll to hit, before the member's level widens it.
const AIM_DIE: u16 = 25;
const CURSED_AIM_DIE: u16 = 3;

/// How a blow is dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weapon {
    /// Hand to hand.
    #[default]
    Melee,
    /// From afar.
    Missile,
}

/// The commands that not every member has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Commands {
    /// Attacking hand to hand.
    pub fight: bool,
    /// Shooting.
    pub shoot: bool,
    /// Casting a spell.
    pub cast: bool,
}

impl Commands {
    /// What a member does who is left to choose: shoot, or else fight, or else nothing.
    pub fn usual_weapon(self) -> Option<Weapon> {
        (self.shoot.then_some(Weapon::Missile)).or(self.fight.then_some(Weapon::Melee))
    }
}

/// One turn's blows or shots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blows {
    /// How many were tried.
    pub tries: u8,
    /// How many landed.
    pub hits: u8,
    /// Their damage in all.
    pub damage: u16,
}

/// What came of a member's attack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The target, as it was before.
    pub foe: Foe,
    /// The blows, or `None` if this member's weapons cannot hurt it.
    pub blows: Option<Blows>,
    /// Whether the member's class multiplied the damage.
    pub critical: bool,
    /// Whether the target fell.
    pub slain: bool,
}

fn prowess(campaign: &Campaign, member: &Character) -> Prowess {
    let classes = &campaign.rules.combat.classes;
    classes.get(&member.class).copied().unwrap_or_default()
}

impl Battle {
    /// What the member at a place can do.
    pub fn commands(&self, game: &Game, campaign: &Campaign, place: usize) -> Commands {
        let in_front = place < self.front_rank;
        game.member(place)
            .map_or_else(Commands::default, |member| Commands {
                fight: in_front,
                shoot: member.missile.die > 0 && (!in_front || prowess(campaign, member).marksman),
                cast: !member.condition.contains(Condition::SILENCED)
                    && member.spell_level > 0
                    && member.spell_points > 0,
            })
    }

    /// How many monsters, from the first, a weapon can be aimed at. The first always can.
    pub fn targets(&self, weapon: Weapon) -> usize {
        match weapon {
            Weapon::Melee => self.foes_in_reach.max(1),
            Weapon::Missile => self.field().len(),
        }
    }

    /// The member at a place attacks the monster at an index. `None` if either is missing.
    pub fn attack(
        &mut self,
        game: &mut Game,
        campaign: &Campaign,
        place: usize,
        weapon: Weapon,
        target: usize,
    ) -> Option<Attack> {
        let foe = self.field().get(target)?.clone();
        let member = game.member(place)?.clone();
        let prowess = prowess(campaign, &member);
        self.last_weapon = weapon;
        let mut blows = roll_blows(game, &member, prowess, weapon, &foe);
        let mut critical = None;
        if weapon == Weapon::Melee {
            let roll = game
                .rng
                .roll(1, 100 + u16::from(member.spell_level.min(100)));
            critical = (prowess.critical).filter(|knack| roll > knack.above.into() || roll < 5);
        }
        if let Some(knack) = critical {
            blows.damage = blows.damage.saturating_mul(knack.times.into());
        }
        let is_harmless = foe.is_immune_to(Immunity::Weapons)
            || foe.monster.unhurt_by != Attackers::Nobody
                && foe.monster.unhurt_by as u8 - 1 == u8::from(member.sex);
        Some(Attack {
            foe,
            blows: (!is_harmless).then_some(blows),
            critical: critical.is_some(),
            slain: !is_harmless && blows.damage > 0 && self.wound(game, target, blows.damage),
        })
    }
}

/// Bonuses add up in bytes, as in the original, so a penalty can wrap round to a large bonus.
fn roll_blows(
    game: &mut Game,
    member: &Character,
    prowess: Prowess,
    weapon: Weapon,
    foe: &Foe,
) -> Blows {
    let (rng, world) = (&mut game.rng, &game.world);
    let (die, plus, marksmanship) = match weapon {
        Weapon::Melee => (member.melee.die, member.melee.plus, 0),
        Weapon::Missile if prowess.marksman => {
            let marksmanship = rng.roll(1, member.level.min(100).into()) as u8;
            (member.melee.die, member.missile.plus, marksmanship)
        }
        Weapon::Missile => (member.missile.die, member.missile.plus, 0),
    };
    let force =
        (plus.wrapping_add(marksmanship)).wrapping_add_signed(stat_bonus(member.stats.might));
    let is_cursed = member.condition.contains(Condition::CURSED);
    let aim = Aim {
        sides: if is_cursed { CURSED_AIM_DIE } else { AIM_DIE }
            + u16::from(member.level / prowess.levels_per_aim),
        bonus: (plus.wrapping_add(world.bless))
            .wrapping_add_signed(stat_bonus(member.stats.accuracy)),
        curse: world.cursed,
    };
    let mut blows = Blows {
        tries: (member.level / prowess.levels_per_blow).saturating_add(1),
        ..Blows::default()
    };
    for _ in 0..blows.tries {
        if aim.hits(rng, foe.monster.armour_class) {
            blows.hits += 1;
            blows.damage += match (rng.roll(1, die.into()) as u8).wrapping_add(force) {
                251.. => 1,
                damage => u16::from(damage),
            };
        }
    }
    if blows.hits > 0 {
        blows.damage += u16::from(world.holy_bonus);
    }
    blows
}

/// A member's roll to hit.
struct Aim {
    sides: u16,
    bonus: u8,
    curse: u8,
}

impl Aim {
    fn hits(&self, rng: &mut Rng, armour_class: u32) -> bool {
        match rng.roll(1, 100) {
            ..=5 => return true,
            6..=8 => return false,
            _ => {}
        }
        let total = rng.roll(1, self.sides.min(250)) + u16::from(self.bonus);
        // The original means to refuse a total that the curse makes negative, and tests a sign bit.
        let is_sound = total.wrapping_sub(self.curse.into()) < 128;
        total > 255 || total > 10 && is_sound && u32::from(total) >= armour_class
    }
}
