//! `monsters.dat`: what the party fights.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::packing::{
    at_most, bit, flag, from_mask, read_name, read_records, require, to_mask, write_name,
    write_records,
};
use super::{Attackers, Bribe, Codes, Immunity, Power, Record, Scale, Touch};
use crate::FormatError;

const NAME_SIZE: usize = 14;
const RECORD_SIZE: usize = 26;
/// Set in every byte of a name.
const NAME_BIT: u8 = 0x80;
const LAST_PICTURE: u8 = 127;

/// A kind of monster. Packed files hold it in one byte.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct MonsterId(pub u16);

impl fmt::Display for MonsterId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One kind of monster. [`Scale`] lists the values that its numbers can take.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    /// Up to 14 characters.
    pub name: String,
    /// The number of its `.anm` file.
    pub picture: u16,
    /// What each starts a fight with.
    pub hit_points: u32,
    /// What the party shares for each one killed.
    pub experience: u32,
    /// Armour class.
    pub armour_class: u32,
    /// Decides the order of turns.
    pub speed: u32,
    /// Blows in a turn.
    pub attacks: u32,
    /// The sides of each blow's die.
    pub damage: u32,
    /// What a blow can do besides.
    pub touch: Touch,
    /// Whether the victim has a saving throw against the touch.
    pub touch_allows_save: bool,
    /// What it can do in place of its blows.
    pub power: Power,
    /// The chance in 100, each turn, that it does.
    pub power_chance: u32,
    /// How often it can in one fight.
    pub power_uses: u32,
    /// Whether it shoots from beyond the front rank.
    pub shoots: bool,
    /// Whether it pushes into the front rank, past monsters that do not.
    pub advances: bool,
    /// Whether it doubles the reserves, when they are of its kind.
    pub calls_friends: bool,
    /// Whether it is undead.
    pub undead: bool,
    /// A spell fails if a roll from the caster's level to 90 is below this.
    pub magic_resistance: u32,
    /// What has no effect on it.
    pub immune_to: Vec<Immunity>,
    /// Whose weapons cannot hurt it.
    pub unhurt_by: Attackers,
    /// How strong a party must be for it to run, from 0 to 3; at 3 it never does.
    pub courage: u8,
    /// The most that join a generated group at once.
    pub group_size: u32,
    /// What can buy it off.
    pub bribes: Vec<Bribe>,
    /// How much gold it leaves, from 0 to 3.
    pub gold_tier: u8,
    /// How good the items that it leaves are, from 0 to 3.
    pub item_tier: u8,
    /// Whether it leaves gems.
    pub drops_gems: bool,
    /// Two bits that affect nothing.
    pub spare: u8,
    /// How its numbers were stored, where there is a choice.
    pub codes: Codes,
}

impl Default for Monster {
    /// The weakest monster there can be.
    fn default() -> Self {
        Self {
            name: String::new(),
            ..Self::unpack(&[0; RECORD_SIZE])
        }
    }
}

