//! The one place where a press becomes an answer.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use middlegate_frame::NextWake;
use middlegate_prompt::{Answer, Direction, Key, Menu, PendingAnswer, Prompt};
use middlegate_viewport::Hover;

use crate::presses::Presses;
use crate::targets::Effect;
use crate::{
    Action, Device, Hotkey, Hotspots, Input, Keymap, Pointer, Press, ScriptedKeys, Target, Targets,
};

fn takes_presses(prompt: &Prompt) -> bool {
    !matches!(prompt, Prompt::None | Prompt::Moment { .. })
}

fn takes_scripted_keys(prompt: &Prompt) -> bool {
    takes_presses(prompt) && prompt.deadline().is_none()
}

#[derive(SystemParam)]
pub(crate) struct Asking<'w> {
    prompt: ResMut<'w, Prompt>,
    pointer: ResMut<'w, Pointer>,
    keymap: Res<'w, Keymap>,
    hotspots: Res<'w, Hotspots>,
}

/// Gives the prompt at most one answer a frame. Presses that mean nothing to it are dropped.
pub(crate) fn answer_prompt(
    mut asking: Asking,
    mut hovers: MessageReader<Hover>,
    mut scripted: ResMut<ScriptedKeys>,
    mut waiting: ResMut<Presses>,
    mut pending: ResMut<PendingAnswer>,
    mut commands: Commands,
) {
    if let Some(&Hover(at)) = hovers.read().last() {
        asking.point_at(at);
    }
    if !takes_presses(&asking.prompt) && !waiting.is_empty() {
        // Even an endless chain of teleports lets the player load or quit.
        waiting.retain(|&press| {
            asking
                .hotkey(press)
                .map(|hotkey| commands.trigger(hotkey))
                .is_none()
        });
    }
    while pending.0.is_none()
        && let Some(press) = scripted
            .pop_front_if(|_| takes_scripted_keys(&asking.prompt))
            .or_else(|| waiting.pop_front_if(|_| takes_presses(&asking.prompt)))
    {
        if let Some(hotkey) = asking.hotkey(press) {
            // It takes effect before the next press is looked at.
            return commands.trigger(hotkey);
        }
        pending.0 = asking.answer(press);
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

impl Asking<'_> {
    /// Inside a prompt, its own keys win over whatever they are bound to.
    fn claims(&self, key: Key) -> bool {
        match (&*self.prompt, key) {
            (Prompt::Choice(menu), Key::Ctrl(_)) => {
                key.code().and_then(|code| menu.find(code)).is_some()
            }
            (_, Key::Other | Key::Ctrl(_)) => false,
            (Prompt::Command | Prompt::AnyKey | Prompt::Pause { .. }, _) => false,
            (Prompt::Text { .. }, _) => true,
            (prompt, key) => prompt.answer_to(key).is_some(),
        }
    }

    fn action(&self, press: Press) -> Option<Action> {
        let by_letter = match press.key {
            Key::Char(letter) => self.keymap.action(Input::letter(letter)),
            _ => None,
        };
        press
            .action
            .or(by_letter)
            .filter(|_| !self.claims(press.key))
    }

    fn hotkey(&self, press: Press) -> Option<Hotkey> {
        match press.key {
            Key::Ctrl('Q') if !self.claims(press.key) => Some(Hotkey::Quit),
            _ => self.action(press)?.hotkey(),
        }
    }

    fn targets(&self) -> Targets {
        Targets::of(&self.prompt, &self.pointer, &self.hotspots)
    }

    /// Moves the mouse, and the highlight with it.
    fn point_at(&mut self, at: IVec2) -> Option<Target> {
        self.pointer.hover(at);
        let target = self.targets().at(at)?.clone();
        self.pointer.visit(target.area);
        if let Effect::Answer(Answer::Choice(index)) = target.effect
            && self.own_highlight().is_some_and(|old| old != index)
        {
            self.set_own_highlight(index);
        }
        Some(target)
    }

    /// The highlight of a prompt that keeps its own.
    fn own_highlight(&self) -> Option<usize> {
        match *self.prompt {
            Prompt::Member { highlighted, .. } | Prompt::Choice(Menu { highlighted, .. }) => {
                Some(highlighted).filter(|&index| index != Menu::NO_HIGHLIGHT)
            }
            _ => None,
        }
    }

    fn set_own_highlight(&mut self, index: usize) {
        if let Prompt::Member { highlighted, .. } | Prompt::Choice(Menu { highlighted, .. }) =
            &mut *self.prompt
        {
            *highlighted = index;
        }
    }

    fn answer(&mut self, press: Press) -> Option<Answer> {
        // The mouse lights only what it is over, so after it the keyboard has no highlight yet.
        let was_shown = self.pointer.is_shown() && self.pointer.mouse().is_none();
        let action = match self.action(press) {
            None if press.key == Key::Enter && was_shown && self.has_highlight() => {
                Some(Action::Confirm)
            }
            action => action,
        };
        let is_pointing = self.has_highlight()
            && action.is_some_and(|it| it.direction().is_some() || it == Action::Confirm);
        let mut pointer = self.pointer.clone();
        pointer.used(press.device, is_pointing);
        self.pointer.set_if_neq(pointer);

        let clicked = press.click.and_then(|at| self.point_at(at));
        match (&*self.prompt, action) {
            (Prompt::AnyKey | Prompt::Pause { .. }, _) => Some(Answer::Continue),
            _ if clicked.is_some() => self.take(clicked?.effect),
            (Prompt::Continue, _) if press.click.is_some() => Some(Answer::Continue),
            (Prompt::Command, Some(Action::Cancel)) if press.device == Device::Mouse => {
                self.act(Action::MENU)
            }
            // A letter that is bound to nothing does not reach the command that it once was.
            (Prompt::Command, None) => Some(Answer::Key(Key::Other)),
            // The first arrow only calls up the highlight.
            (Prompt::Choice(_), _)
                if is_pointing
                    && !was_shown
                    && press.device == Device::Keyboard
                    && self.own_highlight().is_none() =>
            {
                None
            }
            (Prompt::Text { .. } | Prompt::Number { .. }, Some(action))
                if press.device == Device::Keyboard =>
            {
                self.prompt.answer_to(if action == Action::TurnLeft {
                    Key::Backspace
                } else {
                    press.key
                })
            }
            (_, Some(action)) => self.act(action).or_else(|| self.unbound(press, action)),
            (prompt, None) => prompt.answer_to(press.key),
        }
    }

    /// A command's key is still a key to a prompt that takes any.
    fn unbound(&self, press: Press, action: Action) -> Option<Answer> {
        let is_command = matches!(action, Action::Command(_));
        self.prompt.answer_to(press.key).filter(|_| is_command)
    }

    fn has_highlight(&self) -> bool {
        matches!(*self.prompt, Prompt::Choice(_) | Prompt::Member { .. })
    }

    fn act(&mut self, action: Action) -> Option<Answer> {
        use Action::{Cancel, Command, Confirm};
        match (&*self.prompt, action, action.direction()) {
            (Prompt::Command, _, Some(direction)) => Some(Answer::Move(direction)),
            (Prompt::Command, Command(key), _) => Some(Answer::Key(Key::Char(key))),
            (Prompt::Command, ..) => Some(Answer::Key(Key::Other)),
            (Prompt::Continue, Confirm | Cancel, _) => Some(Answer::Continue),
            (Prompt::YesNo, Confirm | Cancel, _) => Some(Answer::YesNo(action == Confirm)),
            (Prompt::Continue | Prompt::YesNo, ..) => None,
            (Prompt::Text { typed, .. }, Cancel, _) if !typed.is_empty() => {
                self.prompt.answer_to(Key::Backspace)
            }
            (_, Cancel, _) => Some(Answer::Cancel),
            (Prompt::Text { .. }, Action::MENU, _) | (Prompt::Number { .. }, Confirm, _) => {
                self.prompt.answer_to(Key::Enter)
            }
            (&Prompt::Number { limit, .. }, _, Some(direction)) => {
                self.spin_digit(limit, direction)
            }
            (_, Confirm, _) => match (&*self.prompt, self.own_highlight()) {
                (Prompt::Choice(menu), Some(index)) => menu.take(index),
                (Prompt::Member { eligible, .. }, Some(place)) => {
                    eligible.get(place)?.then_some(Answer::Choice(place))
                }
                _ => {
                    let target = self.pointer.highlighted(&self.targets().items)?.clone();
                    self.pointer.visit(target.area);
                    self.take(target.effect)
                }
            },
            (_, _, direction) => self.step(direction?),
        }
    }

    fn step(&mut self, direction: Direction) -> Option<Answer> {
        let targets = self.targets().items;
        let Some(from) = self.own_highlight() else {
            self.pointer.step(&targets, direction);
            return None;
        };
        let allowed: Vec<_> = match (&*self.prompt, direction) {
            (Prompt::Choice(_), Direction::Left) => return Some(Answer::Adjust(from, -1)),
            (Prompt::Choice(_), Direction::Right) => return Some(Answer::Adjust(from, 1)),
            (Prompt::Choice(menu), _) => menu.choices.iter().map(|choice| choice.enabled).collect(),
            (Prompt::Member { eligible, .. }, _) => eligible.clone(),
            _ => return None,
        };
        let count = allowed.len();
        let forward = matches!(direction, Direction::Down | Direction::Right);
        let stride = if forward { 1 } else { count.saturating_sub(1) };
        let mut round = (1..=count).map(|steps| (from + steps * stride) % count);
        self.set_own_highlight(round.find(|&index| allowed[index])?);
        None
    }

    fn spin_digit(&mut self, digits: usize, direction: Direction) -> Option<Answer> {
        let last = digits.saturating_sub(1);
        let digit = self.pointer.digit.min(last);
        let step = 10_i64.saturating_pow(digit as u32);
        self.pointer.digit = match direction {
            Direction::Up => return self.take(Effect::Spin(step)),
            Direction::Down => return self.take(Effect::Spin(-step)),
            Direction::Left => (digit + 1).min(last),
            Direction::Right => digit.saturating_sub(1),
        };
        None
    }

    fn take(&mut self, effect: Effect) -> Option<Answer> {
        match (effect, &*self.prompt) {
            (Effect::Answer(answer), _) => return Some(answer),
            (Effect::Key(key), prompt) => return prompt.answer_to(key),
            (Effect::Act(action), _) => return self.act(action),
            (Effect::Spin(step), Prompt::Number { typed, limit }) => {
                let most = 10_i64.saturating_pow(*limit as u32) - 1;
                let number = typed
                    .parse()
                    .unwrap_or(0_i64)
                    .saturating_add(step)
                    .clamp(0, most);
                return Some(Answer::Edited(number.to_string()));
            }
            (Effect::Spin(_), _) => {}
            (Effect::Shift, _) => self.pointer.is_lower_case ^= true,
            (Effect::Flip, _) => self.pointer.is_flipped ^= true,
        }
        None
    }
}
