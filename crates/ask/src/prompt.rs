//! What the game can wait for, and the answers to it.

use std::time::Duration;

use middlegate_screen::Rect;

/// A length of time in the original game's ticks, 50 to the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticks(pub u16);

impl From<Ticks> for Duration {
    fn from(ticks: Ticks) -> Self {
        Self::from_millis(20 * u64::from(ticks.0))
    }
}

/// What the game is waiting for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "bevy", derive(bevy_ecs::resource::Resource))]
pub enum Prompt {
    /// Nothing that the player can give. Keys wait their turn.
    #[default]
    None,
    /// The party is free to move: [`Answer::Move`], or [`Answer::Key`] for a command.
    Command,
    /// Any key, button or click: [`Answer::Continue`].
    AnyKey,
    /// Space: [`Answer::Continue`].
    Continue,
    /// Y or N: [`Answer::YesNo`].
    YesNo,
    /// A member's number: [`Answer::Choice`] with the place from 0, or [`Answer::Cancel`].
    Member {
        /// Whether each member may be chosen.
        eligible: Vec<bool>,
        /// The one that the confirm button takes.
        highlighted: usize,
    },
    /// One of a menu's choices: [`Answer::Choice`], [`Answer::Adjust`] or [`Answer::Cancel`].
    Choice(Menu),
    /// A line of text: [`Answer::Edited`] at each change, then [`Answer::Text`] or [`Answer::Cancel`].
    /// Escape is passed on as [`Answer::Key`].
    Text {
        /// What has been typed so far.
        typed: String,
        /// The most characters.
        limit: usize,
    },
    /// A whole number, answered as a text is.
    Number {
        /// The digits typed so far.
        typed: String,
        /// The most digits.
        limit: usize,
    },
    /// Time to pass, which a key cuts short: [`Answer::Continue`].
    Pause {
        /// Its length.
        ticks: Ticks,
        /// Its end, as `Time<Real>` counts.
        until: Duration,
    },
    /// Time to pass so that a picture can be seen. Keys wait their turn.
    Moment {
        /// Its end, as `Time<Real>` counts.
        until: Duration,
    },
}

impl Prompt {
    /// Its name in dumps.
    pub fn name(&self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Command => "command",
            Self::AnyKey => "any_key",
            Self::Continue => "continue",
            Self::YesNo => "yes_no",
            Self::Member { .. } => "member",
            Self::Choice(_) => "choice",
            Self::Text { .. } => "text",
            Self::Number { .. } => "number",
            Self::Pause { .. } | Self::Moment { .. } => "pause",
        }
    }

    /// When it ends by itself, if it does.
    pub fn deadline(&self) -> Option<Duration> {
        match *self {
            Self::Pause { until, .. } | Self::Moment { until } => Some(until),
            _ => None,
        }
    }
}

/// Labelled choices, one of them highlighted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Menu {
    /// The choices, in the order that the highlight moves through them.
    pub choices: Vec<Choice>,
    /// The one that Enter or the confirm button takes, or [`Menu::NO_HIGHLIGHT`].
    pub highlighted: usize,
}

impl Menu {
    /// Leaves the highlight to the engine, which draws one once an arrow, a pad or the mouse is used.
    pub const NO_HIGHLIGHT: usize = usize::MAX;
}

/// One entry of a [`Menu`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The key that takes it, in either case. `\r` is Enter, `\x01` is Ctrl+A and so on, and
    /// [`Choice::ANY_OTHER`] is every key that no other choice has.
    pub key: char,
    /// Its words.
    pub label: String,
    /// Where it is in the 320×200 picture, for highlights and clicks. If empty, only its key takes it.
    pub area: Rect,
    /// Whether it can be taken.
    pub enabled: bool,
}

impl Choice {
    /// In place of a key.
    pub const ANY_OTHER: char = '\0';
    /// For a choice that only the highlight or a click takes.
    pub const NO_KEY: char = char::MAX;
}

/// A way to move, or to move a highlight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Forward.
    Up,
    /// Back.
    Down,
    /// Turn left.
    Left,
    /// Turn right.
    Right,
}

/// A key, by what the player's layout makes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// A letter, digit, sign or space.
    Char(char),
    /// A capital letter with Ctrl held.
    Ctrl(char),
    /// Enter.
    Enter,
    /// Escape.
    Escape,
    /// Backspace.
    Backspace,
    /// Any other key or button.
    Other,
}

impl From<char> for Key {
    fn from(character: char) -> Self {
        match character {
            '\r' | '\n' => Self::Enter,
            '\x1B' => Self::Escape,
            '\x08' => Self::Backspace,
            _ if character.is_control() => Self::Other,
            _ => Self::Char(character),
        }
    }
}

/// The end of a wait.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Go on.
    Continue,
    /// Go back.
    Cancel,
    /// Yes or no.
    YesNo(bool),
    /// The index of a choice or a member.
    Choice(usize),
    /// Less (-1) or more (1) of the choice with this index.
    Adjust(usize, i8),
    /// The text so far.
    Edited(String),
    /// The finished text.
    Text(String),
    /// A step or a turn.
    Move(Direction),
    /// A command, while the party is free to move; or Escape, in a text.
    Key(Key),
}
