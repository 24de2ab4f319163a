//! Writes the events that a keyboard, a pad or a mouse would.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use middlegate_ask::script::Tap;
use middlegate_viewport::{Click, Hover};
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use super::Headless;

const UNIDENTIFIED: KeyCode = KeyCode::Unidentified(NativeKeyCode::Unidentified);

/// Bevy's keys and buttons, by the name of their variant.
fn variant<T: DeserializeOwned>(name: String) -> Option<T> {
    T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(name)).ok()
}

/// A character's key on a US keyboard.
fn character_key(character: char) -> (KeyCode, Key) {
    let kind = if character.is_ascii_digit() {
        "Digit"
    } else {
        "Key"
    };
    let code = variant(format!("{kind}{}", character.to_ascii_uppercase()));
    (
        code.unwrap_or(UNIDENTIFIED),
        Key::Character(character.to_string().into()),
    )
}

impl Headless {
    /// Both halves of a tap arrive within one frame: the quickest that a player could be.
    pub(super) fn send(&mut self, tap: Tap) {
        match tap {
            Tap::Named(name) => self.chord(&[(
                variant(name.into()).unwrap_or(UNIDENTIFIED),
                variant(name.into()).unwrap_or(Key::Dead(None)),
            )]),
            Tap::Character(character) => self.chord(&[character_key(character)]),
            Tap::Ctrl(character) => self.chord(&[
                (KeyCode::ControlLeft, Key::Control),
                character_key(character),
            ]),
            Tap::Click(at) => _ = self.world_mut().write_message(Click(at.into())),
            Tap::Hover(at) => _ = self.world_mut().write_message(Hover(at.into())),
            Tap::RightClick => {
                let (button, window) = (MouseButton::Right, Entity::PLACEHOLDER);
                let states = [ButtonState::Pressed, ButtonState::Released];
                self.world_mut()
                    .write_message_batch(states.map(|state| MouseButtonInput {
                        button,
                        state,
                        window,
                    }));
            }
            Tap::Button(name) => {
                let button = variant(name.into()).unwrap_or(GamepadButton::Other(0));
                let pad = self.pad();
                let event = |value| {
                    RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value))
                };
                self.world_mut()
                    .write_message_batch([event(1.0), event(0.0)]);
            }
        }
    }

    fn chord(&mut self, keys: &[(KeyCode, Key)]) {
        let down = keys.iter().map(|key| (key, ButtonState::Pressed));
        for ((code, key), state) in
            down.chain(keys.iter().rev().map(|key| (key, ButtonState::Released)))
        {
            self.set_key(*code, key.clone(), state);
        }
    }

    /// Presses or releases a key, for the next frame to see.
    pub fn set_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = Entity::PLACEHOLDER;
        self.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    /// The pad, which is plugged in when first asked for.
    pub fn pad(&mut self) -> Entity {
        let world = self.app.world_mut();
        *self.pad.get_or_insert_with(|| {
            let pad = world.spawn_empty().id();
            let connection = GamepadConnection::Connected {
                name: "replay".into(),
                vendor_id: None,
                product_id: None,
            };
            world.write_message(GamepadConnectionEvent::new(pad, connection));
            pad
        })
    }
}
