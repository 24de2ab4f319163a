//! `spells.dat`: what each spell costs, and where it can be cast.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::packing::{at_most, bit, flag, read_records, write_records};
use super::{Codes, Record, Scale};
use crate::FormatError;

/// A line for each level: the sorcerer's nine, then the cleric's.
const NAMES: &str = "\
    awaken detect_magic energy_blast flame_arrow light location sleep
    eagle_eye electric_arrow identify_monster jump levitate lloyds_beacon protection_from_magic
    acid_stream fly invisibility lightning_bolt web wizard_eye
    cold_beam feeble_mind fire_ball guard_dog shield time_distortion
    disrupt fingers_of_death sand_storm shelter teleport
    disintegration entrapment fantastic_freeze recharge_item super_shock
    dancing_sword duplication etherealize prismatic_light
    incinerate mega_volts meteor_shower power_shield
    implosion inferno star_burst enchant_item
    apparition cleric_awaken bless first_aid cleric_light power_cure turn_undead
    cure_wounds heroism natures_gate pain protection_from_elements silence weaken
    cold_ray create_food cure_poison immobilize lasting_light walk_on_water
    acid_spray air_transmutation cure_disease restore_alignment surface holy_bonus
    air_encasement deadly_swarm frenzy paralyze remove_condition
    earth_transmutation rejuvenate stone_to_flesh water_encasement water_transmutation
    earth_encasement fiery_flail moon_ray raise_dead
    fire_encasement fire_transmutation mass_distortion town_portal
    divine_intervention holy_word resurrection uncurse_item";

fn names() -> &'static [&'static str] {
    static LIST: LazyLock<Vec<&str>> = LazyLock::new(|| NAMES.split_ascii_whitespace().collect());
    &LIST
}

/// A spell: 0 to 47 are the sorcerer's, and 48 to 95 the cleric's.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct SpellId(pub u16);

impl SpellId {
    /// The spell that sources call `name`.
    pub fn named(name: &str) -> Option<Self> {
        let mut names = (0..).zip(names());
        names.find_map(|(number, &other)| (other == name).then_some(Self(number)))
    }

    /// What sources call this spell, such as `fire_ball`.
    pub fn name(self) -> Option<&'static str> {
        names().get(usize::from(self.0)).copied()
    }
}

listed_enum! {
    /// When a spell can be cast.
    Occasion { Always, Fighting, Exploring, Never }
}

/// One spell's costs and restrictions.
///
/// The cost in spell points is the first of [`Self::points`] and [`Self::points_per_level`] that is
/// not 0. With neither, it is 8 and one for each monster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    /// Its fixed cost in spell points, up to 15.
    pub points: u8,
    /// Its cost in spell points for each of the caster's levels, up to 3.
    pub points_per_level: u8,
    /// Whether a cost that counts the monsters starts from 10 in place of 8.
    pub costly: bool,
    /// Its cost in gems: up to 50, or 100.
    pub gems: u32,
    /// When it can be cast.
    pub when: Occasion,
    /// Whether it fails indoors.
    pub outdoors_only: bool,
    /// How its numbers were stored, where there is a choice.
    pub codes: Codes,
}

impl Default for Spell {
    fn default() -> Self {
        Self::unpack(&[0; 2])
    }
}

impl Spell {
    fn unpack(&[gems, points]: &[u8; 2]) -> Self {
        let mut codes = Codes::default();
        Self {
            points: points & 15,
            points_per_level: points >> 4 & 3,
            costly: bit(points, 6),
            gems: codes.decode(Scale::Gems, gems),
            when: Occasion::ALL[usize::from(gems >> 6)],
            outdoors_only: bit(points, 7),
            codes,
        }
    }
}

impl Record for Spell {
    fn blank(_: u16) -> Self {
        Self::default()
    }

    fn check(&self, number: u16) -> Result<(), FormatError> {
        self.pack(number).map(drop)
    }

    fn pack(&self, _: u16) -> Result<Vec<u8>, FormatError> {
        Ok(vec![
            self.codes.encode(Scale::Gems, self.gems)? | (self.when as u8) << 6,
            at_most(self.points, 15, "points")?
                | at_most(self.points_per_level, 3, "points_per_level")? << 4
                | flag(self.costly, 6)
                | flag(self.outdoors_only, 7),
        ])
    }
}

/// The content of `spells.dat`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpellFile {
    /// The records, by [`SpellId`]. The retail file has 32 blank ones after the last spell.
    pub spells: Vec<Spell>,
}

impl SpellFile {
    /// Decodes any whole number of records.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        let spells = read_records(bytes, "spell", |_, record| Spell::unpack(record))?;
        Ok(Self { spells })
    }

    /// Encodes `spells.dat`.
    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        write_records(&self.spells, "spell")
    }
}
