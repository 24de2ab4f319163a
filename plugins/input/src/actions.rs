//! The actions, their default keys and buttons, and leafwing's maps of them.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use middlegate_prompt::Direction;

use crate::{Input, Keymap};

/// How far a stick must lean. At rest, and on a diagonal's weaker axis, it leans less.
const STICK_THRESHOLD: f32 = 0.6;

/// What a key or button can be bound to.
#[derive(Actionlike, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Step forward; in a menu, up.
    Forward,
    /// Step back; in a menu, down.
    Back,
    /// Turn left; in a menu, less.
    TurnLeft,
    /// Turn right; in a menu, more.
    TurnRight,
    /// Go on, say yes, or take the highlighted choice.
    Confirm,
    /// Go back, or say no.
    Cancel,
    /// Show or hide the recent messages.
    History,
    /// Show or hide the performance overlay.
    Performance,
    /// Save to the quick slot.
    QuickSave,
    /// Load the quick slot.
    QuickLoad,
    /// Switch between a window and the full screen.
    FullScreen,
    /// The command that was added with this key, whichever it is bound to now.
    Command(char),
}

impl Action {
    /// The menu of all commands.
    pub const MENU: Self = Self::Command('\t');
    /// The moves, in the order of the arrows: up, down, left, right.
    pub const MOVES: [Self; 4] = [Self::Forward, Self::Back, Self::TurnLeft, Self::TurnRight];

    /// Whether a player could be locked out if it had no key or button.
    pub(crate) fn is_essential(self) -> bool {
        self.direction().is_some() || matches!(self, Self::Confirm | Self::Cancel | Self::MENU)
    }

    pub(crate) fn hotkey(self) -> Option<Hotkey> {
        match self {
            Self::History => Some(Hotkey::History),
            Self::Performance => Some(Hotkey::Performance),
            Self::QuickSave => Some(Hotkey::QuickSave),
            Self::QuickLoad => Some(Hotkey::QuickLoad),
            Self::FullScreen => Some(Hotkey::FullScreen),
            _ => None,
        }
    }

    /// The direction that it stands for, if it is a move.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Forward => Some(Direction::Up),
            Self::Back => Some(Direction::Down),
            Self::TurnLeft => Some(Direction::Left),
            Self::TurnRight => Some(Direction::Right),
            _ => None,
        }
    }
}

/// Triggered for what works at any moment, and answers no prompt.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hotkey {
    /// [`Action::History`].
    History,
    /// [`Action::Performance`].
    Performance,
    /// [`Action::QuickSave`].
    QuickSave,
    /// [`Action::QuickLoad`].
    QuickLoad,
    /// [`Action::FullScreen`].
    FullScreen,
    /// Ctrl+Q.
    Quit,
}

/// Where an action is offered, besides the screen of bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Listing {
    /// In the command menu, and first in the side panel: the commands of mods.
    Prominent,
    /// In the command menu and the side panel.
    Panel,
    /// In the command menu, and in the side panel if there is room.
    Spare,
    /// In the command menu.
    MenuOnly,
    /// Nowhere.
    Unlisted,
}

/// An action that the player can bind.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindable {
    /// The action.
    pub action: Action,
    /// Its label, or its key in the wording. In lower case, it is its name in the settings file.
    pub name: String,
    /// What it is bound to at first.
    pub defaults: Vec<Input>,
    /// Where it is offered.
    pub listing: Listing,
}

pub(crate) fn built_in() -> Vec<Bindable> {
    use {Action::*, GamepadButton::*, KeyCode::*};
    let bindable = |(action, name, key, button): (_, &str, Option<_>, Option<_>)| Bindable {
        action,
        name: name.into(),
        defaults: (key.map(Input::Position).into_iter())
            .chain(button.map(Input::Button))
            .collect(),
        listing: Listing::Unlisted,
    };
    [
        (Forward, "forward", Some(ArrowUp), Some(DPadUp)),
        (Back, "back", Some(ArrowDown), Some(DPadDown)),
        (TurnLeft, "turn_left", Some(ArrowLeft), Some(DPadLeft)),
        (TurnRight, "turn_right", Some(ArrowRight), Some(DPadRight)),
        (Confirm, "confirm", None, Some(South)),
        (Cancel, "cancel", None, Some(East)),
        (QuickSave, "quick_save", Some(F5), None),
        (QuickLoad, "quick_load", Some(F9), None),
        (History, "history", Some(F2), Some(GamepadButton::Select)),
        (Performance, "performance", Some(F3), None),
        (FullScreen, "full_screen", Some(F11), None),
    ]
    .map(bindable)
    .into()
}

/// Marks the stick's map.
#[derive(Component)]
pub(crate) struct Stick;

pub(crate) fn spawn_stick(mut commands: Commands) {
    let leans = [
        GamepadControlDirection::LEFT_UP,
        GamepadControlDirection::LEFT_DOWN,
        GamepadControlDirection::LEFT_LEFT,
        GamepadControlDirection::LEFT_RIGHT,
    ];
    let leans = leans.map(|lean| lean.threshold(STICK_THRESHOLD));
    commands.spawn((Stick, InputMap::new(Action::MOVES.into_iter().zip(leans))));
}

/// Marks the maps that follow the [`Keymap`].
#[derive(Component)]
pub(crate) struct OwnMap;

/// Gives leafwing the moves, whose held state it keeps.
///
/// Each frame it compares all pairs of a map's bindings, so each device has a small one.
pub(crate) fn spawn_maps(
    keymap: Res<Keymap>,
    old: Query<Entity, With<OwnMap>>,
    mut spawned: Local<Vec<(Action, Input)>>,
    mut commands: Commands,
) {
    let inputs = |action| keymap.inputs(action).map(move |input| (action, input));
    let moves: Vec<_> = Action::MOVES.into_iter().flat_map(inputs).collect();
    // New maps would take a key that is held for a new press.
    if *spawned == moves {
        return;
    }
    old.iter().for_each(|map| commands.entity(map).despawn());
    let (mut keys, mut buttons) = (InputMap::default(), InputMap::default());
    for &(action, input) in &moves {
        match input {
            Input::Position(key) => _ = keys.insert(action, key),
            Input::Button(button) => _ = buttons.insert(action, button),
            Input::Letter(_) => {}
        }
    }
    commands.spawn_batch([keys, buttons].map(|map| (OwnMap, map)));
    *spawned = moves;
}
