//! The one place where a press becomes an answer.

use bevy::prelude::*;
use middlegate_frame::NextWake;
use middlegate_prompt::{Answer, Direction, Key, Menu, PendingAnswer, Prompt};

use crate::presses::Presses;
use crate::{Action, Press, ScriptedKeys};

fn takes_presses(prompt: &Prompt) -> bool {
    !matches!(prompt, Prompt::None | Prompt::Moment { .. })
}

fn takes_scripted_keys(prompt: &Prompt) -> bool {
    takes_presses(prompt) && prompt.deadline().is_none()
}

/// Gives the prompt at most one answer a frame. Presses that mean nothing to it are dropped.
pub(crate) fn answer_prompt(
    mut prompt: ResMut<Prompt>,
    mut scripted: ResMut<ScriptedKeys>,
    mut waiting: ResMut<Presses>,
    mut pending: ResMut<PendingAnswer>,
) {
    while pending.0.is_none()
        && let Some(press) = scripted
            .pop_front_if(|_| takes_scripted_keys(&prompt))
            .or_else(|| waiting.pop_front_if(|_| takes_presses(&prompt)))
    {
        pending.0 = answer(&mut prompt, press);
    }
}

pub(crate) fn wake_for_waiting_keys(
    prompt: Res<Prompt>,
    scripted: Res<ScriptedKeys>,
    waiting: Res<Presses>,
    mut wake: ResMut<NextWake>,
) {
    if takes_scripted_keys(&prompt) && !scripted.is_empty()
        || takes_presses(&prompt) && !waiting.is_empty()
    {
        wake.now();
    }
}

/// The keyboard takes exactly the original's keys; a pad has confirm and cancel.
fn answer(prompt: &mut Prompt, press: Press) -> Option<Answer> {
    let (confirm, cancel) = (
        press.action == Some(Action::Confirm),
        press.action == Some(Action::Cancel),
    );
    let back = (cancel || press.key == Key::Escape).then_some(Answer::Cancel);
    let letter = match press.key {
        Key::Char(character) => Some(character.to_ascii_uppercase()),
        _ => None,
    };
    match prompt {
        Prompt::None | Prompt::Moment { .. } => None,
        Prompt::AnyKey | Prompt::Pause { .. } => Some(Answer::Continue),
        Prompt::Command => Some(match press.action.and_then(Action::direction) {
            Some(direction) => Answer::Move(direction),
            None => Answer::Key(letter.map_or(press.key, Key::Char)),
        }),
        Prompt::Continue => {
            (letter == Some(' ') || confirm || press.click.is_some()).then_some(Answer::Continue)
        }
        Prompt::YesNo => match letter {
            Some(letter @ ('Y' | 'N')) => Some(Answer::YesNo(letter == 'Y')),
            _ => (confirm || cancel).then_some(Answer::YesNo(confirm)),
        },
        Prompt::Member {
            eligible,
            highlighted,
        } => {
            let is_eligible = |place: usize| eligible.get(place) == Some(&true);
            if let Some(direction) = press.action.and_then(Action::direction) {
                let forward = matches!(direction, Direction::Down | Direction::Right);
                return next(*highlighted, forward, eligible.len(), is_eligible)
                    .map(|place| Answer::Adjust(place, 0));
            }
            let numbered = letter
                .and_then(|digit| digit.to_digit(10)?.checked_sub(1))
                .map(|place| place as usize);
            let place = if confirm {
                Some(*highlighted)
            } else {
                numbered
            };
            place
                .filter(|&place| is_eligible(place))
                .map(Answer::Choice)
                .or(back)
        }
        Prompt::Choice(menu) => choose(menu, press, letter).or(back),
        Prompt::Text { typed, limit } => {
            edit(typed, *limit, press).or(cancel.then_some(Answer::Cancel))
        }
    }
}

fn choose(menu: &mut Menu, press: Press, letter: Option<char>) -> Option<Answer> {
    let count = menu.choices.len();
    let is_enabled = |index: &usize| {
        menu.choices
            .get(*index)
            .is_some_and(|choice| choice.enabled)
    };
    let named = menu.choices.iter().position(|choice| {
        letter == Some(choice.key.to_ascii_uppercase())
            || press
                .click
                .is_some_and(|at| choice.area.contains(at.x, at.y))
    });
    let confirmed = (press.key == Key::Enter || press.action == Some(Action::Confirm))
        .then_some(menu.highlighted);
    if let Some(index) = named.or(confirmed) {
        return Some(index).filter(is_enabled).map(Answer::Choice);
    }
    let forward = match press.action?.direction()? {
        Direction::Left => return Some(Answer::Adjust(menu.highlighted, -1)),
        Direction::Right => return Some(Answer::Adjust(menu.highlighted, 1)),
        direction => direction == Direction::Down,
    };
    menu.highlighted = next(menu.highlighted, forward, count, |index| is_enabled(&index))?;
    None
}

/// The nearest index that is allowed, going round in one direction.
fn next(
    from: usize,
    forward: bool,
    count: usize,
    allowed: impl Fn(usize) -> bool,
) -> Option<usize> {
    let stride = if forward { 1 } else { count.saturating_sub(1) };
    (1..=count)
        .map(|steps| (from + steps * stride) % count)
        .find(|&index| allowed(index))
}

/// As in the original, Escape erases the text, and Enter needs at least one character.
/// Moves spell for a pad: right adds a letter, up and down change it, and left takes it away.
fn edit(typed: &str, limit: usize, press: Press) -> Option<Answer> {
    const WHEEL: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
    let (start, last) = typed.split_at(typed.floor_char_boundary(typed.len().saturating_sub(1)));
    let add = |character: char| (typed.len() < limit).then(|| format!("{typed}{character}"));
    let edited = match (press.key, press.action) {
        (Key::Char(character @ ' '..='~'), _) => add(character),
        (Key::Escape, _) => Some(String::new()),
        (Key::Enter, _) | (_, Some(Action::Confirm)) => {
            return (!typed.is_empty()).then(|| Answer::Text(typed.into()));
        }
        (Key::Backspace, _) | (_, Some(Action::TurnLeft)) => Some(start.into()),
        (_, Some(Action::TurnRight)) => add('A'),
        (_, Some(action @ (Action::Forward | Action::Back))) => {
            match WHEEL
                .iter()
                .position(|letter| last.as_bytes().eq_ignore_ascii_case(&[*letter]))
            {
                Some(at) => next(at, action == Action::Back, WHEEL.len(), |_| true)
                    .map(|at| format!("{start}{}", char::from(WHEEL[at]))),
                None => add('A'),
            }
        }
        _ => None,
    };
    edited.map(Answer::Edited)
}
