//! The actions, and the keys and buttons that they are bound to.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use middlegate_prompt::Direction;

/// How far a stick must lean. At rest, and on a diagonal's weaker axis, it leans less.
const STICK_THRESHOLD: f32 = 0.6;

/// What a key or button can be bound to. Letters are not: they follow the keyboard's layout.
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
}

impl Action {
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
    /// Ctrl+Q.
    Quit,
}

/// Each frame, leafwing compares all pairs of a map's bindings; so the maps are small.
pub(crate) fn bind_defaults(mut commands: Commands) {
    use Action::*;
    let moves = [Forward, Back, TurnLeft, TurnRight];
    let arrows = [
        KeyCode::ArrowUp,
        KeyCode::ArrowDown,
        KeyCode::ArrowLeft,
        KeyCode::ArrowRight,
    ];
    let pad = [
        GamepadButton::DPadUp,
        GamepadButton::DPadDown,
        GamepadButton::DPadLeft,
        GamepadButton::DPadRight,
    ];
    let stick = [
        GamepadControlDirection::LEFT_UP,
        GamepadControlDirection::LEFT_DOWN,
        GamepadControlDirection::LEFT_LEFT,
        GamepadControlDirection::LEFT_RIGHT,
    ];
    commands.spawn(
        InputMap::new(moves.into_iter().zip(arrows))
            .with(History, KeyCode::F2)
            .with(Performance, KeyCode::F3),
    );
    commands.spawn(
        InputMap::new(moves.into_iter().zip(pad))
            .with(Confirm, GamepadButton::South)
            .with(Cancel, GamepadButton::East)
            .with(History, GamepadButton::Select),
    );
    commands.spawn(InputMap::new(
        moves
            .into_iter()
            .zip(stick.map(|direction| direction.threshold(STICK_THRESHOLD))),
    ));
}

/// Looks things up in all the `InputMap<Action>`s that there are.
#[derive(SystemParam)]
pub struct Bindings<'w, 's> {
    maps: Query<'w, 's, &'static InputMap<Action>>,
}

impl Bindings<'_, '_> {
    /// Every binding to an input of one type, such as `KeyCode` or `GamepadButton`.
    pub fn of_type<T: Buttonlike + Copy>(&self) -> impl Iterator<Item = (Action, T)> {
        let bindings = self.maps.iter().flat_map(InputMap::buttonlike_bindings);
        bindings.filter_map(|(&action, input)| {
            Some((action, *Reflect::as_any(input).downcast_ref::<T>()?))
        })
    }

    pub(crate) fn action<T: Buttonlike + Copy + PartialEq>(&self, input: T) -> Option<Action> {
        self.of_type::<T>()
            .find(|&(_, bound)| bound == input)
            .map(|(action, _)| action)
    }
}