impl Monster {
    fn unpack(record: &[u8; RECORD_SIZE]) -> Self {
        #[rustfmt::skip]
        let [
            ref name @ .., hit_points, experience, loot, power, touch, group, counts, picture,
            armour, damage, speed, defence,
        ] = *record;
        let immunities = damage >> 6
            | speed >> 6 << 2
            | flag(bit(defence, 1), 4)
            | flag(bit(defence, 0), 5)
            | flag(bit(defence, 2), 6);
        let mut codes = Codes::default();
        Self {
            name: read_name(name, NAME_BIT),
            picture: (picture & LAST_PICTURE).into(),
            hit_points: codes.decode(Scale::HitPoints, hit_points),
            experience: codes.decode(Scale::Experience, experience),
            armour_class: codes.decode(Scale::ArmourClass, armour),
            speed: codes.decode(Scale::Speed, speed),
            attacks: codes.decode(Scale::Attacks, counts),
            damage: codes.decode(Scale::Damage, damage),
            touch: Touch::ALL[usize::from(touch & 31)],
            touch_allows_save: bit(touch, 5),
            power: Power::ALL[usize::from(power & 31)],
            power_chance: codes.decode(Scale::PowerChance, power >> 5),
            power_uses: codes.decode(Scale::PowerUses, counts >> 4),
            shoots: bit(touch, 6),
            advances: bit(armour, 6),
            calls_friends: bit(group, 7),
            undead: bit(touch, 7),
            magic_resistance: codes.decode(Scale::MagicResistance, defence >> 5),
            immune_to: from_mask(Immunity::ALL, immunities),
            unhurt_by: Attackers::ALL[usize::from(defence >> 3 & 3)],
            courage: group >> 5 & 3,
            group_size: codes.decode(Scale::GroupSize, group),
            bribes: from_mask(Bribe::ALL, loot >> 5),
            gold_tier: loot >> 3 & 3,
            item_tier: loot & 3,
            drops_gems: bit(loot, 2),
            spare: armour >> 7 | picture >> 7 << 1,
            codes,
        }
    }

    /// The record, with `picture` in place of its own.
    fn bytes(&self, picture: u8) -> Result<Vec<u8>, FormatError> {
        let code = |scale, value: u32| self.codes.encode(scale, value);
        let immunities = to_mask(Immunity::ALL, &self.immune_to);
        let spare = at_most(self.spare, 3, "spare")?;
        let mut out = write_name(&self.name, NAME_SIZE, NAME_BIT)?;
        out.extend([
            code(Scale::HitPoints, self.hit_points)?,
            code(Scale::Experience, self.experience)?,
            at_most(self.item_tier, 3, "item_tier")?
                | flag(self.drops_gems, 2)
                | at_most(self.gold_tier, 3, "gold_tier")? << 3
                | to_mask(Bribe::ALL, &self.bribes) << 5,
            self.power as u8 | code(Scale::PowerChance, self.power_chance)? << 5,
            self.touch as u8
                | flag(self.touch_allows_save, 5)
                | flag(self.shoots, 6)
                | flag(self.undead, 7),
            code(Scale::GroupSize, self.group_size)?
                | at_most(self.courage, 3, "courage")? << 5
                | flag(self.calls_friends, 7),
            code(Scale::Attacks, self.attacks)? | code(Scale::PowerUses, self.power_uses)? << 4,
            picture | flag(bit(spare, 1), 7),
            code(Scale::ArmourClass, self.armour_class)?
                | flag(self.advances, 6)
                | flag(bit(spare, 0), 7),
            code(Scale::Damage, self.damage)? | immunities << 6,
            code(Scale::Speed, self.speed)? | immunities >> 2 << 6,
            flag(bit(immunities, 5), 0)
                | flag(bit(immunities, 4), 1)
                | flag(bit(immunities, 6), 2)
                | (self.unhurt_by as u8) << 3
                | code(Scale::MagicResistance, self.magic_resistance)? << 5,
        ]);
        Ok(out)
    }
}

impl Record for Monster {
    fn blank(_: u16) -> Self {
        Self::default()
    }

    fn check(&self, _: u16) -> Result<(), FormatError> {
        self.bytes(0).map(drop)
    }

    fn pack(&self, _: u16) -> Result<Vec<u8>, FormatError> {
        let picture = self.picture;
        require(picture <= LAST_PICTURE.into(), || {
            format!("`picture` cannot be {picture}: a packed file holds 0 to {LAST_PICTURE}")
        })?;
        self.bytes(picture as u8)
    }
}

/// The content of `monsters.dat`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MonsterFile {
    /// The records, by [`MonsterId`].
    pub monsters: Vec<Monster>,
}

impl MonsterFile {
    /// Decodes any whole number of records.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        let monsters = read_records(bytes, "monster", |_, record| Monster::unpack(record))?;
        Ok(Self { monsters })
    }

    /// Encodes `monsters.dat`.
    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        write_records(&self.monsters, "monster")
    }
}
