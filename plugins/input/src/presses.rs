//! Gathers presses from every device, in order, so that none is lost.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::input::keyboard::{Key as LogicalKey, KeyboardFocusLost, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use leafwing_input_manager::prelude::ActionState;
use middlegate_prompt::{Key, Prompt};
use middlegate_viewport::Click;

use crate::actions::Stick;
use crate::{Action, Device, Input, Keymap};

/// The most presses that wait their turn. Beyond it, new ones are dropped.
const MAX_WAITING: usize = 1024;

/// One press of a key, a button or the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// What it types.
    pub key: Key,
    /// What its position or button is bound to.
    pub action: Option<Action>,
    /// Where it was, if it is a click.
    pub click: Option<IVec2>,
    /// Where it came from.
    pub device: Device,
}

impl From<Key> for Press {
    fn from(key: Key) -> Self {
        Self {
            key,
            action: None,
            click: None,
            device: Device::Keyboard,
        }
    }
}

impl From<char> for Press {
    fn from(character: char) -> Self {
        Key::from(character).into()
    }
}

impl From<Action> for Press {
    fn from(action: Action) -> Self {
        Self {
            action: Some(action),
            ..Key::Other.into()
        }
    }
}

/// Presses that prompts take before the player's own. They do not cut pauses short.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct ScriptedKeys(VecDeque<Press>);

/// The player's presses that no prompt has taken yet.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub(crate) struct Presses(VecDeque<Press>);

/// While this resource exists, the next key or button is put here, and does nothing but end a
/// wait for any key. Escape and clicks leave it empty.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Capture {
    /// Whether a key that types something counts by its position all the same.
    pub by_position: bool,
    /// What was pressed.
    pub input: Option<Input>,
}

#[derive(SystemParam)]
pub(crate) struct Devices<'w, 's> {
    keys: MessageReader<'w, 's, KeyboardInput>,
    focus_lost: MessageReader<'w, 's, KeyboardFocusLost>,
    buttons: MessageReader<'w, 's, GamepadButtonStateChangedEvent>,
    clicks: MessageReader<'w, 's, Click>,
    mouse: MessageReader<'w, 's, MouseButtonInput>,
    /// Followed event by event: a quick Ctrl+Q may be over within one frame.
    control: Local<'s, bool>,
}

/// What a key types. Modifiers are no presses of their own.
fn typed(key: &LogicalKey, control: bool) -> Option<Key> {
    Some(match key {
        LogicalKey::Character(text) => match text.chars().next()? {
            letter if control => Key::Ctrl(letter.to_ascii_uppercase()),
            character => character.into(),
        },
        LogicalKey::Space => Key::Char(' '),
        LogicalKey::Enter => Key::Enter,
        LogicalKey::Escape => Key::Escape,
        LogicalKey::Backspace => Key::Backspace,
        LogicalKey::Shift | LogicalKey::Control | LogicalKey::Alt | LogicalKey::AltGraph => {
            return None;
        }
        LogicalKey::Super | LogicalKey::Meta | LogicalKey::CapsLock => return None,
        _ => Key::Other,
    })
}

/// Where a layout has no Latin letter or digit on a key, as on a Russian keyboard or the top row
/// of a French one, the key counts as it does on a US keyboard.
fn with_fallback(key: Key, code: KeyCode, typing: bool) -> Key {
    match (key, Input::us_character(code)) {
        (Key::Char(typed), Some(digit @ '0'..='9')) if !typing && !typed.is_ascii_digit() => {
            Key::Char(digit)
        }
        (Key::Char(typed), Some(us)) if typed.is_alphabetic() && !typed.is_ascii() && !typing => {
            Key::Char(us)
        }
        (Key::Ctrl(typed), Some(us)) if !typed.is_ascii() => Key::Ctrl(us),
        _ => key,
    }
}

impl Devices<'_, '_> {
    /// leafwing sees only what is down when a frame begins, so taps are read from the devices'
    /// events. Each comes with its key or button.
    fn read(&mut self, keymap: &mut ResMut<Keymap>, typing: bool) -> Vec<(Press, Option<Input>)> {
        let mut presses = Vec::new();
        for event in self.keys.read() {
            if event.logical_key == LogicalKey::Control {
                *self.control = event.state.is_pressed();
            }
            let Some(key) = typed(&event.logical_key, *self.control) else {
                continue;
            };
            if !event.state.is_pressed() || event.repeat && !(typing && key == Key::Backspace) {
                continue;
            }
            let (key, input) = (
                with_fallback(key, event.key_code, typing),
                Input::Position(event.key_code),
            );
            if let Key::Char(letter) = key
                && keymap
                    .bypass_change_detection()
                    .learn(event.key_code, letter)
            {
                keymap.set_changed();
            }
            let action = keymap.action(input).filter(|_| !*self.control);
            presses.push((
                Press {
                    action,
                    ..key.into()
                },
                Some(input),
            ));
        }
        if self.focus_lost.read().count() > 0 {
            *self.control = false;
        }
        let from = |device, action, click| Press {
            key: Key::Other,
            action,
            click,
            device,
        };
        for event in self.buttons.read().filter(|event| event.state.is_pressed()) {
            let input = Input::Button(event.button);
            presses.push((from(Device::Pad, keymap.action(input), None), Some(input)));
        }
        for &Click(at) in self.clicks.read() {
            presses.push((from(Device::Mouse, None, Some(at)), None));
        }
        for event in self.mouse.read() {
            if event.button == MouseButton::Right && event.state.is_pressed() {
                presses.push((from(Device::Mouse, Some(Action::Cancel), None), None));
            }
        }
        presses
    }
}

pub(crate) fn collect(
    mut devices: Devices,
    mut keymap: ResMut<Keymap>,
    sticks: Query<&ActionState<Action>, With<Stick>>,
    prompt: Res<Prompt>,
    capture: Option<ResMut<Capture>>,
    mut waiting: ResMut<Presses>,
) {
    let mut presses = devices.read(&mut keymap, matches!(*prompt, Prompt::Text { .. }));
    if let Some(mut capture) = capture {
        if let Some(&(press, input)) = presses.first() {
            capture.input = match press.key {
                Key::Escape => None,
                Key::Char(letter @ '!'..='~') if !capture.by_position => {
                    Some(Input::letter(letter))
                }
                _ => input,
            };
            waiting.push_back(Press {
                device: press.device,
                ..Key::Other.into()
            });
        }
        return;
    }
    // The stick, which only leafwing sees.
    for action in sticks.iter().flat_map(ActionState::get_just_pressed) {
        presses.push((
            Press {
                device: Device::Pad,
                ..action.into()
            },
            None,
        ));
    }
    let room = MAX_WAITING.saturating_sub(waiting.len());
    waiting.extend(presses.into_iter().map(|(press, _)| press).take(room));
}
