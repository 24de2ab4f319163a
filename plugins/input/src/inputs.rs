//! Keys and buttons, and their names.

use bevy::prelude::*;
use bevy::reflect::{DynamicEnum, DynamicVariant, TypeInfo, Typed};

/// What a key's name begins with when it goes by its place on a US keyboard.
const POSITION: &str = "position:";

/// What the player plays with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// The keyboard.
    #[default]
    Keyboard,
    /// Any pad.
    Pad,
    /// The mouse.
    Mouse,
}

impl Device {
    /// Its table in the settings file.
    pub(crate) fn section(self) -> &'static str {
        match self {
            Self::Pad => "pad",
            _ => "keys",
        }
    }
}

/// What an action can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key by its place, whatever the layout.
    Position(KeyCode),
    /// Whichever key types this, in capitals.
    Letter(char),
    /// A pad's button.
    Button(GamepadButton),
}

/// A variant's name as the settings file has it.
fn plain_name(variant: &str) -> String {
    let name = variant.to_lowercase();
    match name.strip_prefix("key").or(name.strip_prefix("digit")) {
        Some(letter) if letter.len() == 1 => format!("{POSITION}{letter}"),
        _ => name.replace("arrow", "").replace("dpad", ""),
    }
}

fn key_named(name: &str) -> Option<KeyCode> {
    let TypeInfo::Enum(info) = KeyCode::type_info() else {
        return None;
    };
    let unit_variants = info
        .iter()
        .filter_map(|variant| variant.as_unit_variant().ok());
    let variant = unit_variants
        .map(|unit| unit.name())
        .find(|variant| plain_name(variant) == name)?;
    KeyCode::from_reflect(&DynamicEnum::new(variant, DynamicVariant::Unit))
}

impl Input {
    /// The key that types a letter, in either case.
    pub fn letter(letter: char) -> Self {
        Self::Letter(letter.to_ascii_uppercase())
    }

    /// The letter or digit that a US keyboard has in this place.
    pub(crate) fn us_character(code: KeyCode) -> Option<char> {
        let letter: char = Self::Position(code)
            .name()
            .strip_prefix(POSITION)?
            .parse()
            .ok()?;
        Some(letter.to_ascii_uppercase())
    }

    /// The device that has it.
    pub fn device(self) -> Device {
        match self {
            Self::Button(_) => Device::Pad,
            _ => Device::Keyboard,
        }
    }

    /// Its name in the settings file.
    pub fn name(self) -> String {
        match self {
            Self::Position(code) => plain_name(&format!("{code:?}")),
            Self::Letter(letter) => letter.to_ascii_lowercase().to_string(),
            Self::Button(button) => plain_name(&format!("{button:?}")),
        }
    }

    /// The device's key or button with this name, in any case. A button also goes by its label.
    pub fn named(name: &str, device: Device) -> Option<Self> {
        let name = name.trim().to_lowercase();
        match (device, name.parse()) {
            (Device::Pad, _) => (GamepadButton::all().into_iter().map(Self::Button))
                .find(|button| button.name() == name || button.label().to_lowercase() == name),
            (_, Ok(letter @ '!'..='~')) => Some(Self::letter(letter)),
            _ => key_named(&name).map(Self::Position),
        }
    }

    /// Its short name on screen, as if the layout were the US one.
    pub(crate) fn label(self) -> String {
        use GamepadButton::*;
        let short = match self {
            Self::Button(South) => "A",
            Self::Button(East) => "B",
            Self::Button(West) => "X",
            Self::Button(North) => "Y",
            Self::Button(LeftTrigger) => "LB",
            Self::Button(RightTrigger) => "RB",
            Self::Button(LeftTrigger2) => "LT",
            Self::Button(RightTrigger2) => "RT",
            Self::Button(LeftThumb) => "LS",
            Self::Button(RightThumb) => "RS",
            Self::Button(DPadUp) | Self::Position(KeyCode::ArrowUp) => "↑",
            Self::Button(DPadDown) | Self::Position(KeyCode::ArrowDown) => "↓",
            Self::Button(DPadLeft) | Self::Position(KeyCode::ArrowLeft) => "←",
            Self::Button(DPadRight) | Self::Position(KeyCode::ArrowRight) => "→",
            _ => {
                let mut name = self.name().replace(POSITION, "");
                name[..1].make_ascii_uppercase();
                return name;
            }
        };
        short.into()
    }
}
