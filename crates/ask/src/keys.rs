//! The original's keys: what each means to each prompt.

use crate::{Answer, Choice, Key, Menu, Prompt};

impl Key {
    /// The key as a [`Choice`] names it.
    pub fn code(self) -> Option<char> {
        match self {
            Self::Char(character) => Some(character.to_ascii_uppercase()),
            Self::Ctrl(letter @ 'A'..='Z') => Some(char::from(letter as u8 - b'@')),
            Self::Enter => Some('\r'),
            Self::Backspace => Some('\x08'),
            Self::Ctrl(_) | Self::Escape | Self::Other => None,
        }
    }
}

impl Menu {
    /// The index of the first choice that has this key.
    pub fn find(&self, key: char) -> Option<usize> {
        let mut choices = self.choices.iter();
        choices.position(|choice| choice.key.eq_ignore_ascii_case(&key))
    }

    /// The answer that takes a choice, if it can be taken.
    pub fn take(&self, index: usize) -> Option<Answer> {
        let is_enabled = self.choices.get(index)?.enabled;
        is_enabled.then_some(Answer::Choice(index))
    }
}

impl Prompt {
    /// What a key answers, if it means anything here.
    pub fn answer_to(&self, key: Key) -> Option<Answer> {
        let code = key.code();
        let back = (key == Key::Escape).then_some(Answer::Cancel);
        match self {
            Self::None | Self::Moment { .. } => None,
            Self::AnyKey | Self::Pause { .. } => Some(Answer::Continue),
            Self::Command => Some(Answer::Key(match key {
                Key::Char(character) => Key::Char(character.to_ascii_uppercase()),
                key => key,
            })),
            Self::Continue => (code? == ' ').then_some(Answer::Continue),
            Self::YesNo => matches!(code?, 'Y' | 'N').then(|| Answer::YesNo(code == Some('Y'))),
            Self::Member { eligible, .. } => back.or_else(|| {
                let place = code?.to_digit(10)?.checked_sub(1)? as usize;
                eligible.get(place)?.then_some(Answer::Choice(place))
            }),
            Self::Choice(menu) => back.or_else(|| {
                let highlighted = Some(menu.highlighted)
                    .filter(|&at| key == Key::Enter && at < menu.choices.len());
                let named = code.and_then(|code| menu.find(code));
                menu.take(highlighted.or(named).or(menu.find(Choice::ANY_OTHER))?)
            }),
            Self::Text { typed, limit } => edit(typed, *limit, key, |c| matches!(c, ' '..='~')),
            Self::Number { typed, limit } => edit(typed, *limit, key, |c| c.is_ascii_digit()),
        }
    }
}

fn edit(typed: &str, limit: usize, key: Key, allows: fn(char) -> bool) -> Option<Answer> {
    let mut text = typed.to_owned();
    match key {
        Key::Char(character) if allows(character) && text.len() < limit => text.push(character),
        Key::Backspace => _ = text.pop()?,
        Key::Enter => return Some(Answer::Text(text)),
        Key::Escape => return Some(Answer::Key(key)),
        _ => return None,
    }
    Some(Answer::Edited(text))
}
