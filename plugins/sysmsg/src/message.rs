//! A message, and the look of each type.

use std::fmt::Display;
use std::time::Duration;

use bevy::prelude::*;

/// What a message is about, which sets its colour and how long it stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum MessageType {
    /// Type 0: white, for 10 seconds.
    Info,
    /// Type 1: yellow, for 15 seconds.
    Warning,
    /// Type 2: red, for 15 seconds.
    Error,
    /// Type 3: cyan, for 20 seconds.
    Debug,
}

/// A type code other than 0 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a message type; they run from 0 to 3")]
pub struct InvalidType(pub u8);

impl TryFrom<u8> for MessageType {
    type Error = InvalidType;

    fn try_from(code: u8) -> Result<Self, InvalidType> {
        [Self::Info, Self::Warning, Self::Error, Self::Debug]
            .get(usize::from(code))
            .copied()
            .ok_or(InvalidType(code))
    }
}

impl MessageType {
    fn look(self) -> ([u8; 3], f32) {
        match self {
            Self::Info => ([255, 255, 255], 10.0),
            Self::Warning => ([255, 255, 127], 15.0),
            Self::Error => ([255, 127, 127], 15.0),
            Self::Debug => ([127, 255, 255], 20.0),
        }
    }

    /// Red, green and blue, from 0 to 1.
    pub fn colour(self) -> [f32; 3] {
        self.look()
            .0
            .map(|channel| f32::from(channel) * (1.0 / 255.0))
    }

    /// [`colour`](Self::colour), packed back into the bytes that are drawn.
    pub fn screen_colour(self) -> [u8; 3] {
        self.colour().map(|channel| (channel * 255.0).round() as u8)
    }

    /// How long it stays on screen, its fade included.
    pub fn duration(self) -> Duration {
        Duration::from_secs_f32(self.look().1)
    }
}

/// Who a message comes from, for the [`MessageFilter`](crate::MessageFilter) to select by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Channel(pub u32);

impl Channel {
    /// The default.
    pub const GENERAL: Self = Self(0);
    /// Reloads, and faults in files and scripts.
    pub const CONTENT: Self = Self(1);
    /// Pads that come and go.
    pub const DEVICES: Self = Self(2);
}

/// A system message. Trigger it to post it.
#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub struct SysMsg {
    /// Its type.
    pub kind: MessageType,
    /// Its channel.
    pub channel: Channel,
    text: String,
}

impl SysMsg {
    /// The most bytes of text: a 256-byte buffer, less the terminator.
    pub const MAX_BYTES: usize = 255;

    /// A message. Longer text is cut at the last character boundary that fits.
    pub fn new(kind: MessageType, channel: Channel, text: impl Display) -> Self {
        let mut text = text.to_string();
        text.truncate(text.floor_char_boundary(Self::MAX_BYTES));
        text.shrink_to_fit();
        Self {
            kind,
            channel,
            text,
        }
    }

    /// A white message on the general channel.
    pub fn info(text: impl Display) -> Self {
        Self::new(MessageType::Info, Channel::GENERAL, text)
    }

    /// A yellow message on the general channel.
    pub fn warning(text: impl Display) -> Self {
        Self::new(MessageType::Warning, Channel::GENERAL, text)
    }

    /// A red message on the general channel.
    pub fn error(text: impl Display) -> Self {
        Self::new(MessageType::Error, Channel::GENERAL, text)
    }

    /// A cyan message on the general channel.
    pub fn debug(text: impl Display) -> Self {
        Self::new(MessageType::Debug, Channel::GENERAL, text)
    }

    /// The same message on another channel.
    pub fn on(self, channel: Channel) -> Self {
        Self { channel, ..self }
    }

    /// Its text.
    pub fn text(&self) -> &str {
        &self.text
    }
}
