//! `items.dat`: weapons, armour and everything else that can be carried.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::packing::{
    from_mask, read_name, read_records, require, to_mask, write_name, write_records,
};
use super::{Bonus, Effect, Record};
use crate::{Class, FormatError};

const NAME_SIZE: usize = 12;
const RECORD_SIZE: usize = 20;

listed_enum! {
    /// Where an item is worn. In a packed file this follows from its number.
    ItemKind { OneHanded, TwoHanded, Missile, Shield, Armour, Helm, Misc }
}

impl ItemKind {
    /// The numbers, of those that fit in a byte, that a packed file gives to this kind.
    pub const fn numbers(self) -> RangeInclusive<u16> {
        match self {
            Self::OneHanded => 1..=65,
            Self::TwoHanded => 66..=91,
            Self::Missile => 92..=114,
            Self::Shield => 115..=126,
            Self::Armour => 127..=154,
            Self::Helm => 155..=159,
            Self::Misc => 160..=255,
        }
    }

    /// Whether this kind has [`Item::armour`] in place of [`Item::damage`].
    pub const fn protects(self) -> bool {
        matches!(self, Self::Shield | Self::Armour | Self::Helm)
    }

    fn of(number: u16) -> Self {
        let mut kinds = Self::ALL.iter().copied();
        (kinds.find(|kind| kind.numbers().contains(&number))).unwrap_or(Self::Misc)
    }
}

/// One kind of item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    /// Up to 12 characters.
    pub name: String,
    /// Where it is worn.
    pub kind: ItemKind,
    /// Who can equip it.
    pub classes: Vec<Class>,
    /// The sides of a weapon's die.
    pub damage: u8,
    /// What a shield, armour or a helm adds to armour class.
    pub armour: u8,
    /// What it does while equipped.
    pub bonus: Bonus,
    /// What it does when used.
    pub effect: Effect,
    /// Its worth in gold, with no plus.
    pub price: u16,
    /// Two bytes that affect nothing.
    pub spare: [u8; 2],
}

impl Default for Item {
    /// A worthless trinket.
    fn default() -> Self {
        Self::blank(0)
    }
}

impl Item {
    fn unpack(number: u16, record: &[u8; RECORD_SIZE]) -> Self {
        #[rustfmt::skip]
        let [
            ref name @ .., after_name, forbidden, bonus, effect, rating, after_rating,
            price_low, price_high,
        ] = *record;
        let kind = ItemKind::of(number);
        Self {
            name: read_name(name, 0),
            kind,
            classes: from_mask(Class::ALL, !forbidden.reverse_bits()),
            damage: if kind.protects() { 0 } else { rating },
            armour: if kind.protects() { rating } else { 0 },
            bonus: Bonus::unpack(bonus),
            effect: Effect::unpack(effect),
            price: u16::from_le_bytes([price_low, price_high]),
            spare: [after_name, after_rating],
        }
    }

    fn bytes(&self) -> Result<Vec<u8>, FormatError> {
        let named = self.classes.iter().all(|class| Class::ALL.contains(class));
        require(named, || "`classes` takes the names of classes".into())?;
        let mut out = write_name(&self.name, NAME_SIZE, 0)?;
        out.extend([
            self.spare[0],
            !to_mask(Class::ALL, &self.classes).reverse_bits(),
            self.bonus.pack()?,
            self.effect.pack()?,
            self.damage | self.armour,
            self.spare[1],
        ]);
        out.extend(self.price.to_le_bytes());
        Ok(out)
    }
}

impl Record for Item {
    fn blank(number: u16) -> Self {
        Self {
            name: String::new(),
            ..Self::unpack(number, &[0; RECORD_SIZE])
        }
    }

    fn check(&self, _: u16) -> Result<(), FormatError> {
        self.bytes().map(drop)
    }

    fn pack(&self, number: u16) -> Result<Vec<u8>, FormatError> {
        require(self.kind == ItemKind::of(number), || {
            let (first, last) = self.kind.numbers().into_inner();
            format!(
                "in a packed file, an item of this `kind` needs a number from {first} to {last}"
            )
        })?;
        let stray = if self.kind.protects() {
            self.damage
        } else {
            self.armour
        };
        require(stray == 0, || {
            "shields, armour and helms have `armour`, and the other kinds `damage`".into()
        })?;
        self.bytes()
    }
}

/// The content of `items.dat`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ItemFile {
    /// The records, by [`ItemId`](crate::ItemId). The first stands for an empty slot.
    pub items: Vec<Item>,
}

impl ItemFile {
    /// Decodes any whole number of records.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        read_records(bytes, "item", Item::unpack).map(|items| Self { items })
    }

    /// Encodes `items.dat`.
    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        write_records(&self.items, "item")
    }
}
