//! Which messages are kept, and the ring that keeps them.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::time::Duration;

use bevy::prelude::*;

use crate::{Channel, MessageType, SysMsg};

/// Decides which messages are kept. At first, all that have any text.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct MessageFilter {
    /// While false, none are.
    pub enabled: bool,
    /// If set, only this channel's are.
    pub selector: Option<Channel>,
    window: RangeInclusive<MessageType>,
}

impl Default for MessageFilter {
    fn default() -> Self {
        Self {
            enabled: true,
            selector: None,
            window: MessageType::Info..=MessageType::Debug,
        }
    }
}

impl MessageFilter {
    /// The types that are kept.
    pub fn window(&self) -> RangeInclusive<MessageType> {
        self.window.clone()
    }

    /// Sets the lowest type kept. It stops at the highest.
    pub fn set_low(&mut self, low: MessageType) {
        self.window = low.min(*self.window.end())..=*self.window.end();
    }

    /// Sets the highest type kept. It stops at the lowest.
    pub fn set_high(&mut self, high: MessageType) {
        self.window = *self.window.start()..=high.max(*self.window.start());
    }

    pub(crate) fn passes(&self, message: &SysMsg) -> bool {
        self.enabled
            && !message.text().trim().is_empty()
            && self.window.contains(&message.kind)
            && self
                .selector
                .is_none_or(|channel| channel == message.channel)
    }
}

/// A message that was kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Posted {
    /// The message.
    pub message: SysMsg,
    /// When it leaves the screen, as `Time<Real>` counts.
    pub expires: Duration,
}

/// The most recent messages.
#[derive(Resource, Debug, Default)]
pub struct SysMessages(VecDeque<Posted>);

impl SysMessages {
    /// How many are kept. One more pushes out the oldest.
    pub const CAPACITY: usize = 64;

    /// A message that repeats the last one only renews it.
    pub(crate) fn push(&mut self, message: SysMsg, now: Duration) {
        self.0.pop_back_if(|last| last.message == message);
        if self.0.len() == Self::CAPACITY {
            self.0.pop_front();
        }
        self.0.push_back(Posted {
            expires: now + message.kind.duration(),
            message,
        });
    }

    /// All that are kept, oldest first.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = &Posted> {
        self.0.iter()
    }

    /// Those whose time on screen has not run out, oldest first.
    pub fn live(&self, now: Duration) -> impl DoubleEndedIterator<Item = &Posted> {
        self.history().filter(move |posted| now < posted.expires)
    }

    /// Takes a channel's messages off the screen, as when a fault is mended. The history keeps them.
    pub fn dismiss(&mut self, channel: Channel) {
        for posted in self
            .0
            .iter_mut()
            .filter(|posted| posted.message.channel == channel)
        {
            posted.expires = Duration::ZERO;
        }
    }
}
