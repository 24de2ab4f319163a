//! The spells that serve the whole party.

use middlegate_formats::Condition;

use super::Outcome;
use crate::Game;
use crate::character::{MAX_FOOD, is_alive};

/// An eye with this many steps left gains no more by the level.
const FULL_EYE: u8 = 250;
/// The steps that each level of its caster gives an eye.
const EYE_STEPS: u8 = 5;
const CREATED_FOOD: u8 = 8;

#[derive(Clone, Copy, Debug)]
pub(super) enum Ward {
    Awaken,
    Light,
    LastingLight,
    EagleEye,
    WizardEye,
    Levitate,
    WalkOnWater,
    GuardDog,
    Shelter,
    Magic,
    Elements,
    Food,
    Air,
    Earth,
    Water,
    Fire,
    Bless,
    Invisibility,
    Shield,
    PowerShield,
    HolyBonus,
}

impl Ward {
    pub fn work(self, game: &mut Game, caster: usize) -> Option<Outcome> {
        let level = game.member(caster)?.level;
        let world = &mut game.world;
        let add = |amount: &mut u8, more| *amount = amount.saturating_add(more);
        match self {
            Self::Awaken => game.each_member(|member| {
                if is_alive(member) {
                    member.condition.remove(Condition::ASLEEP);
                }
            }),
            Self::Food => {
                let caster = (game.member_mut(caster)).filter(|one| one.food < MAX_FOOD)?;
                caster.food += CREATED_FOOD;
            }
            Self::Light => world.light += u8::from(world.light < u8::MAX - 1),
            Self::LastingLight => add(&mut world.light, 20),
            Self::EagleEye => open_eye(&mut world.eagle_eye, level),
            Self::WizardEye => open_eye(&mut world.wizard_eye, level),
            Self::Levitate => add(&mut world.levitate, 1),
            Self::WalkOnWater => world.walk_on_water = 1,
            Self::GuardDog => add(&mut world.guard_dog, 1),
            Self::Shelter => add(&mut world.shelter, 1),
            Self::Magic => world.magic = level.saturating_add(10),
            Self::Elements => world.forces = level.saturating_add(20),
            Self::Air => world.transmutations.air = 1,
            Self::Earth => world.transmutations.earth = 1,
            Self::Water => world.transmutations.water = 1,
            Self::Fire => world.transmutations.fire = 1,
            Self::Bless => add(&mut world.bless, 1),
            Self::Invisibility => add(&mut world.invisibility, 1),
            Self::Shield => add(&mut world.shield, 1),
            Self::PowerShield => add(&mut world.power_shield, 1),
            Self::HolyBonus => add(&mut world.holy_bonus, level / 2),
        }
        Some(if self.shows_in_play() {
            Outcome::InForce
        } else {
            Outcome::Done
        })
    }

    fn shows_in_play(self) -> bool {
        matches!(
            self,
            Self::Light
                | Self::LastingLight
                | Self::EagleEye
                | Self::WizardEye
                | Self::Levitate
                | Self::WalkOnWater
                | Self::GuardDog
                | Self::Shelter
                | Self::Magic
                | Self::Elements
        )
    }
}

/// Lengthens an eye by the level of its caster.
fn open_eye(steps: &mut u8, level: u8) {
    if *steps > FULL_EYE {
        *steps = u8::MAX;
    }
    *steps += EYE_STEPS * level.min(FULL_EYE.saturating_sub(*steps).div_ceil(EYE_STEPS));
}
