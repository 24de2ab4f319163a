//! What each spell does.

use middlegate_content::Campaign;
use middlegate_content::rulebook::magic::Attack;
use middlegate_formats::SpellId;

use super::cure::Cure;
use super::enchant::Enchant;
use super::tactic::Tactic;
use super::travel::Travel;
use super::ward::Ward;

/// A spell's effect, by what it works on.
#[derive(Clone, Debug)]
pub(super) enum Working {
    Attack(Attack),
    Tactic(Tactic),
    Ward(Ward),
    Cure(Cure),
    Enchant(Enchant),
    Travel(Travel),
    DetectMagic,
    Location,
    /// No rule covers the spell.
    Nothing,
}

impl Working {
    pub fn of(campaign: &Campaign, spell: SpellId) -> Self {
        if let Some(attack) = campaign.rules.magic.attacks.get(&spell) {
            return Self::Attack(attack.clone());
        }
        match spell.name().unwrap_or_default() {
            "identify_monster" => Self::Tactic(Tactic::Identify),
            "time_distortion" => Self::Tactic(Tactic::DistortTime),
            "entrapment" => Self::Tactic(Tactic::Entrap),
            "turn_undead" => Self::Tactic(Tactic::TurnUndead),
            "holy_word" => Self::Tactic(Tactic::HolyWord),
            "frenzy" => Self::Tactic(Tactic::Frenzy),
            "divine_intervention" => Self::Tactic(Tactic::Intervention),

            "awaken" | "cleric_awaken" => Self::Ward(Ward::Awaken),
            "light" | "cleric_light" => Self::Ward(Ward::Light),
            "lasting_light" => Self::Ward(Ward::LastingLight),
            "eagle_eye" => Self::Ward(Ward::EagleEye),
            "wizard_eye" => Self::Ward(Ward::WizardEye),
            "levitate" => Self::Ward(Ward::Levitate),
            "walk_on_water" => Self::Ward(Ward::WalkOnWater),
            "guard_dog" => Self::Ward(Ward::GuardDog),
            "shelter" => Self::Ward(Ward::Shelter),
            "protection_from_magic" => Self::Ward(Ward::Magic),
            "protection_from_elements" => Self::Ward(Ward::Elements),
            "create_food" => Self::Ward(Ward::Food),
            "air_transmutation" => Self::Ward(Ward::Air),
            "earth_transmutation" => Self::Ward(Ward::Earth),
            "water_transmutation" => Self::Ward(Ward::Water),
            "fire_transmutation" => Self::Ward(Ward::Fire),
            "bless" => Self::Ward(Ward::Bless),
            "invisibility" => Self::Ward(Ward::Invisibility),
            "shield" => Self::Ward(Ward::Shield),
            "power_shield" => Self::Ward(Ward::PowerShield),
            "holy_bonus" => Self::Ward(Ward::HolyBonus),

            "first_aid" => Self::Cure(Cure::Heal(8)),
            "cure_wounds" => Self::Cure(Cure::Heal(15)),
            "power_cure" => Self::Cure(Cure::HealByLevel),
            "cure_poison" => Self::Cure(Cure::Poison),
            "cure_disease" => Self::Cure(Cure::Disease),
            "remove_condition" => Self::Cure(Cure::Ailments),
            "restore_alignment" => Self::Cure(Cure::Alignment),
            "rejuvenate" => Self::Cure(Cure::Age),
            "stone_to_flesh" => Self::Cure(Cure::Stone),
            "raise_dead" => Self::Cure(Cure::Raise),
            "resurrection" => Self::Cure(Cure::Resurrect),
            "heroism" => Self::Cure(Cure::Heroism),

            "recharge_item" => Self::Enchant(Enchant::Recharge),
            "duplication" => Self::Enchant(Enchant::Duplicate),
            "enchant_item" => Self::Enchant(Enchant::Improve),
            "uncurse_item" => Self::Enchant(Enchant::Uncurse),

            "jump" => Self::Travel(Travel::Jump),
            "lloyds_beacon" => Self::Travel(Travel::Beacon),
            "fly" => Self::Travel(Travel::Fly),
            "teleport" => Self::Travel(Travel::Teleport),
            "etherealize" => Self::Travel(Travel::Etherealize),
            "natures_gate" => Self::Travel(Travel::Gate),
            "surface" => Self::Travel(Travel::Surface),
            "town_portal" => Self::Travel(Travel::Portal),

            "detect_magic" => Self::DetectMagic,
            "location" => Self::Location,
            _ => Self::Nothing,
        }
    }
}
