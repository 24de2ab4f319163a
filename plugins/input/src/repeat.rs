//! A held move repeats, at the same rate on every device.

use std::time::Duration;

use bevy::prelude::*;
use leafwing_input_manager::prelude::ActionState;
use middlegate_frame::Clock;
use middlegate_prompt::Prompt;

use crate::Action;
use crate::presses::Presses;

const DELAY: Duration = Duration::from_millis(300);
const INTERVAL: Duration = Duration::from_millis(150);

/// Repeats the move pressed last. Any prompt but walking or a menu ends the repeat.
pub(crate) fn repeat_held(
    states: Query<&ActionState<Action>>,
    prompt: Res<Prompt>,
    mut held: Local<Option<(Action, Duration)>>,
    mut waiting: ResMut<Presses>,
    mut clock: Clock,
) {
    let now = clock.now();
    if let Some(action) = states
        .iter()
        .flat_map(ActionState::get_just_pressed)
        .find(|action| action.direction().is_some())
    {
        *held = Some((action, now + DELAY));
    }
    let repeats = matches!(*prompt, Prompt::Command | Prompt::Choice(_));
    held.take_if(|(action, _)| !repeats || !states.iter().any(|state| state.pressed(action)));
    let Some((action, due)) = held.as_mut() else {
        return;
    };
    if *due <= now {
        // From the time that it was due, unless frames are so slow that steps would pile up.
        *due = (*due + INTERVAL).max(now + INTERVAL / 2);
        if waiting.is_empty() {
            waiting.push_back((*action).into());
        }
    }
    clock.wake.at(*due);
}
