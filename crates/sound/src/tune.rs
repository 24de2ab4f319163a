//! A tune, checked and ready to play.

use std::sync::Arc;
use std::time::Duration;

use crate::instrument::Instrument;
use crate::synth::ECHO_LEVELS;
use crate::{SAMPLE_RATE, Samples, TuneError};

/// A note, timed in samples from the start of the tune.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Note {
    pub start: u32,
    pub end: u32,
    pub hertz: f32,
}

/// An instrument and its notes, which are in order and do not overlap.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Voice {
    pub instrument: Instrument,
    pub notes: Vec<Note>,
}

/// A piece of music or a sound effect. Clones share their notes.
#[derive(Clone, Debug, PartialEq)]
pub struct Tune {
    pub(crate) voices: Arc<[Voice]>,
    /// Samples in the longest voice.
    pub(crate) length: u32,
    /// Samples between echoes; 0 for none.
    pub(crate) echo: u32,
    pub(crate) looping: bool,
}

impl Tune {
    /// The most voices that a tune may have.
    pub const MAX_VOICES: usize = 8;
    /// The longest that a tune's notes may last.
    pub const MAX_SECONDS: u32 = 600;

    /// Reads a tune from its notation, which `docs/sound.md` describes.
    pub fn parse(text: &str) -> Result<Self, TuneError> {
        crate::parse::parse(text)
    }

    /// Whether the tune repeats for ever.
    pub fn is_looping(&self) -> bool {
        self.looping
    }

    /// How long the tune lasts, with its last echo; for a looping tune, one time round.
    pub fn duration(&self) -> Duration {
        Duration::from_secs(self.sample_count().into()) / SAMPLE_RATE
    }

    /// Plays the tune from its start.
    pub fn samples(&self) -> Samples {
        Samples::new(self.clone())
    }

    pub(crate) fn sample_count(&self) -> u32 {
        let echoes = if self.looping {
            0
        } else {
            ECHO_LEVELS.len() as u32
        };
        self.length + echoes * self.echo
    }
}
