//! What an item does when it is worn, and when it is used.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::SpellId;
use super::packing::{at_most, require};
use crate::FormatError;

const MAX_AMOUNT: u8 = 15;
const NOT_EQUIPPABLE: u8 = 0xF0;
const CASTS: u8 = 0x80;

listed_enum! {
    /// What worn gear can raise: a statistic, a resistance, thievery or armour class.
    Attribute {
        Might, Intellect, Personality, Speed, Accuracy, Luck, Magic, Fire, Electricity, Cold,
        Energy, Sleep, Poison, Acid, Thievery, ArmourClass,
    }
}

listed_enum! {
    /// What using an item can raise for a while. Spell points rise by 256 a step.
    Boost { MaxHitPoints, Might, Speed, Accuracy, Alignment, Level, SpellLevel, SpellPoints }
}

/// What an item does while it is equipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub enum Bonus {
    /// Nothing.
    #[default]
    None,
    /// It cannot be equipped.
    NotEquippable,
    /// It adds up to 15, and its plus. An amount of 0 adds nothing at all.
    Raises(Attribute, u8),
}

impl Bonus {
    pub(super) fn unpack(byte: u8) -> Self {
        match byte {
            0 => Self::None,
            NOT_EQUIPPABLE => Self::NotEquippable,
            _ => Self::Raises(Attribute::ALL[usize::from(byte >> 4)], byte & MAX_AMOUNT),
        }
    }

    pub(super) fn pack(self) -> Result<u8, FormatError> {
        Ok(match self {
            // This one's byte is taken.
            Self::None | Self::Raises(Attribute::ArmourClass, 0) => 0,
            Self::NotEquippable => NOT_EQUIPPABLE,
            Self::Raises(what, amount) => (what as u8) << 4 | at_most(amount, MAX_AMOUNT, "bonus")?,
        })
    }
}

/// What an item does for one charge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub enum Effect {
    /// It cannot be used.
    #[default]
    None,
    /// It adds up to 15, and its plus.
    Raises(Boost, u8),
    /// It casts a spell, at no cost.
    Casts(SpellId),
}

impl Effect {
    pub(super) fn unpack(byte: u8) -> Self {
        match byte {
            0 => Self::None,
            1..CASTS => Self::Raises(Boost::ALL[usize::from(byte >> 4)], byte & MAX_AMOUNT),
            _ => Self::Casts(SpellId(((byte - 1) & !CASTS).into())),
        }
    }

    pub(super) fn pack(self) -> Result<u8, FormatError> {
        Ok(match self {
            Self::None => 0,
            Self::Raises(what, amount) => {
                (what as u8) << 4 | at_most(amount, MAX_AMOUNT, "effect")?
            }
            Self::Casts(SpellId(spell)) => {
                require(spell < CASTS.into(), || {
                    format!("`effect` cannot be spell {spell}: items cast spells 0 to 127")
                })?;
                CASTS | (spell as u8 + 1)
            }
        })
    }
}

/// Writes `{ what = amount }`.
fn write_amount(what: impl Serialize, amount: u8) -> Value {
    let key = Value::try_from(what).ok();
    let key = key.as_ref().and_then(Value::as_str).unwrap_or_default();
    Table::from_iter([(key.into(), amount.into())]).into()
}

/// Reads `{ what = amount }`.
fn read_amount<T: DeserializeOwned>(table: Table) -> Result<(T, u8), String> {
    let [(what, amount)] = Vec::from_iter(table)
        .try_into()
        .map_err(|_| "name exactly one thing to raise, as in { might = 5 }")?;
    let what = T::deserialize(Value::String(what)).map_err(|error| error.message().to_owned())?;
    let amount = u8::deserialize(amount).map_err(|_| "the amount runs from 0 to 15")?;
    Ok((what, amount))
}

impl From<Bonus> for Value {
    fn from(bonus: Bonus) -> Self {
        match bonus {
            Bonus::None => "none".into(),
            Bonus::NotEquippable => "not_equippable".into(),
            Bonus::Raises(what, amount) => write_amount(what, amount),
        }
    }
}

impl TryFrom<Value> for Bonus {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        match value {
            Value::String(word) if word == "none" => Ok(Self::None),
            Value::String(word) if word == "not_equippable" => Ok(Self::NotEquippable),
            Value::Table(table) => read_amount(table).map(|(what, by)| Self::Raises(what, by)),
            _ => Err(r#"write "none", "not_equippable" or the like of { might = 5 }"#.into()),
        }
    }
}

impl From<Effect> for Value {
    fn from(effect: Effect) -> Self {
        match effect {
            Effect::None => "none".into(),
            Effect::Raises(what, amount) => write_amount(what, amount),
            Effect::Casts(spell) => spell.name().map_or(i64::from(spell.0).into(), Self::from),
        }
    }
}

impl TryFrom<Value> for Effect {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        match value {
            Value::String(word) if word == "none" => Ok(Self::None),
            Value::String(word) => (SpellId::named(&word).map(Self::Casts))
                .ok_or_else(|| format!("no spell is called `{word}`")),
            Value::Table(table) => read_amount(table).map(|(what, by)| Self::Raises(what, by)),
            number => (SpellId::deserialize(number).map(Self::Casts))
                .map_err(|_| r#"write "none", a spell or the like of { might = 5 }"#.into()),
        }
    }
}
