//! Gathers presses from every device, in order, so that none is lost.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::input::keyboard::{Key as LogicalKey, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use leafwing_input_manager::prelude::ActionState;
use middlegate_prompt::{Key, Prompt};
use middlegate_viewport::Click;

use crate::{Action, Bindings, Hotkey};

/// The most presses that wait their turn. Beyond it, new ones are dropped.
const MAX_WAITING: usize = 1024;

/// One press of a key, a button or the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// What it types.
    pub key: Key,
    /// What it is bound to.
    pub action: Option<Action>,
    /// Where it was, if it is a click.
    pub click: Option<IVec2>,
}

impl From<Key> for Press {
    fn from(key: Key) -> Self {
        Self {
            key,
            action: None,
            click: None,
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

#[derive(SystemParam)]
pub(crate) struct Devices<'w, 's> {
    keys: MessageReader<'w, 's, KeyboardInput>,
    focus_lost: MessageReader<'w, 's, KeyboardFocusLost>,
    buttons: MessageReader<'w, 's, GamepadButtonStateChangedEvent>,
    clicks: MessageReader<'w, 's, Click>,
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

impl Devices<'_, '_> {
    /// leafwing sees only what is down when a frame begins, so taps are read from the devices'
    /// events, and looked up in its maps.
    fn read(&mut self, bindings: &Bindings, typing: bool) -> Vec<Press> {
        let mut presses = Vec::new();
        for event in self.keys.read() {
            if event.logical_key == LogicalKey::Control {
                *self.control = event.state.is_pressed();
            }
            if let Some(key) = typed(&event.logical_key, *self.control)
                && event.state.is_pressed()
                && (!event.repeat || typing && key == Key::Backspace)
            {
                presses.push(Press {
                    action: bindings.action(event.key_code),
                    ..key.into()
                });
            }
        }
        if self.focus_lost.read().count() > 0 {
            *self.control = false;
        }
        let buttons = self.buttons.read().filter(|event| event.state.is_pressed());
        presses.extend(buttons.map(|event| Press {
            action: bindings.action(event.button),
            ..Key::Other.into()
        }));
        presses.extend(self.clicks.read().map(|&Click(at)| Press {
            click: Some(at),
            ..Key::Other.into()
        }));
        presses
    }
}

pub(crate) fn collect(
    mut devices: Devices,
    bindings: Bindings,
    states: Query<&ActionState<Action>>,
    prompt: Res<Prompt>,
    mut waiting: ResMut<Presses>,
    mut commands: Commands,
) {
    let mut presses = devices.read(&bindings, matches!(*prompt, Prompt::Text { .. }));
    // Sticks, chords and whatever else only leafwing can see.
    for action in states.iter().flat_map(ActionState::get_just_pressed) {
        if !presses.iter().any(|press| press.action == Some(action)) {
            presses.push(action.into());
        }
    }
    for press in presses {
        match (press.action, press.key) {
            (Some(Action::History), _) => commands.trigger(Hotkey::History),
            (Some(Action::Performance), _) => commands.trigger(Hotkey::Performance),
            (_, Key::Ctrl('Q')) => commands.trigger(Hotkey::Quit),
            _ if waiting.len() < MAX_WAITING => waiting.push_back(press),
            _ => {}
        }
    }
}
