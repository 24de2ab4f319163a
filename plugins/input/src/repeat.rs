//! A held move repeats, at the same rate on every device.

use std::time::Duration;

use bevy::prelude::*;
use leafwing_input_manager::prelude::ActionState;
use middlegate_frame::Clock;
use middlegate_prompt::Prompt;

use crate::presses::Presses;
use crate::{Action, Pointer, Press};

const DELAY: Duration = Duration::from_millis(300);
const INTERVAL: Duration = Duration::from_millis(150);

/// Repeats the move pressed last. It ends when the kind of prompt changes.
pub(crate) fn repeat_held(
    states: Query<&ActionState<Action>>,
    prompt: Res<Prompt>,
    pointer: Res<Pointer>,
    mut held: Local<Option<(Action, Duration, &'static str)>>,
    mut waiting: ResMut<Presses>,
    mut clock: Clock,
) {
    let now = clock.now();
    if let Some(action) = states
        .iter()
        .flat_map(ActionState::get_just_pressed)
        .find(|action| action.direction().is_some())
    {
        *held = Some((action, now + DELAY, prompt.name()));
    }
    held.take_if(|(action, _, kind)| {
        let is_waiting = matches!(
            *prompt,
            Prompt::AnyKey | Prompt::Pause { .. } | Prompt::Moment { .. }
        );
        is_waiting || *kind != prompt.name() || !states.iter().any(|state| state.pressed(action))
    });
    let Some((action, due, _)) = held.as_mut() else {
        return;
    };
    if *due <= now {
        // From the time that it was due, unless frames are so slow that steps would pile up.
        *due = (*due + INTERVAL).max(now + INTERVAL / 2);
        if waiting.is_empty() {
            waiting.push_back(Press {
                device: pointer.device(),
                ..(*action).into()
            });
        }
    }
    clock.wake.at(*due);
}
